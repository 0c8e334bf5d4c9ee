// "Your tables" on the home page: every unfinished game that the player has a seat at, and the latest finished ones.

import { api } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { forgetTable } from "../lib/memory.js";
import { ignored, me, refresh } from "../lib/player.js";
import { listed } from "../lib/words.js";

/** @import { Held, MyTable } from "../lib/player.js" */
/** @import { Payload } from "../table/types.js" */

const MOST_FINISHED_LISTED = 12;
const REFRESH_MS = 15_000;
const [WANTED, UNDER_WAY, FINISHED] = [0, 1, 2];

/** What was last heard of each table, which stays listed while the server can't be reached.
 * @type {Map<string, Payload>} */
const heard = new Map();

/** Look at a table without seeming to be at it. @param {MyTable} table */
function lookAt({ id, seats: [{ token }] }) {
  const path = `/api/tables/${id}?since=999999999&present=false`;
  return api(path, { token }).then((payload) => heard.set(id, payload), ignored);
}

/** @param {Payload} payload @param {Held[]} held @returns {{text: string, rank: number}} */
function stateOf({ table, view, over }, held) {
  if (over) return { text: "Finished", rank: FINISHED };
  if (held.some(({ seat }) => table.seats[seat].awaited)) return { text: "Rematch?", rank: WANTED };
  if (table.building && held.some(({ seat }) => !table.seats[seat].built))
    return { text: "Build a deck", rank: WANTED };
  if (!view) return { text: "Waiting for players", rank: UNDER_WAY };
  const moves = (/** @type {Held} */ { seat }) => view.to_act.includes(seat) && !table.seats[seat].resigned;
  return held.some(moves) ? { text: "Your turn", rank: WANTED } : { text: "In play", rank: UNDER_WAY };
}

/** @param {{payload: Payload, text: string, rank: number}} listing */
function row({ payload: { table, over }, text, rank }) {
  const others = table.seats.flatMap(({ name }, seat) => (name === null || seat === table.seat ? [] : name));
  const forget = () => forgetTable(table.id).then(draw, ignored);
  return h(
    "li",
    { key: table.id },
    h(
      "a",
      { href: `/t/${table.id}` },
      h("b", null, table.title),
      h("span.muted", null, others.length > 0 && `with ${listed(others)}`),
      h("span.state", { class: rank === WANTED && "turn" }, text),
    ),
    over && h("button", { onclick: forget, "aria-label": `Forget this game of ${table.title}` }, "Forget"),
  );
}

function worthListing() {
  const { tables } = me;
  return [...tables.filter(({ over }) => !over), ...tables.filter(({ over }) => over).slice(0, MOST_FINISHED_LISTED)];
}

function draw() {
  const listings = worthListing().flatMap(({ id, seats }) => {
    const payload = heard.get(id);
    return payload ? { payload, ...stateOf(payload, seats) } : [];
  });
  render(find("#tables ul"), listings.sort((one, other) => one.rank - other.rank).map(row));
  find("#tables").hidden = listings.length === 0;
}

async function lookAtAll() {
  await Promise.all(worthListing().map(lookAt));
  draw();
}

export function showMyTables() {
  const again = () => document.hidden || refresh().then(lookAtAll);
  lookAtAll();
  addEventListener("pageshow", ({ persisted }) => persisted && again());
  document.addEventListener("visibilitychange", again);
  setInterval(again, REFRESH_MS);
}
