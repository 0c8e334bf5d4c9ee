// What happened, in plain words.

import { capitalised } from "../lib/words.js";

/** @import { Table } from "./table.js" */
/** @import { GameEvent, Sitter, Timer, View } from "./types.js" */

// A template that still reads well with several cards in place of one.
const ONE_CARD = /^\{seat\} \w+ \{card\}( (to|from) \{to\})?\.$/;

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

/** The events that have words. A run of unseen cards that all go the same way is one line, as in "Bo drew 5 cards."
 * @param {Table} table @param {GameEvent[]} events */
export function linesOf(table, events) {
  /** @type {{event: GameEvent, text: string, count: number}[]} */
  const lines = [];
  for (const event of events) {
    const [text, last] = [sentence(table, event), lines.at(-1)];
    const isUnseen = ONE_CARD.test(event.template) && event.cards.every(({ face }) => face === undefined);
    if (isUnseen && last?.text === text && last.event.seat === event.seat) last.count += 1;
    else if (text) lines.push({ event, text, count: 1 });
  }
  return lines.map(({ event, text, count }) => ({
    event,
    text:
      count > 1 ? sentence(table, { ...event, template: event.template.replace("{card}", `${count} cards`) }) : text,
  }));
}

/** A line of the log that is the table's, and not the game's.
 * @param {string} kind @param {string} template @param {number | null} seat @param {number} n @returns {GameEvent} */
const remark = (kind, template, seat, n) => ({
  n,
  kind,
  text: "",
  template,
  seat,
  to: null,
  cards: [],
  amount: 0,
  word: "",
});

/** @param {number | null} seat @param {number} n */
const resignation = (seat, n) => remark("resign", seat === null ? "A player resigned." : "{seat} resigned.", seat, n);

/** A line after each move in the log that the timer had a bot make. @param {GameEvent[]} log @param {Timer} [timer] */
export function timeOutsIn(log, timer) {
  const shown = timer?.ran_out.filter(({ after }) => log.some(({ n }) => n === after)) ?? [];
  return shown.map(({ seat, after }) =>
    remark("time-out", "Time ran out, so a bot moved for {seat}.", seat, after + 0.01),
  );
}

/** A live table's log with each resignation in its place, numbered between the events around it.
 * @param {GameEvent[]} log @param {Pick<Sitter, "resigned_after">[]} seats */
export function withResignations(log, seats) {
  const lines = seats.flatMap(({ resigned_after: after }, seat) =>
    typeof after === "number" ? resignation(seat, after + (seat + 1) / (seats.length + 1)) : [],
  );
  return [...log, ...lines].sort((one, other) => one.n - other.n);
}

/** A line of the log for each player who resigned. Resigning is no move, so a record tells of it only in its last view.
 * @param {Pick<View, "resigned" | "ending" | "winners" | "players">} view @returns {GameEvent[]} */
export function resignationsIn({ resigned, ending, winners, players }) {
  if (resigned) return resigned.map((seat) => resignation(seat, 0));
  if (ending !== "resigned") return [];
  // Older records don't say who, but if one player alone didn't win, it was they.
  const losers = [...Array(players).keys()].filter((seat) => !winners.includes(seat));
  return [resignation(losers.length === 1 ? losers[0] : null, 0)];
}
