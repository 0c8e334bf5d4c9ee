// A background tab says when it is your turn, in its title and its icon.

import { find } from "../lib/dom.js";

let state = { title: document.title, myTurn: false };

/** @param {string} title @param {boolean} myTurn */
export function callAttention(title, myTurn) {
  state = { title, myTurn };
  update();
}

function update() {
  const calling = state.myTurn && (document.hidden || !document.hasFocus());
  document.title = calling ? `● Your turn · ${state.title}` : `${state.title} · Cardwright`;
  const icon = find("link[rel=icon]");
  const href = `/static/art/${calling ? "icon-turn" : "icon"}.svg`;
  if (icon.getAttribute("href") !== href) icon.setAttribute("href", href);
}

for (const kind of ["visibilitychange", "focus", "blur"]) addEventListener(kind, update);
