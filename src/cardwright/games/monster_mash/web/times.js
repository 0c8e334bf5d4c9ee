// Who won and by how much, and the dialog that evens out a game.

import { reasonOf } from "/static/lib/api.js";
import { Dialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { RaceSettings } from "/static/lib/race.js";
import { avatar, seatColour } from "/static/table/pieces.js";

/** @import { Link } from "/static/table/link.js" */
/** @import { Table } from "/static/table/table.js" */
/** @typedef {{seat: number, reaction_ms: number, head_start_ms: number}} Mash */

const MOST_SHOWN = 3;

/** @param {Mash} mash */
const counted = (mash) => mash.reaction_ms - mash.head_start_ms;

/** @param {Table} table @param {Mash[]} mashes Quickest first */
export function margin(table, [first, second]) {
  const name = table.name(first.seat);
  return second ? `${name} was first by ${counted(second) - counted(first)} ms` : `Only ${name} mashed`;
}

/** A bar for each time, whose striped end is what a head start took off. @param {Table} table @param {Mash[]} mashes */
export function timeBars(table, mashes) {
  const shown = mashes.slice(0, MOST_SHOWN);
  const longest = Math.max(...shown.map((mash) => mash.reaction_ms));
  const row = (/** @type {Mash} */ { seat, reaction_ms, head_start_ms }) => {
    const style = { width: `${(100 * reaction_ms) / longest}%`, "--off": `${(100 * head_start_ms) / reaction_ms}%` };
    return h(
      "li",
      { style: seatColour(seat) },
      avatar(seat, table.payload.table.seats[seat]),
      h("span.unseen", null, table.name(seat)),
      h("span.track", null, h("span.bar", { style })),
      h("span.ms", null, reaction_ms, head_start_ms > 0 && ` − ${head_start_ms}`, " ms"),
    );
  };
  return h("ol.times", null, shown.map(row));
}

/** @param {Table} table @param {Link} link Whose token to change them with */
export function showHeadStarts(table, link) {
  const names = table.payload.table.seats.map((_, seat) => table.name(seat));
  const settings = new RaceSettings(() => dialog.redraw());
  let problem = "";
  const save = () =>
    link.call("PUT", "race", settings.changes(names.length)).then(
      () => dialog.close(),
      (error) => {
        problem = reasonOf(error);
        dialog.redraw();
      },
    );
  /** @type {Dialog} */
  const dialog = new Dialog("Even out the race", () => [
    settings.fields(names, table.payload.race),
    problem && h("p.problem", { role: "alert" }, problem),
    h("button.button.primary", { onclick: save }, "Save"),
  ]);
  return dialog;
}
