// The home page's games. Each one's cover comes with the page. The rest takes the server a moment, so it is
// asked for when the game is about to be seen or played.

import "../lib/card.js";
import { api } from "../lib/api.js";
import { h, render } from "../lib/dom.js";
import { asPlayer, ignored, met } from "../lib/player.js";
import { counted } from "../lib/words.js";
import { Setup } from "./setup.js";

/** @import { GameInfo } from "../table/types.js" */
/** @typedef {Pick<GameInfo, "name" | "title" | "shelf" | "blurb"> & Partial<GameInfo>} Cover */

const SHELVES = [
  { shelf: "own", heading: "Your games" },
  { shelf: "boxed", heading: "Games" },
  {
    shelf: "more",
    heading: "More games",
    about: "Most are one page of rules and no code. Start your own from one with cardwright new.",
  },
];

/** @param {HTMLElement} root @param {(error: unknown) => void} complain */
export function showShelves(root, complain) {
  /** @type {Cover[]} */
  const covers = JSON.parse(String(root.dataset.covers));
  const named = (/** @type {string | null} */ name) => covers.filter((cover) => cover.name === name);

  /** @param {Cover} cover @returns {Promise<GameInfo>} */
  async function read(cover) {
    if (!cover.faces) {
      Object.assign(cover, await api(`/api/games/${encodeURIComponent(cover.name)}`));
      draw();
    }
    return /** @type {GameInfo} */ (cover);
  }

  /** @param {Cover} cover @param {(setup: Setup) => unknown} act */
  const setUp = (cover, act) =>
    Promise.all([read(cover), met])
      .then(([game]) => act(new Setup(game)))
      .catch(complain);

  /** @param {Cover} game */
  function tile(game) {
    const learn = () =>
      asPlayer(`/api/games/${game.name}/lesson`, { method: "POST" }).then(
        ({ id }) => location.assign(`/t/${id}`),
        complain,
      );
    const sealed = () => setUp(game, (setup) => setup.open("sealed"));
    const way = (/** @type {string} */ label, /** @type {() => unknown} */ onclick, kind = "") =>
      h("button.button", { class: kind, onclick, "aria-label": `${label}: ${game.title}` }, label);
    const ways = [
      game.has_lesson && way("Learn by playing", learn),
      game.options?.some(({ name, words }) => name === "mode" && words.includes("sealed")) && way("Sealed", sealed),
      game.has_ladder && h("a.button", { href: `/collection/${game.name}` }, "Collect"),
    ];
    return h(
      "li.game",
      { "data-game": game.name },
      h("div.showcase", { "aria-hidden": true }, showcase(game)),
      h("h3", null, game.title),
      h("p", null, game.blurb),
      h("p.facts", null, facts(game)),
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
        way("Play now", () => setUp(game, (setup) => setup.start()), "primary"),
        way("Friends and options", () => setUp(game, (setup) => setup.open())),
      ),
    );
  }

  function draw() {
    const hasOwn = covers.some(({ shelf }) => shelf === "own");
    const sections = SHELVES.map(({ shelf, heading, about }) => {
      const tiles = covers.filter((cover) => cover.shelf === shelf).map(tile);
      const title = h("h2", { class: shelf === "boxed" && !hasOwn && "unseen" }, heading);
      return (
        tiles.length > 0 &&
        h("section", { class: shelf }, title, about && h("p.muted", null, about), h("ul", null, tiles))
      );
    });
    render(root, sections);
  }

  draw();
  for (const cover of named(location.hash.replace("#play=", ""))) {
    history.replaceState(null, "", "/");
    setUp(cover, (setup) => setup.start());
  }
  // One at a time, so that a game that is pressed waits behind no more than one other.
  /** @type {Promise<unknown>} */
  let reading = Promise.resolve();
  const nearing = new IntersectionObserver(
    (entries) => {
      const near = entries
        .filter((entry) => entry.isIntersecting)
        .map(({ target }) => target.getAttribute("data-game"));
      // A game that can't be read says why when someone tries to play it.
      for (const cover of near.flatMap(named)) reading = reading.then(() => read(cover)).catch(ignored);
    },
    { rootMargin: "100px" },
  );
  for (const each of root.querySelectorAll(".game")) nearing.observe(each);
}

/** @param {Cover} game */
function showcase({ faces, face_count: count }) {
  if (!count) return null;
  const shown = [0.02, 0.3, 0.55].map((part) => `${faces}/${Math.floor(part * count)}.svg`);
  return [false, ...shown].map((face) => h("cw-card", { face, back: `${faces}/back.svg` }));
}

/** A line is kept for them even before they are known. @param {Cover} game */
function facts({ players, min_age: age, minutes }) {
  if (!players) return "\u00a0";
  const [fewest, most] = [players[0], players.at(-1)];
  const count = fewest === most ? counted(fewest, "player") : `${fewest}–${most} players`;
  return [count, age && `Age ${age}+`, minutes && counted(minutes, "minute")].filter(Boolean).join(" · ");
}
