// Which words to underline for a fault, and which to stress when two texts are compared.

/** @import { Problem } from "./types.js" */
/** @typedef {[start: number, end: number]} Span */

const WORD = /[\p{L}\p{N}'’]+|\S/gu;
const MOST_COMPARED = 250_000;
const LETTERS_BEFORE = 20;

/** The words of `text` that `other` lacks, by their longest common run. @param {string} text @param {string} other
 * @returns {Span[]} */
export function differing(text, other) {
  const [ours, theirs] = [[...text.matchAll(WORD)], other.match(WORD) ?? []];
  if (ours.length * theirs.length > MOST_COMPARED) return [[0, text.length]];
  const common = Array.from({ length: ours.length + 1 }, () => new Uint16Array(theirs.length + 1));
  for (let a = ours.length - 1; a >= 0; a--) {
    for (let b = theirs.length - 1; b >= 0; b--) {
      common[a][b] = ours[a][0] === theirs[b] ? common[a + 1][b + 1] + 1 : Math.max(common[a + 1][b], common[a][b + 1]);
    }
  }
  /** @type {Span[]} */
  const spans = [];
  for (let [a, b] = [0, 0]; a < ours.length; ) {
    const { 0: word, index } = ours[a];
    if (word === theirs[b]) [a, b] = [a + 1, b + 1];
    else if (b < theirs.length && common[a][b + 1] > common[a + 1][b]) b++;
    else {
      spans.push([index, index + word.length]);
      a++;
    }
  }
  return spans;
}

/** The words that its mend changes, or else those that its message quotes first, or else all of them.
 * @param {string} text @param {Pick<Problem, "message" | "mend">} problem @returns {Span[]} */
export function faultySpans(text, { message, mend }) {
  const mended = mend ? differing(text, mend) : [];
  if (mended.length) return mended;
  const lower = text.toLowerCase();
  const quotes = [...message.toLowerCase().matchAll(/(?:^|[.] |with )"([^"]+)"(?: can't follow "([^"]+)")?/g)];
  const spans = quotes.flatMap(([, words, before]) => {
    const from = before && lower.includes(before) ? lower.indexOf(before) + before.length : 0;
    const whole = new RegExp(
      `(?<![\\p{L}\\p{N}])${words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![\\p{L}\\p{N}])`,
      "u",
    );
    const at = lower.slice(from).search(whole);
    return at < 0 ? [] : [/** @type {Span} */ ([from + at, from + at + words.length])];
  });
  return spans.length ? spans : [[0, text.length]];
}

/** Where to start showing a text, if only so many letters fit and its first span must be among them.
 * @param {string} text @param {Span[]} spans @param {number} room */
export function startFor(text, spans, room) {
  const [first] = spans.toSorted((one, other) => one[0] - other[0]);
  if (!first || first[1] <= room) return 0;
  const from = Math.max(0, first[0] - LETTERS_BEFORE);
  return from && from + text.slice(from - 1, first[0]).search(/\s|.$/);
}

/** The text in pieces, each with whether a span covers it. Spans with only a space between them join.
 * @param {string} text @param {Span[]} spans */
export function pieces(text, spans) {
  /** @type {[string, boolean][]} */
  const parts = [];
  let at = 0;
  for (const [start, end] of spans.toSorted((one, other) => one[0] - other[0])) {
    const last = parts.at(-1);
    if (end <= at) continue;
    if (last && /^ ?$/.test(text.slice(at, Math.max(at, start)))) last[0] += text.slice(at, end);
    else parts.push([text.slice(at, start), false], [text.slice(start, end), true]);
    at = end;
  }
  return [...parts, /** @type {[string, boolean]} */ ([text.slice(at), false])].filter(([words]) => words);
}
