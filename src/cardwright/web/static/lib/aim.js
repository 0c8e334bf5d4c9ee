// Whether a press landed on what it was aimed at. This is only geometry; `presses.js` applies it to the page.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** The controls that can be pressed at one moment, back to front. @typedef {Map<unknown, {box: Box, meaning: string}>} Scene */
/** A finger or mouse has a `point`, and a keyboard a `key`. @typedef {{point?: Point, key?: string}} Place */

/** How far apart the two halves of a double tap may land. */
const WOBBLE_PX = 48;

/** @param {Box} box @param {Point} point */
const holds = (box, { x, y }) => x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

/** @param {Point} one @param {Point} other */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/** @param {Scene} scene @param {Point} point */
const frontmost = (scene, point) => [...scene].findLast(([, { box }]) => holds(box, point))?.[0];

/** Whether a press on `control` would have done the same in the scene `then` as it does `now`.
 * @param {unknown} control @param {Place} place @param {Scene} then @param {Scene} now */
export function isUnchanged(control, { point }, then, now) {
  const [was, is] = [then.get(control), now.get(control)];
  if (!was || !is || was.meaning !== is.meaning) return was === is;
  if (!point) return true;
  // A finger can hit a control from just outside its box, as on the corner of a turned card.
  const inPlace = holds(was.box, point) || apart(was.box, is.box) < 2;
  return inPlace && frontmost(then, point) === frontmost(now, point);
}

/** Whether two presses were of one key, or at much the same point.
 * @param {Place} first @param {Place} second @param {Box} [box] The control that the first one hit */
export function isSamePlace(first, second, box) {
  if (!first.point || !second.point) return first.key === second.key;
  return apart(first.point, second.point) <= WOBBLE_PX || (box !== undefined && holds(box, second.point));
}
