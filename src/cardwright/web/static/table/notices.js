// Passing messages, for the eye and for screen readers.

import { find, h, render } from "../lib/dom.js";

const KEPT_ANNOUNCEMENTS = 6;

let timer = 0;

/** Show a message for long enough to read it. @param {string} text */
export function say(text) {
  const toast = find("#toast");
  toast.textContent = text;
  clearTimeout(timer);
  timer = setTimeout(hush, 2500 + 45 * text.length);
}

export function hush() {
  find("#toast").textContent = "";
}

/** @param {string} text */
export function announce(text) {
  const region = find("#announcer");
  if (text) region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.childElementCount > KEPT_ANNOUNCEMENTS) region.firstElementChild?.remove();
}

/** In place of a layout that has thrown. @param {HTMLElement} felt @param {unknown} error */
export function showFault(felt, error) {
  const reason = error instanceof Error ? error.message : error;
  render(felt, h("p.problem", { role: "alert" }, `This game's layout failed. ${reason}`));
}
