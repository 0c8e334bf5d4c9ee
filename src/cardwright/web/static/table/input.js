// Fingers, mice and keys on the felt.

import { preview } from "./zoom.js";

/** @import { Table } from "./table.js" */

const HOLD_MS = 450;
const SLIP_PX = 10;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let byKeyboard = false;

/** @param {Table} table */
export function listen(table) {
  const { felt } = table;
  const wasHeld = watchHolds(table);
  felt.addEventListener("click", ({ target }) => wasHeld() || activate(table, target));
  felt.addEventListener("pointerover", ({ target }) => preview(table, cardAt(table, target)));
  felt.addEventListener("pointerleave", () => preview(table, undefined));
  felt.addEventListener("contextmenu", (event) => {
    if (!table.layout.enlarges || enlarge(table, event.target)) event.preventDefault();
  });
  new ResizeObserver(() => table.redraw()).observe(felt);
  addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });
  addEventListener("keydown", (event) => {
    byKeyboard = true;
    const elsewhere = document.querySelector("dialog[open]") || event.target instanceof HTMLInputElement;
    if (!table.isShowing || elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (table.layout.key(event) || press(table, event)) event.preventDefault();
  });
}

/** Enlarge a card that a finger rests on. Returns a test of whether the last touch did so. @param {Table} table */
function watchHolds(table) {
  let timer = 0;
  let held = false;
  let start = { x: 0, y: 0 };
  table.felt.addEventListener("pointerdown", ({ target, x, y, pointerType }) => {
    clearTimeout(timer);
    held = false;
    start = { x, y };
    if (pointerType === "mouse" || !table.layout.enlarges) return;
    timer = setTimeout(() => (held = enlarge(table, target)), HOLD_MS);
  });
  addEventListener("pointermove", ({ x, y }) => Math.hypot(x - start.x, y - start.y) > SLIP_PX && clearTimeout(timer));
  for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, () => clearTimeout(timer));
  return () => held;
}

/** @param {Table} table @param {KeyboardEvent} event */
function press(table, { key, target, repeat }) {
  if (key === "Escape") {
    table.cancel();
    return true;
  }
  if (!(target instanceof HTMLElement) || !table.felt.contains(target)) return false;
  if (key in ARROWS) step(table.felt, target, ARROWS[key]);
  else if (key.toLowerCase() === "z") enlarge(table, target);
  else if ((key === "Enter" || key === " ") && target.dataset.tap) repeat || activate(table, target);
  else return false;
  return true;
}

/** @param {EventTarget | null} target @param {string} selector */
const around = (target, selector) =>
  target instanceof Element ? /** @type {HTMLElement | null} */ (target.closest(selector)) : null;

/** @param {Table} table @param {EventTarget | null} target */
function cardAt(table, target) {
  const element = around(target, "[data-card]");
  return element ? table.find(Number(element.dataset.card))?.card : undefined;
}

/** @param {Table} table @param {EventTarget | null} target */
function enlarge(table, target) {
  const card = cardAt(table, target);
  if (card?.face === undefined) return false;
  if (!document.querySelector("dialog[open]")) table.zoom(card);
  return true;
}

/** @param {Table} table @param {EventTarget | null} target */
function activate(table, target) {
  if (!table.isShowing) return;
  if (table.looking) {
    table.looking = false;
    table.redraw();
    if (!enlarge(table, target) && cardAt(table, target)) table.say("You haven't seen that card.");
    return;
  }
  const tapped = around(target, "[data-tap]:is(.lit, .picked)") ?? around(target, "[data-tap]");
  if (tapped) table.tap(JSON.parse(String(tapped.dataset.tap)), cardAt(table, target));
}

/** Move the focus to the nearest card or spot in a direction.
 * @param {HTMLElement} felt @param {HTMLElement} from @param {[number, number]} direction */
function step(felt, from, [dx, dy]) {
  const stops = [.../** @type {NodeListOf<HTMLElement>} */ (felt.querySelectorAll("[data-tap][tabindex]"))];
  if (from === felt) return (stops.find((stop) => stop.tabIndex === 0) ?? stops[0])?.focus();
  const here = from.getBoundingClientRect();
  const ahead = stops.flatMap((stop) => {
    const there = stop.getBoundingClientRect();
    const [x, y] = [there.x - here.x, there.y - here.y];
    const [along, across] = [x * dx + y * dy, Math.abs(x * dy + y * dx)];
    return along > 1 && there.width ? [{ stop, distance: along + 3 * across }] : [];
  });
  ahead.sort((one, other) => one.distance - other.distance)[0]?.stop.focus();
}

/** What each table last offered the keyboard. @type {WeakMap<Table, string>} */
const offered = new WeakMap();

/** At each new decision, put a keyboard's focus on something that can be chosen. @param {Table} table */
export function rescueFocus(table) {
  const decision = `${table.seat} ${table.payload.step} ${table.picker.taps}`;
  if (!byKeyboard || !table.canMove || offered.get(table) === decision) return;
  offered.set(table, decision);
  const focused = document.activeElement;
  const inPlay = focused === document.body || table.felt.contains(focused) || table.tray.contains(focused);
  if (!inPlay || focused?.matches(".lit")) return;
  const next = table.felt.querySelector(".lit") ?? table.tray.querySelector("button:enabled");
  if (next instanceof HTMLElement) next.focus();
}
