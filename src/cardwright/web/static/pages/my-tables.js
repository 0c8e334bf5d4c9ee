// "Your tables" on the home page: every unfinished game that this browser has a seat at, and the latest finished ones.

import { api, Refusal } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { dropSeat, forgetTable, holdSeats, markOver, myTables, seatsAt } from "../lib/memory.js";
import { listed } from "../lib/words.js";

/** @import { Held, MyTable } from "../lib/memory.js" */
/** @import { Payload } from "../table/types.js" */

const MOST_FINISHED_LISTED = 12;
const REFRESH_MS = 15_000;
const [WANTED, UNDER_WAY, FINISHED] = [0, 1, 2];

/** What was last heard of each table, which stays listed while the server can't be reached.
 * @type {Map<string, Payload>} */
const heard = new Map();

/** Look at a table without seeming to be at it, and at its rematch if it has one. @param {MyTable} table */
async function lookAt({ id, seats: [first, ...rest] }) {
  if (!first) return;
  /** @type {Payload} */
  let payload;
  try {
    payload = await api(`/api/tables/${id}?since=999999999&present=false`, { token: first.token });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A table that this server doesn't have may be in another data folder, so only a seat that was freed is dropped.
    if (error.status !== 401) return;
    dropSeat(id, first.token);
    await lookAt({ id, seats: rest });
    return;
  }
  const { rematch } = payload.table;
  const isNews = rematch && rematch !== heard.get(id)?.table.rematch && !seatsAt(rematch).length;
  heard.set(id, payload);
  if (payload.over) markOver(id);
  if (!isNews) return;
  await lookAt({ id: rematch, seats: [first, ...rest] });
  if (heard.get(rematch)?.over === false) holdSeats(rematch, [first, ...rest]);
}

/** @param {Payload} payload @param {Held[]} held @returns {{text: string, rank: number}} */
function stateOf({ table, view, over }, held) {
  if (over) return { text: "Finished", rank: FINISHED };
  if (held.some(({ seat }) => table.seats[seat].awaited)) return { text: "Rematch?", rank: WANTED };
  if (!view) return { text: "Waiting for players", rank: UNDER_WAY };
  const moves = (/** @type {Held} */ { seat }) => view.to_act.includes(seat) && !table.seats[seat].resigned;
  return held.some(moves) ? { text: "Your turn", rank: WANTED } : { text: "In play", rank: UNDER_WAY };
}

/** @param {{payload: Payload, text: string, rank: number}} listing */
function row({ payload: { table, over }, text, rank }) {
  const others = table.seats.flatMap(({ name }, seat) => (name === null || seat === table.seat ? [] : name));
  const forget = () => {
    forgetTable(table.id);
    draw();
  };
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
  const tables = myTables();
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

async function refresh() {
  if (document.hidden) return;
  await Promise.all(worthListing().map(lookAt));
  draw();
}

export function showMyTables() {
  // This also fires on coming back with the Back button, when the list would be stale.
  addEventListener("pageshow", refresh);
  document.addEventListener("visibilitychange", refresh);
  setInterval(refresh, REFRESH_MS);
}
