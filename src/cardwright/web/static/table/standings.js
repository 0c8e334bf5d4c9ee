import { h } from "../lib/dom.js";
import { avatar } from "./pieces.js";

/** @import { Sitter } from "./types.js" */

/** A player in a list of seats, with whichever notes apply under their name.
 * @param {number} seat @param {Sitter} sitter @param {unknown[]} notes */
export function player(seat, sitter, notes, crowned = false) {
  const said = notes.filter(Boolean).join(" · ");
  return [
    avatar(seat, sitter, crowned),
    h("span.player", null, h("span.name", null, sitter.name), h("small", null, said)),
  ];
}
