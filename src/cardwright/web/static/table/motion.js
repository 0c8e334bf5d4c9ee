// Things glide from where they were to where they are: measure, redraw, measure again, animate the difference.

import { keyed } from "../lib/dom.js";

/** @import { View } from "./types.js" */

const GLIDE = "glide";
const EASE = "cubic-bezier(.3, .7, .2, 1)";

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Run `redraw`, and animate every keyed element under `root` that it moved. A card that comes from a place
 * where it wasn't drawn, or goes to one, flies from or to the element marked with that zone's `data-zone`.
 * @param {HTMLElement} root
 * @param {() => void} redraw
 * @param {{from: View | undefined, to: View, ms: number}} change
 */
export function glide(root, redraw, { from, to, ms }) {
  if (!from || !ms || isCalm() || document.hidden) return redraw();
  const before = new Map([...keyed(root)].map(([key, element]) => [key, { element, box: boxOf(element) }]));
  redraw();
  const after = keyed(root);
  for (const element of after.values()) {
    for (const running of element.getAnimations()) if (running.id === GLIDE) running.cancel();
  }
  const flights = [...after].flatMap(([key, element]) => {
    if (element.parentElement?.closest("[data-key]")) return [];
    const start = before.get(key)?.box ?? anchor(root, zoneOf(key, from, to));
    return [{ element, start, end: boxOf(element), known: before.has(key) }];
  });
  for (const { element, start, end, known } of flights) {
    if (!start?.width || !end.width) {
      if (!known) element.animate({ opacity: [0, 1] }, ms / 2);
    } else if (Math.hypot(start.x - end.x, start.y - end.y, start.width - end.width) > 1) {
      const frames = { transform: [shift(end, start), "none"], ...(far(start, end) && { zIndex: [30, 30] }) };
      element.animate(frames, { id: GLIDE, duration: ms, easing: EASE });
    }
  }
  for (const [key, { element, box }] of before) {
    if (after.has(key) || element.localName !== "cw-card") continue;
    const goal = zoneOf(key, to, from);
    // One that has only been buried in its pile hasn't gone anywhere.
    if (goal !== zoneOf(key, from, to)) depart(element, box, anchor(root, goal), ms);
  }
}

/** Where a card is in `view`. One deep in a pile isn't listed, so it is in a pile that holds more than in `other`.
 * @param {string} key @param {View} view @param {View} other */
function zoneOf(key, view, other) {
  const zones = Object.entries(view.zones);
  const holds = (/** @type {View["zones"][string]} */ zone) => zone.cards.some((card) => `card:${card.id}` === key);
  const listed = zones.find(([, zone]) => holds(zone));
  if (listed || !key.startsWith("card:")) return listed?.[0];
  const owner = Object.values(other.zones).find(holds)?.owner;
  const fuller = zones.filter(([name, zone]) => zone.pile && zone.count > other.zones[name].count);
  return (fuller.find(([, zone]) => zone.owner === owner) ?? fuller[0])?.[0];
}

/** A card-shaped box in the middle of a zone's element. @param {HTMLElement} root @param {string} [zone] */
function anchor(root, zone) {
  const element = zone && root.querySelector(`[data-zone~="${CSS.escape(zone)}"]`);
  if (!element) return undefined;
  const { x, y, width, height } = boxOf(element);
  const across = Math.min(width, height / 1.4);
  return new DOMRect(x + (width - across) / 2, y + (height - across * 1.4) / 2, across, across * 1.4);
}

/** Let a likeness of a card that is no longer drawn fly off and fade.
 * @param {Element} card @param {DOMRect} box @param {DOMRect | undefined} target @param {number} ms */
function depart(card, box, target, ms) {
  if (!box.width) return;
  const ghost = document.createElement("cw-card");
  for (const name of ["face", "back"]) {
    if (card.hasAttribute(name)) ghost.setAttribute(name, String(card.getAttribute(name)));
  }
  ghost.className = "ghost";
  ghost.style.cssText = `left: ${box.x}px; top: ${box.y}px; --card: ${box.width}px`;
  document.body.append(ghost);
  const frames = { transform: ["none", target?.width ? shift(box, target) : "scale(.8)"], opacity: [1, 1, 0] };
  ghost.animate(frames, { duration: ms * 1.2, easing: "ease-in-out" }).onfinish = () => ghost.remove();
}

/** @param {Element} element */
const boxOf = (element) => element.getBoundingClientRect();

/** @param {DOMRect} one @param {DOMRect} other */
const far = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) > one.width * 0.7;

/** The transform that makes something at `box` appear at `target`. @param {DOMRect} box @param {DOMRect} target */
function shift(box, target) {
  const x = target.x + target.width / 2 - box.x - box.width / 2;
  const y = target.y + target.height / 2 - box.y - box.height / 2;
  return `translate(${x}px, ${y}px) scale(${target.width / box.width}, ${target.height / box.height})`;
}

/** Resolves with `performance.now()` once the cards under `root` are on the glass. @param {Element} root */
export async function painted(root) {
  const cards = /** @type {NodeListOf<import("../lib/card.js").CardElement>} */ (root.querySelectorAll("cw-card"));
  await Promise.all([...cards].map((card) => card.ready()));
  await new Promise(requestAnimationFrame);
  // A frame's callbacks run before it is painted, and the next task after.
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now();
}
