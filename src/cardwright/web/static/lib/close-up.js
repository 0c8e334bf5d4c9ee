import { Dialog } from "./dialog.js";
import { h } from "./dom.js";

/** @import { CardSet } from "../table/cardset.js" */
/** @import { Child } from "./dom.js" */

/** A card large enough to read, away from a table.
 * @param {CardSet} cards @param {number} face @param {(dialog: Dialog) => Child} [below] */
export function showCard(cards, face, below) {
  const { name, text } = cards.faces[face];
  const picture = h("img", { src: cards.url(face), alt: text ?? "" });
  return new Dialog(name, (dialog) => h("div.enlarged", null, picture, below?.(dialog)));
}
