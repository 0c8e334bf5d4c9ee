// What happened, in plain words.

import { capitalised } from "../lib/words.js";

/** @import { Table } from "./table.js" */
/** @import { GameEvent, View } from "./types.js" */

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

/** A line of the log for each player who resigned. Resigning is no move, so a record tells of it only in its last view.
 * @param {Pick<View, "resigned" | "ending" | "winners" | "players">} view @returns {GameEvent[]} */
export function resignationsIn({ resigned, ending, winners, players }) {
  const told = (/** @type {number | null} */ seat) => {
    const template = seat === null ? "A player resigned." : "{seat} resigned.";
    return { n: 0, kind: "resign", text: "", template, seat, to: null, cards: [], amount: 0, word: "" };
  };
  if (resigned) return resigned.map(told);
  if (ending !== "resigned") return [];
  // Older records don't say who, but if one player alone didn't win, it was they.
  const losers = [...Array(players).keys()].filter((seat) => !winners.includes(seat));
  return [told(losers.length === 1 ? losers[0] : null)];
}
