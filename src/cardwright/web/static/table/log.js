// What happened, in plain words.

import { h, render } from "../lib/dom.js";
import { capitalised } from "../lib/words.js";
import { seatColour } from "./pieces.js";

/** @import { Table } from "./table.js" */
/** @import { GameEvent } from "./types.js" */

const LONGEST = 300;

/** @param {Table} table @param {GameEvent} event */
export function sentence(table, event) {
  if (!event.template) return event.text ?? "";
  const me = table.layout.sharedScreen && table.links.length > 1 ? undefined : table.seat;
  const who = (/** @type {number | null} */ seat) =>
    seat === null ? "nobody" : seat === me ? "you" : table.name(seat);
  const [card = "a card", other = "a card"] = event.cards.map((each) => table.cards.title(each));
  /** @type {Record<string, string | number>} */
  const parts = { seat: who(event.seat), to: who(event.to), card, other, amount: event.amount, word: event.word };
  return event.template.replaceAll(/\{(\w+)\}( was\b)?/g, (_, name, was, at) => {
    const words = parts[name] === "you" && was ? "you were" : `${parts[name]}${was ?? ""}`;
    return /(^|[.!?] )$/.test(event.template.slice(0, at)) ? capitalised(words) : words;
  });
}

/** @param {Table} table @param {GameEvent[]} events */
export function logLines(table, events) {
  return events.slice(-LONGEST).flatMap((event) => {
    const text = sentence(table, event);
    return text ? h("li", { key: event.n, style: event.seat === null ? {} : seatColour(event.seat) }, text) : [];
  });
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
  const told = events.filter(({ template, text }) => template || text).slice(-2);
  const lines = told.map((event) => h("span", null, sentence(table, event)));
  render(ticker, lines);
}
