// Putting together two documents that were each changed from a third.

import { cellOf, nameOf } from "./edits.js";

/** @import { Card, Doc } from "./types.js" */
/** @typedef {{what: string, mine: string, theirs: string}} Conflict */

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);

/** Every change that only one side made. Where both changed the same thing, there is a conflict, and the `winner`'s stands.
 * @param {Doc} base @param {Doc} mine @param {Doc} theirs @param {"mine" | "theirs"} winner */
export function merged(base, mine, theirs, winner = "mine") {
  /** @type {Conflict[]} */
  const conflicts = [];

  /** @template T @param {string} what @param {T} was @param {T} ours @param {T} other @param {(value: T) => string} say */
  function pick(what, was, ours, other, say = (value) => String(value ?? "")) {
    if (same(was, ours) || same(ours, other)) return other;
    if (same(was, other)) return ours;
    conflicts.push({ what, mine: say(ours), theirs: say(other) });
    return winner === "mine" ? ours : other;
  }

  /** @template {Record<string, any>} T @param {(key: string) => string} what @param {[T, T, T]} sides @returns {T} */
  function byKey(what, sides) {
    const keys = [...new Set(sides.toReversed().flatMap(Object.keys))];
    const entries = keys.map((key) => {
      const [was, ours, other] = sides.map((side) => (Object.hasOwn(side, key) ? side[key] : undefined));
      return [key, pick(what(key), was, ours, other)];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }

  const [was, ours, other] = [base, mine, theirs].map(({ cards }) => new Map(cards.map((card) => [card.id, card])));

  /** @param {string} id @returns {Card | undefined} */
  function card(id) {
    const [before, left, right] = [was.get(id), ours.get(id), other.get(id)];
    if (before === left) return right;
    const name = (left && nameOf(mine, left)) || (right && nameOf(theirs, right)) || "A card";
    if (!(left && right)) return pick(name, before, left, right, (kept) => (kept ? "Changed" : "Deleted"));
    return { id, cells: byKey((column) => `${name}: ${column}`, [before?.cells ?? {}, left.cells, right.cells]) };
  }

  const cards = inOrder([...was.keys()], [...ours.keys()], [...other.keys()]).flatMap((id) => card(id) ?? []);
  // A column that one side deleted stays, if the other has written in it.
  const columns = inOrder(base.columns, mine.columns, theirs.columns).filter(
    (column) =>
      !base.columns.includes(column) ||
      (mine.columns.includes(column) && theirs.columns.includes(column)) ||
      cards.some(({ cells }) => cellOf(cells, column)),
  );
  /** @type {(doc: Doc) => Record<string, unknown>} */
  const plain = ({ title, kind, game, draft }) => ({ title, kind, game, draft });
  /** @type {Doc} */
  const doc = {
    ...theirs,
    ...byKey((key) => `The ${key}`, [plain(base), plain(mine), plain(theirs)]),
    columns,
    cards,
    rules: byLine(base.rules, mine.rules, theirs.rules, pick),
    files: byKey((path) => `The file ${path}`, [base.files, mine.files, theirs.files]),
    look: byKey((key) => `The look: ${key}`, [base.look, mine.look, theirs.look]),
  };
  return { doc, conflicts };
}

/** All that either has: in my order if I changed it, and otherwise in theirs.
 * @param {string[]} base @param {string[]} mine @param {string[]} theirs */
function inOrder(base, mine, theirs) {
  const [inBase, inMine] = [new Set(base), new Set(mine)];
  const isAsItWas = same(
    mine.filter((each) => inBase.has(each)),
    base.filter((each) => inMine.has(each)),
  );
  const [order, rest] = isAsItWas ? [[...theirs], mine] : [[...mine], theirs];
  const placed = new Set(order);
  rest.forEach((each, at) => {
    if (!placed.has(each)) order.splice(at ? order.indexOf(rest[at - 1]) + 1 : 0, 0, each);
  });
  return order;
}

/** Changes to different stretches of lines both stand.
 * @param {string} base @param {string} mine @param {string} theirs
 * @param {(what: string, was: string, ours: string, other: string) => string} pick */
function byLine(base, mine, theirs, pick) {
  if (base === mine || base === theirs || mine === theirs) return base === mine ? theirs : mine;
  const lines = base.split("\n");
  const [ours, other] = [mine, theirs].map((text) => stretch(lines, text.split("\n")));
  const [first, second] = ours.start <= other.start ? [ours, other] : [other, ours];
  const applied = (/** @type {string[]} */ all, /** @type {typeof ours} */ { start, end, now }) =>
    all.toSpliced(start, end - start, ...now);
  if (first.end <= second.start && first.start < second.start) return applied(applied(lines, second), first).join("\n");
  const [start, after] = [first.start, lines.length - Math.max(first.end, second.end)];
  const middle = (/** @type {string} */ text) =>
    text
      .split("\n")
      .slice(start, -after || undefined)
      .join("\n");
  const chosen = pick(`The rules, from line ${start + 1}`, middle(base), middle(mine), middle(theirs));
  return chosen === middle(mine) ? mine : theirs;
}

/** The one stretch of `old` that holds all that changed, and what is there `now`.
 * @param {string[]} old @param {string[]} lines */
export function stretch(old, lines) {
  const most = Math.min(old.length, lines.length);
  let [start, after] = [0, 0];
  while (start < most && old[start] === lines[start]) start++;
  while (start + after < most && old.at(-1 - after) === lines.at(-1 - after)) after++;
  return { start, end: old.length - after, now: lines.slice(start, lines.length - after) };
}
