// A view's facts as things on the table: a number is a counter, and a word or a flag is a chip.

import { h } from "../lib/dom.js";
import { worded } from "../lib/words.js";

/** @import { CardView, View } from "../table/types.js" */
/** @typedef {[name: string, value: number | string | true]} Fact */

const UNBADGED = new Set(["id", "face", "name", "depth", "by"]);
const SEATS = new Set(["owner", "controller"]);
/** @type {Record<string, string>} */
const SUITS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };

/** Leaves out what is false, empty or not simple. @param {[string, unknown][]} facts */
const simple = (facts) =>
  /** @type {Fact[]} */ (
    facts.filter(([, value]) => value === true || typeof value === "number" || (typeof value === "string" && value))
  );

/** A seat's facts, or with null the table's. @param {View} view @param {number | null} seat */
export function factsOf({ facts }, seat) {
  const prefix = seat === null ? "" : `p${seat}.`;
  const own = Object.entries(facts).filter(([key]) => (key.match(/^p\d+\./)?.[0] ?? "") === prefix);
  return simple(own.map(([key, value]) => [key.slice(prefix.length), value]));
}

/** @param {Fact} fact */
export function marker([name, value]) {
  if (value === true) return h("span.chip", null, worded(name));
  if (typeof value === "number" && name === "round") return h("span.chip", null, "Round ", h("b", null, value));
  if (typeof value === "number")
    return h("span.counter", null, h("span", null, worded(name)), " ", h("b", null, value));
  const suit = Object.hasOwn(SUITS, value) && h("i.suit", { class: value, "aria-hidden": true }, SUITS[value]);
  if (value.startsWith(`${worded(name)} `)) return h("span.chip", null, h("b", null, value));
  return h("span.chip", null, `${worded(name)}: `, h("b", null, value), suit);
}

/** A seat's facts, led by its score unless that is no news: 0 for everyone, another number, or a hand's size.
 * @param {View} view @param {number} seat @returns {Fact[]} */
export function factsAndScore(view, seat) {
  const { scores, facts, zones } = view;
  const own = factsOf(view, seat);
  const repeated = own.some(([name]) => scores.every((score, each) => facts[`p${each}.${name}`] === score));
  const isHeld = scores.every((score, each) => zones[`p${each}.hand`]?.count === score);
  return scores.some(Boolean) && !repeated && !isHeld ? [["score", scores[seat]], ...own] : own;
}

/** What the game says of a card, besides its face, in words. @param {CardView} card @param {(seat: number) => string} nameOf */
export function remarksOn(card, nameOf) {
  return simple(Object.entries(card).filter(([name]) => !UNBADGED.has(name))).map(([name, value]) => {
    if (value === true) return worded(name);
    return `${worded(name)} ${SEATS.has(name) && typeof value === "number" ? nameOf(value) : value}`;
  });
}
