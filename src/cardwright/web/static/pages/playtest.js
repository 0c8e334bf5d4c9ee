// The page at /p/LINK, where a designer's friends start a game of their project.

import { api, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { me, met } from "../lib/player.js";
import { button, input, problem } from "../studio/fields.js";
import { Setup } from "./setup.js";

/** @import { GameInfo } from "../table/types.js" */

const FACES_SHOWN = 5;

const root = find("#playtest");
const { link } = root.dataset;

/** @param {GameInfo & {own: number[], rules: string}} game */
function draw(game, refusal = "") {
  const planned = () => {
    const setup = new Setup(game);
    setup.places[0].name = name;
    return setup;
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return planned()
      .start()
      .catch((error) => draw(game, reasonOf(error)));
  };
  const faces = [...new Set([...game.own, ...Array(game.face_count).keys()])].slice(
    0,
    game.own.length ? Math.min(game.own.length, FACES_SHOWN) : FACES_SHOWN,
  );
  render(
    root,
    h(
      "div.fan",
      null,
      faces.map((face) => h("img", { src: `${game.faces}/${face}.svg`, alt: "" })),
    ),
    h(
      "form.panel.spaced",
      { onsubmit },
      h(
        "p",
        null,
        game.blurb,
        " ",
        h("a", { href: game.rules, target: "_blank" }, `Read the rules of ${game.title}`),
        ".",
      ),
      input("Your name", name, (typed) => (name = typed), { maxlength: 24, required: true, autocomplete: "nickname" }),
      problem(refusal),
      h(
        "div.row",
        null,
        h("button.button.primary", null, "Play against bots"),
        button("Set up a table", () => planned().open()),
        game.brings_decks && h("a.button", { href: `/decks/${game.name}?playtest=${link}` }, "Build a deck"),
      ),
      h("p.muted", null, "The designer sees your name, your games, and any comment that you leave at the end of one."),
    ),
  );
}

await met;
let { name } = me;
api(`/api/playtests/${link}`).then(draw, (error) => render(root, problem(reasonOf(error))));
