// The home page: the games, a code to join by, and the tables that this browser has a seat at.

import "../lib/card.js";
import { api, Refusal, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { holdSeats, myName, myTables } from "../lib/memory.js";
import { listed } from "../lib/words.js";
import { Setup } from "./setup.js";

/** @import { Held } from "../lib/memory.js" */
/** @import { GameInfo, Payload } from "../table/types.js" */

const MOST_LISTED = 12;

/** @param {unknown} error */
function complain(error) {
  const problem = find("#problem");
  problem.textContent = reasonOf(error);
  problem.hidden = false;
  problem.scrollIntoView({ block: "nearest" });
}

/** @param {GameInfo} game @param {number} faces How many faces its set has */
function tile(game, faces) {
  const [fewest, most] = [game.players[0], game.players.at(-1)];
  const side = (/** @type {number | "back"} */ face) => `${game.faces}/${face}.svg`;
  const shown = [0.02, 0.3, 0.55].map((part) => side(Math.floor(part * faces)));
  const cards = [false, ...shown].map((face) => h("cw-card", { face, back: side("back") }));
  const play = () => new Setup(game).start().catch(complain);
  return h(
    "li.game",
    { "data-game": game.name },
    h("div.showcase", { "aria-hidden": true }, faces > 0 && cards),
    h("h3", null, game.title),
    h("p", null, game.blurb),
    h(
      "p.about",
      null,
      h("span", null, `${fewest === most ? fewest : `${fewest}–${most}`} players`),
      h("a", { href: `/rules/${game.name}` }, "Rules"),
      game.brings_decks && h("a", { href: `/decks/${game.name}` }, "Build a deck"),
    ),
    h(
      "div.row",
      null,
      h("button.button.primary", { onclick: play, "aria-label": `Play now: ${game.title}` }, "Play now"),
      h(
        "button.button",
        { onclick: () => new Setup(game).open(), "aria-label": `Friends and options: ${game.title}` },
        "Friends and options",
      ),
    ),
  );
}

async function showGames() {
  /** @type {GameInfo[]} */
  const games = await api("/api/games");
  const sizes = new Map();
  const draw = () =>
    render(
      find("#games"),
      games.map((game) => tile(game, sizes.get(game) ?? 0)),
    );
  draw();
  await Promise.all(games.map(async (game) => sizes.set(game, (await api(game.faces)).length)));
  draw();
}

/** @param {{id: string, seats: Held[]}} table @returns {Promise<Payload | undefined>} */
async function lookAt({ id, seats }) {
  try {
    return await api(`/api/tables/${id}?since=999999999`, { token: seats[0].token });
  } catch (error) {
    // A table that this server doesn't have may be in another data folder, so its seats are kept.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** @param {Payload} payload @param {Held[]} held */
function tableRow({ table, view, over }, held) {
  const mine = (/** @type {number} */ seat) => held.some((each) => each.seat === seat);
  const others = table.seats.flatMap(({ name }, seat) => (name === null || seat === table.seat ? [] : name));
  const myTurn = !over && view?.to_act.some(mine);
  const state = over ? "Finished" : myTurn ? "Your turn" : view ? "In play" : "Waiting for players";
  const forget = () => {
    holdSeats(table.id, []);
    showTables();
  };
  return h(
    "li",
    { key: table.id },
    h(
      "a",
      { href: `/t/${table.id}` },
      h("b", null, table.title),
      h("span.muted", null, others.length > 0 && `with ${listed(others)}`),
      h("span.state", { class: myTurn && "turn" }, state),
    ),
    over && h("button", { onclick: forget, "aria-label": `Forget this game of ${table.title}` }, "Forget"),
  );
}

async function showTables() {
  const tables = myTables().slice(0, MOST_LISTED);
  const payloads = await Promise.all(tables.map(lookAt));
  const rows = payloads.flatMap((payload, at) => (payload ? [{ payload, held: tables[at].seats }] : []));
  rows.sort((one, other) => +one.payload.over - +other.payload.over);
  render(
    find("#tables ul"),
    rows.map(({ payload, held }) => tableRow(payload, held)),
  );
  find("#tables").hidden = rows.length === 0;
}

const name = /** @type {HTMLInputElement} */ (find("#name"));
name.value = myName.get();
name.oninput = () => myName.set(name.value.trim());

find("#join").onsubmit = async (event) => {
  event.preventDefault();
  const code = /** @type {HTMLInputElement} */ (find("#code")).value.replaceAll(/[^\p{L}\p{N}]/gu, "");
  await api(`/api/codes/${encodeURIComponent(code || "-")}`).then(({ id }) => location.assign(`/t/${id}`), complain);
};

showGames().catch(complain);
// This also fires on coming back with the Back button, when the list would be stale.
addEventListener("pageshow", showTables);
