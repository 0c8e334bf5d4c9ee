// The log of what happened: beside the felt, in a ticker above it, and in a dialog.

import { Dialog } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { seatColour } from "./pieces.js";
import { linesOf } from "./sentences.js";

/** @import { Table } from "./table.js" */
/** @import { GameEvent } from "./types.js" */

const LONGEST = 300;

/** @param {Table} table @param {GameEvent[]} events */
function logLines(table, events) {
  return linesOf(table, events.slice(-LONGEST)).map(({ event, text }) =>
    h("li", { key: event.n, style: event.seat === null ? {} : seatColour(event.seat) }, text),
  );
}

/** Fill a list that scrolls, and follow its end unless the reader has scrolled back.
 * @param {HTMLElement} list @param {Table} table @param {GameEvent[]} events */
export function drawLog(list, table, events) {
  const following = list.scrollHeight - list.scrollTop - list.clientHeight < 40;
  render(list, logLines(table, events));
  if (following) list.scrollTop = list.scrollHeight;
}

/** Show the last two happenings that have words. @param {HTMLElement} ticker @param {Table} table @param {GameEvent[]} events */
export function drawTicker(ticker, table, events) {
  const told = linesOf(table, events.slice(-LONGEST)).slice(-2);
  const lines = told.map(({ text }) => h("span", null, text));
  render(ticker, lines);
}

/** The whole log, for a screen with no room beside the felt. @param {Table} table @param {GameEvent[]} events */
export function showHistory(table, events) {
  const draw = () => h("ol.log.scrolls", { tabindex: 0, "aria-label": "What happened" }, logLines(table, events));
  const list = new Dialog("What happened", draw, { class: "history" }).element.querySelector("ol");
  // The next frame gives the list its arrow, which takes some of its height.
  requestAnimationFrame(() => list?.scrollTo(0, list.scrollHeight));
}
