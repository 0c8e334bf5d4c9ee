// A background tab says when it is your turn, in its title and its icon.

import { find } from "../lib/dom.js";

let state = { title: document.title, call: "" };

/** @param {string} title @param {string} call What the player is wanted for, if anything */
export function callAttention(title, call) {
  state = { title, call };
  update();
}

function update() {
  const calling = state.call && (document.hidden || !document.hasFocus());
  document.title = calling ? `● ${state.call} · ${state.title}` : `${state.title} · Cardwright`;
  const icon = find("link[rel=icon]");
  const href = `/static/art/${calling ? "icon-turn" : "icon"}.svg`;
  if (icon.getAttribute("href") !== href) icon.setAttribute("href", href);
}

for (const kind of ["visibilitychange", "focus", "blur"]) addEventListener(kind, update);
