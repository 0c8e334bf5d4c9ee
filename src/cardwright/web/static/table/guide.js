// How to play: a few pictures, and the rules in full.

import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { stored } from "../lib/store.js";

/** @import { Table } from "./table.js" */

/** The games whose guide has been seen here, or that have been played without it. */
const guided = stored("guided", 1, /** @type {string[]} */ ([]));

/** @param {string} game */
export const isNewTo = (game) => !guided.get().includes(game);

/** @param {string} game */
export const introduce = (game) => isNewTo(game) && guided.set([...guided.get(), game]);

/** @param {Table} table */
export function showGuide(table) {
  const { game, title, rules } = table.payload.table;
  introduce(game);
  const steps = table.layout
    .guide()
    .map((step, at, all) =>
      h(
        "li",
        null,
        h("div.scene", null, h("span.page-number", null, `${at + 1} of ${all.length}`), step.picture),
        h("div", null, h("h3", null, step.title), h("p", null, step.text)),
      ),
    );
  const draw = (/** @type {Dialog} */ dialog) => [
    h("ol.steps.scrolls", { tabindex: 0, "aria-label": "Picture guide" }, steps),
    h(
      "footer.row",
      null,
      h("button.button.primary", { onclick: () => dialog.close(), autofocus: true }, "Got it"),
      h("a.button", { href: rules, target: "_blank" }, "Full rules"),
    ),
  ];
  const dialog = new Dialog(`How to play ${title}`, draw, { class: "guide wide" });
  table.layout.reading(true);
  dialog.closed.then(() => table.layout.reading(false));
  return dialog;
}
