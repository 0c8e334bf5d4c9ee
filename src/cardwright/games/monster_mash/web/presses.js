// A small child leans on the screen. Phones send no click after a long press, so this stands in for it.

/** @import { Table } from "/static/table/table.js" */

const SLOW_MS = 350;
// A click, where one does follow, comes well within this.
const CLICK_MS = 100;

/** Take a slow press on anything lit as a tap, if the game hasn't moved on meanwhile. @param {Table} table */
export function takeSlowPresses(table) {
  const { felt } = table;
  /** @type {Map<number, {tap: string, step: number, began: number}>} */
  const presses = new Map();
  let waiting = 0;
  felt.addEventListener("pointerdown", ({ target, pointerId, pointerType, timeStamp }) => {
    const tap = target instanceof Element && target.closest(".lit")?.getAttribute("data-tap");
    if (tap && pointerType !== "mouse") presses.set(pointerId, { tap, step: table.payload.step, began: timeStamp });
    else presses.delete(pointerId);
  });
  felt.addEventListener("pointerup", ({ pointerId, timeStamp }) => {
    const press = presses.get(pointerId);
    presses.delete(pointerId);
    if (!press || timeStamp - press.began < SLOW_MS) return;
    waiting = setTimeout(() => press.step === table.payload.step && table.tap(JSON.parse(press.tap)), CLICK_MS);
  });
  felt.addEventListener("click", () => clearTimeout(waiting));
}
