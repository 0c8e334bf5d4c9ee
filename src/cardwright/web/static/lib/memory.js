// The seats that this page's player holds. The server lists them; these keep the page's copy in step.

import { asPlayer, changeMe, me } from "./player.js";

/** @import { Held, MyTable } from "./player.js" */

/** @param {string} id */
const tableAt = (id) => me.tables.find((table) => table.id === id);

/** @param {string} id */
export const seatsAt = (id) => tableAt(id)?.seats ?? [];

/** With no seats, the table is dropped. @param {string} id @param {Partial<MyTable>} change */
function update(id, change) {
  const table = { id, seats: [], ...tableAt(id), ...change };
  changeMe({ tables: [table, ...me.tables.filter((other) => other.id !== id)].filter(({ seats }) => seats.length) });
}

/** Take a seat as this page's player. Throws a Refusal. @param {string} id @param {object} body */
export async function takeSeat(id, body) {
  /** @type {Held} */
  const held = await asPlayer(`/api/tables/${id}/seats`, { body });
  const others = seatsAt(id).filter(({ seat }) => seat !== held.seat);
  update(id, { seats: [...others, held].sort((one, other) => one.seat - other.seat) });
  return held;
}

/** @param {string} id @param {string | undefined} token */
export const dropSeat = (id, token) => update(id, { seats: seatsAt(id).filter((held) => held.token !== token) });

/** Take a finished game off the player's list. @param {string} id */
export const forgetTable = async (id) => changeMe(await asPlayer(`/api/me/tables/${id}`, { method: "DELETE" }));
