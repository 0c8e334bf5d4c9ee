// Which of a game's options a form offers, and with which values, for a number of players.

import { worded } from "./words.js";

/** @import { GameOption } from "../table/types.js" */
/** @typedef {GameOption["default"]} Value */

const LONGEST_LIST = 50;
// An option that also takes words can't be a number field, however many numbers it has.
const LONGEST_BESIDE_WORDS = 200;

/** @type {Record<string, string>} */
const SPELLINGS = { coop: "Co-op" };

/** The values to pick from, each with its label. Null if there are too many to list.
 * @param {GameOption} option @param {number} players @returns {[Value, string][] | null} */
export function choicesOf({ default: usual, words, min, max, alone, is_seat }, players) {
  if (typeof usual === "boolean") return [true, false].map((yes) => [yes, yes ? "Yes" : "No"]);
  const count = is_seat ? players : min === null || max === null ? 0 : max - min + 1;
  if (count > LONGEST_LIST && !words.length) return null;
  const numbers = Array.from({ length: Math.min(count, LONGEST_BESIDE_WORDS) }, (_, at) => Number(min) + at);
  const label = (/** @type {string | number} */ value) =>
    typeof value === "string" ? (SPELLINGS[value] ?? worded(value)) : is_seat ? `Seat ${value + 1}` : String(value);
  return (players === 1 && alone ? [alone] : [...words, ...numbers]).map((value) => [value, label(value)]);
}

/** Each option's value: the one chosen, unless this many players can't have it.
 * @param {GameOption[]} options @param {number} players @param {(name: string) => Value | undefined} chosen */
export function settled(options, players, chosen) {
  const settle = (/** @type {GameOption} */ { name, default: usual, alone, is_seat }) => {
    const value = chosen(name) ?? usual;
    if (players === 1 && alone) return alone;
    return is_seat && Number(value) >= players ? usual : value;
  };
  return Object.fromEntries(options.map((option) => [option.name, settle(option)]));
}

/** The options that make a difference. The turn limit is a safety net for simulations, and never offered.
 * @param {GameOption[]} options @param {Record<string, Value>} values */
export function offered(options, values) {
  return options.filter(({ name, only_if }) => name !== "max_turns" && (!only_if || values[only_if[0]] === only_if[1]));
}

/** A table's options as its set-up form put them: each a label and a value.
 * @param {GameOption[]} options @param {Record<string, Value>} values @param {number} players */
export function inWords(options, values, players) {
  return offered(options, values)
    .filter(({ name }) => name in values)
    .map((option) => {
      const value = values[option.name];
      const choice = choicesOf(option, players)?.find(([each]) => each === value);
      return [option.about || worded(option.name), choice?.[1] ?? String(value)];
    });
}
