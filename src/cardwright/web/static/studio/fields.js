// The small pieces that the studio's tabs are made of.

import { h } from "../lib/dom.js";
import { differing, pieces } from "./spans.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Choices } from "./types.js" */

export const KINDS = { set: "Card set", expansion: "Expansion", rulebook: "Rulebook game", print: "Cards to print" };

/** @returns {Choices} */
export const offeredChoices = () =>
  JSON.parse(document.querySelector("[data-choices]")?.getAttribute("data-choices") ?? "");

/** @template T @param {string} label @param {[T, string][]} choices @param {T} value @param {(value: T) => unknown} set */
export function select(label, choices, value, set) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => set(choices[target.selectedIndex][0]);
  const options = choices.map(([each, text]) => h("option", { selected: each === value }, text));
  return h("label.field", null, label, h("select", { onchange, "aria-label": label }, options));
}

/** @param {string} label @param {string} value @param {(value: string) => unknown} set @param {Props} [props] */
export function input(label, value, set, props = {}) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.value);
  return h("label.field", null, label, h("input", { value, oninput, autocomplete: "off", ...props }));
}

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => unknown} set */
export function tick(label, checked, set) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.checked);
  return h("label.tick", null, h("input", { type: "checkbox", checked, onchange }), h("span", null, label));
}

/** @param {Child} label @param {(event: Event) => unknown} onclick @param {Props} [props] */
export const button = (label, onclick, props = {}) => h("button.button", { type: "button", onclick, ...props }, label);

/** @param {string} label @param {string} accept @param {(files: File[]) => unknown} take @param {Props} [props] */
export function filePicker(label, accept, take, props = {}) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const files = [...(target.files ?? [])];
    // Or choosing the same file after an edit would count as no change.
    target.value = "";
    if (files.length) take(files);
  };
  return h("label.button.picker", null, label, h("input.unseen", { type: "file", accept, onchange, ...props }));
}

/** Props that make an element take dropped files. @param {(files: File[], event: DragEvent) => unknown} take */
export function dropTarget(take) {
  const mark = (/** @type {DragEvent} */ event) => {
    if (!event.dataTransfer?.types.includes("Files") || !(event.currentTarget instanceof Element)) return false;
    event.preventDefault();
    event.stopPropagation();
    return event.currentTarget.toggleAttribute("data-dropping", event.type === "dragover") || true;
  };
  const ondrop = (/** @type {DragEvent} */ event) => mark(event) && take([...(event.dataTransfer?.files ?? [])], event);
  return { ondragover: mark, ondragleave: mark, ondrop };
}

/** @param {string} text */
export const problem = (text) => text && h("p.problem", { role: "alert" }, text);

/** @param {string[]} notes */
export const noteList = (notes) =>
  notes.length > 0 &&
  h(
    "ul.notes",
    { "aria-label": "Notes" },
    notes.map((note) => h("li", null, note)),
  );

/** A text, with the words that another lacks in this tag. @param {"ins" | "del"} tag @param {string} text @param {string} other */
export const stressed = (tag, text, other) =>
  pieces(text, differing(text, other)).map(([words, differs]) => (differs ? h(tag, null, words) : words));

/** @param {string} old @param {string} now */
export const difference = (old, now) =>
  h(
    "span.difference",
    null,
    old &&
      h(
        "span.was",
        null,
        stressed("del", old, now),
        h("span.arrow", { role: "img", "aria-label": "becomes" }, "\u00a0→"),
      ),
    now ? h("span", null, stressed("ins", now, old)) : h("span.muted", null, "nothing"),
  );

/** @param {number} seconds Since 1970 */
export function when(seconds) {
  const date = new Date(seconds * 1000);
  const time = date.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  if (date.toDateString() === new Date().toDateString()) return `Today, ${time}`;
  return `${date.toLocaleDateString([], { day: "numeric", month: "short", year: "numeric" })}, ${time}`;
}

/** A change in the chance of winning. @param {number} share */
export const points = (share) => `${share < -0.0005 ? "−" : "+"}${Math.abs(100 * share).toFixed(1)}`;

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;
