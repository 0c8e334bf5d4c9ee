// One touch, one move. On every page, a press reaches a control only if it was aimed at that control as it now is.
//
// A press was aimed at the page as it stood when the press began, or earlier in two cases: if the page had just changed
// of its own accord, and if the press is the second half of a double tap. A change that the player made slows nothing.

import { isSamePlace, isUnchanged } from "./aim.js";

/** @import { Place, Scene } from "./aim.js" */
/** @typedef {Place & {began: number, scene: Scene, control?: Element, taken?: boolean, ended?: number}} Press */

/** In milliseconds: how long it takes to see a change and hold back; the longest gap in a double tap; and the same
 * where the system calls it one, as it does for someone who has asked it for more time. */
export const TIMES = { reaction: 300, double: 500, slowDouble: 5000 };

const CONTROLS = "button, a[href], input, select, textarea, label, summary, dialog, [role=button], [data-tap]";
/** What may be pressed twice running. Anything else takes a double tap as one. */
const REPEATING = "[data-repeats], input, select, textarea, label, dialog";
/** A busy page may hear of a press this long after it began. */
const MEMORY_MS = 3000;

/** The page just before each recent change that the player didn't make. @type {{until: number, scene: Scene}[]} */
let earlier = [{ until: performance.now(), scene: new Map() }];
/** The press under way, and the one before it that was taken. @type {Press | undefined} */
let press;
/** @type {Press | undefined} */
let previous;
let answeringPlayer = false;
let noted = false;

/** @returns {Scene} */
function scene() {
  const modal = [...document.querySelectorAll("dialog[open]")].at(-1);
  const controls = [...(modal ? [modal] : []), ...(modal ?? document).querySelectorAll(CONTROLS)];
  return new Map(controls.map((each) => [each, { box: each.getBoundingClientRect(), meaning: meaningOf(each) }]));
}

/** @param {Element} control */
const meaningOf = (control) =>
  control.getAttribute("data-meaning") ?? control.getAttribute("aria-label") ?? control.textContent ?? "";

/** Call this before changing what can be pressed. `render` and `Dialog` do. */
export function beforeChange() {
  if (answeringPlayer || noted) return;
  noted = true;
  queueMicrotask(() => (noted = false));
  const now = performance.now();
  earlier = [...earlier.filter(({ until }) => until > now - MEMORY_MS), { until: now, scene: scene() }];
}

/** @param {Press} press @param {Element} control @param {boolean} doubled Whether the system calls it a double click */
function isMeant(press, control, doubled) {
  const aimedAt = [press.scene, earlier.find(({ until }) => until > press.began - TIMES.reaction)?.scene];
  if (previous && press.began - Number(previous.ended) < (doubled ? TIMES.slowDouble : TIMES.double)) {
    if (control === previous.control && !control.matches(REPEATING)) return false;
    if (isSamePlace(previous, press, previous.scene.get(previous.control)?.box)) aimedAt.push(previous.scene);
    // Enter follows the focus, so pressed twice it means one control twice, wherever the focus has been put since.
    if (press.key && press.key === previous.key && control !== previous.control) return false;
  }
  const now = scene();
  return aimedAt.every((then) => !then || isUnchanged(control, press, then, now));
}

/** Whether the press under way may work `control`. Clicks are checked here already; ask before acting on a key.
 * @param {Element | null} control */
export function takesPress(control, doubled = false) {
  if (!press || !control) return true;
  if (press.taken === undefined) {
    press.taken = isMeant(press, control, doubled);
    if (press.taken) {
      previous = Object.assign(press, { control, ended: performance.now() });
      earlier = [];
    }
  }
  return press.taken;
}

/** @param {Event} event */
const controlOf = ({ target }) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @param {Event} event @param {Place} place */
function begin(event, place) {
  press = { ...place, began: event.timeStamp, scene: scene() };
}

/** Forget the press once its click has had time to come. A screen reader's clicks come with no press. */
function release() {
  const released = press;
  setTimeout(() => {
    if (press === released) press = undefined;
  });
}

function answerPlayer() {
  answeringPlayer = true;
  setTimeout(() => (answeringPlayer = false));
}

/** @template {keyof WindowEventMap} Kind @param {Kind} kind @param {(event: WindowEventMap[Kind]) => unknown} listener */
const watch = (kind, listener) => addEventListener(kind, (event) => event.isTrusted && listener(event), true);

watch("pointerdown", (event) => begin(event, { point: { x: event.clientX, y: event.clientY } }));
watch("pointercancel", release);
watch("keyup", release);
watch("input", answerPlayer);

watch("keydown", (event) => {
  answerPlayer();
  if (event.repeat && press?.key === event.key) {
    // A key that is held down is still one press.
    if (press.taken) press.taken = controlOf(event) === press.control && press.control.matches("[data-repeats]");
    return;
  }
  // Whoever has moved the focus themselves is not pressing twice.
  if (event.key !== previous?.key) previous = undefined;
  if (event.key === "Tab" || event.key.startsWith("Arrow")) press = undefined;
  else begin(event, { key: event.key });
  if (event.repeat && press) press.taken = false;
});

// A field takes the focus, and a list drops down, before there is any click.
watch("mousedown", (event) => {
  const control = controlOf(event);
  if (press && control && !isMeant(press, control, event.detail === 2)) event.preventDefault();
});

watch("click", (event) => {
  const taken = takesPress(controlOf(event), event.detail === 2);
  if (!press?.key) release();
  if (taken) return answerPlayer();
  event.preventDefault();
  event.stopImmediatePropagation();
});

// What the player scrolls into view has not moved under them.
watch("scroll", ({ target }) => {
  if (/** @type {ParentNode} */ (target).querySelector(CONTROLS)) earlier = [];
});
