// The home page: the games, a code to join by, and the tables that the player has a seat at.

import "../lib/card.js";
import { api, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { asPlayer, me, met, rename, watchMe } from "../lib/player.js";
import { counted } from "../lib/words.js";
import { showMyTables } from "./my-tables.js";
import { Setup } from "./setup.js";

/** @import { GameInfo } from "../table/types.js" */

const SHELVES = [
  { shelf: "own", heading: "Your games" },
  { shelf: "boxed", heading: "Games" },
  {
    shelf: "more",
    heading: "More games",
    about: "Most are one page of rules and no code. Start your own from one with cardwright new.",
  },
];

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
  const facts = [
    fewest === most ? counted(fewest, "player") : `${fewest}–${most} players`,
    game.min_age && `Age ${game.min_age}+`,
    game.minutes && counted(game.minutes, "minute"),
  ];
  const play = () => new Setup(game).start().catch(complain);
  const learn = () =>
    asPlayer(`/api/games/${game.name}/lesson`, { method: "POST" }).then(
      ({ id }) => location.assign(`/t/${id}`),
      complain,
    );
  const sealed = () => Object.assign(new Setup(game), { chosen: { mode: "sealed" } }).open();
  const way = (/** @type {string} */ label, /** @type {() => unknown} */ onclick) =>
    h("button.button", { onclick, "aria-label": `${label}: ${game.title}` }, label);
  const ways = [
    game.has_lesson && way("Learn by playing", learn),
    game.options.some(({ name, words }) => name === "mode" && words.includes("sealed")) && way("Sealed", sealed),
    game.has_ladder && h("a.button", { href: `/collection/${game.name}` }, "Collect"),
  ];
  return h(
    "li.game",
    { "data-game": game.name },
    h("div.showcase", { "aria-hidden": true }, faces > 0 && cards),
    h("h3", null, game.title),
    h("p", null, game.blurb),
    h("p.facts", null, facts.filter(Boolean).join(" · ")),
    h(
      "p.about",
      null,
      h("a", { href: `/rules/${game.name}` }, "Rules"),
      game.brings_decks && h("a", { href: `/decks/${game.name}` }, "Build a deck"),
    ),
    ways.some(Boolean) && h("div.ways", null, ways),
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

/** How many faces each set has, by its address. @type {Map<string, number>} */
const sizes = new Map();

/** @param {string} listing */
async function showGames(listing) {
  /** @type {GameInfo[]} */
  const games = await api(listing);
  await met;
  const wanted = games.find(({ name }) => location.hash === `#play=${name}`);
  if (wanted) {
    history.replaceState(null, "", "/");
    await new Setup(wanted).start().catch(complain);
  }
  const draw = () =>
    render(
      find("#games"),
      SHELVES.map(({ shelf, heading, about }) => {
        const shelved = games.filter((game) => game.shelf === shelf);
        const tiles = shelved.map((game) => tile(game, sizes.get(game.faces) ?? 0));
        const title = h(
          "h2",
          { class: shelf === "boxed" && !games.some((game) => game.shelf === "own") && "unseen" },
          heading,
        );
        return (
          tiles.length > 0 &&
          h("section", { class: shelf }, title, about && h("p.muted", null, about), h("ul", null, tiles))
        );
      }),
    );
  draw();
  const unsized = games.filter(({ faces }) => !sizes.has(faces));
  await Promise.all(unsized.map(async ({ faces }) => sizes.set(faces, (await api(faces)).length)));
  draw();
}

const name = /** @type {HTMLInputElement} */ (find("#name"));
name.oninput = () => rename(name.value.trim()).then(showName, complain);

function showName() {
  const text = me.name ? `Not ${me.name}? Switch player` : "Played here on another device? Carry on as yourself";
  render(find("#who"), h("a", { href: me.name ? "/you" : "/link" }, text));
  if (document.activeElement !== name || !name.value) name.value = me.name;
}

find("#join").onsubmit = async (event) => {
  event.preventDefault();
  const code = /** @type {HTMLInputElement} */ (find("#code")).value.replaceAll(/[^\p{L}\p{N}]/gu, "");
  await api(`/api/codes/${encodeURIComponent(code || "-")}`).then(({ id }) => location.assign(`/t/${id}`), complain);
};

// A server that has just started has yet to read its rulebooks, and the other games needn't wait for that.
showGames("/api/games?rulebooks=false")
  .then(() => showGames("/api/games"))
  .catch(complain);
met.then(() => {
  showName();
  watchMe(showName);
  showMyTables();
});
