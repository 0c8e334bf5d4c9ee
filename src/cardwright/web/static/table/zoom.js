import { Dialog } from "../lib/dialog.js";
import { find, h, render } from "../lib/dom.js";
import { meaning } from "../lib/meaning.js";
import { capitalised, worded } from "../lib/words.js";

/** @import { Table } from "./table.js" */
/** @import { CardView } from "./types.js" */

const UNSPOKEN = new Set(["name", "art", "picture", "decks", "copies", "plays as", "keyword rules", "reads_as"]);

/** Show a card large. If it lies in a pile, the pile's other known cards can be leafed through.
 * @param {Table} table @param {CardView} card @param {string} note */
export function zoom(table, card, note) {
  const zone = table.find(card.id)?.zone;
  const pile = zone?.pile ? zone.cards.filter(({ face }) => face !== undefined) : [];
  let shown = card;
  const draw = (/** @type {Dialog} */ dialog) => {
    const leaf = (/** @type {CardView} */ each) => {
      const onclick = () => {
        shown = each;
        dialog.title = capitalised(table.cards.title(each));
        dialog.redraw();
      };
      return h("button", { onclick, "aria-pressed": each.id === shown.id }, table.picture(each.face ?? null));
    };
    const columns = table.cards.faces[shown.face ?? -1] ?? {};
    return [
      h("div.large", { onclick: () => dialog.close() }, table.picture(shown.face ?? null, table.layout.closeUp(shown))),
      h("p.unseen", null, spelledOut(columns)),
      meaning({ ...columns, plays_as: columns["plays as"] }),
      note && h("p.why", null, note),
      pile.length > 1 &&
        h("div.leaves.scrolls", { role: "group", "aria-label": "The pile, top first" }, pile.map(leaf)),
    ];
  };
  new Dialog(capitalised(table.cards.title(card)), draw, { class: "zoom" });
}

/** On a wide screen, the card under the pointer shows large beside the felt.
 * @param {Table} table @param {CardView | undefined} card */
export function preview(table, card) {
  render(find("#preview"), card?.face !== undefined && h("img", { src: table.cards.url(card.face), alt: "" }));
}

/** What the picture says, for those who can't see it. @param {Record<string, any>} columns */
function spelledOut(columns) {
  const said = Object.entries(columns).filter(([name, value]) => !UNSPOKEN.has(name) && value !== null && value !== "");
  return said.map(([name, value]) => `${worded(name)}: ${value}`).join(". ");
}
