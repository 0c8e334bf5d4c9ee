// The player's name, and the seats that this browser holds.

import { stored } from "./store.js";

/** @typedef {{seat: number, token: string}} Held */

const MOST_TABLES = 100;

export const myName = stored("name", 1, "");

/** Newest first. */
const tables = stored("tables", 1, /** @type {{id: string, seats: Held[]}[]} */ ([]));

export const myTables = tables.get;

/** @param {string} id */
export const seatsAt = (id) => myTables().find((table) => table.id === id)?.seats ?? [];

/** Remember these seats at a table; with none, forget the table. @param {string} id @param {Held[]} seats */
export function holdSeats(id, seats) {
  const others = myTables().filter((table) => table.id !== id);
  tables.set(seats.length ? [{ id, seats }, ...others].slice(0, MOST_TABLES) : others);
}
