// The player's name, and the seats that this browser holds. Each change reads them afresh, so another tab's are kept.

import { stored } from "./store.js";

/** @typedef {{seat: number, token: string}} Held */
/** @typedef {{id: string, seats: Held[], over?: boolean}} MyTable */

/** Only finished games are ever forgotten unasked. */
const MOST_FINISHED = 100;

export const myName = stored("name", 1, "");

/** Newest first. */
const tables = stored("tables", 1, /** @type {MyTable[]} */ ([]));

export const myTables = tables.get;
export const watchSeats = tables.watch;

/** @param {string} id */
const tableAt = (id) => myTables().find((table) => table.id === id);

/** @param {string} id */
export const seatsAt = (id) => tableAt(id)?.seats ?? [];

/** With no seats, the table is forgotten. @param {string} id @param {Partial<MyTable>} change */
function update(id, change) {
  const table = { id, seats: [], ...tableAt(id), ...change };
  const all = [table, ...myTables().filter((other) => other.id !== id)].filter(({ seats }) => seats.length);
  const tooOld = new Set(all.filter(({ over }) => over).slice(MOST_FINISHED));
  tables.set(all.filter((each) => !tooOld.has(each)));
}

/** Remember these seats, besides any already held at the table. @param {string} id @param {Held[]} seats */
export function holdSeats(id, seats) {
  const others = seatsAt(id).filter((held) => !seats.some(({ seat }) => seat === held.seat));
  update(id, { seats: [...others, ...seats].sort((one, other) => one.seat - other.seat) });
}

/** @param {string} id @param {string | undefined} token */
export const dropSeat = (id, token) => update(id, { seats: seatsAt(id).filter((held) => held.token !== token) });

/** @param {string} id */
export const forgetTable = (id) => update(id, { seats: [] });

/** @param {string} id */
export function markOver(id) {
  if (!tableAt(id)?.over) update(id, { over: true });
}
