import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { avatar } from "./pieces.js";

/** @import { Sitter } from "./types.js" */

/** Cover the screen until a player says that they have the device. @param {number} seat @param {Sitter} sitter */
export function passTo(seat, sitter, advice = "Everyone else, look away.") {
  const draw = (/** @type {Dialog} */ dialog) => [
    avatar(seat, sitter),
    h("p", null, advice),
    h("button.button.primary", { onclick: () => dialog.close() }, `I am ${sitter.name}`),
  ];
  return new Dialog(`Pass to ${sitter.name}`, draw, { class: "hand-over", sticky: true }).closed;
}
