import { h } from "./dom.js";
import { counted } from "./words.js";

const USUAL_SECONDS = [0, 15, 30, 60, 120, 300];

/** @param {number} seconds */
function inWords(seconds) {
  if (!seconds) return "Off";
  return `${seconds % 60 ? counted(seconds, "second") : counted(seconds / 60, "minute")} a move`;
}

/** A form field for a table's turn timer. @param {number} chosen @param {(seconds: number) => unknown} set */
export function timerField(chosen, set) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => set(Number(target.value));
  const options = [...new Set([...USUAL_SECONDS, chosen])].map((value) =>
    h("option", { value, selected: value === chosen }, inWords(value)),
  );
  return h("label.field", null, "Turn timer", h("select", { onchange, "aria-label": "Turn timer" }, options));
}
