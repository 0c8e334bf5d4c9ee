// Who won and by how much, and the dialog that evens out a game.

import { reasonOf } from "/static/lib/api.js";
import { Dialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { avatar, seatColour } from "/static/table/pieces.js";

/** @import { Link } from "/static/table/link.js" */
/** @import { Table } from "/static/table/table.js" */
/** @typedef {{seat: number, reaction_ms: number, head_start_ms: number}} Mash */

const MOST_SHOWN = 3;
const LONGEST_HEAD_START_MS = 3000;
const WINDOWS = { Quick: 1500, Usual: 2500, Long: 4000, "Very long": 6000 };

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
  const { head_starts, window_ms } = structuredClone(table.payload.race);
  const chosen = { head_starts, window_ms };
  let problem = "";
  const slider = (/** @type {Dialog} */ dialog, /** @type {number} */ seat) =>
    h(
      "label.head-start",
      null,
      avatar(seat, table.payload.table.seats[seat]),
      h("span.name", null, table.name(seat)),
      h("input", {
        type: "range",
        max: LONGEST_HEAD_START_MS,
        step: 50,
        value: String(head_starts[seat]),
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
          head_starts[seat] = target.valueAsNumber;
          dialog.redraw();
        },
      }),
      h("span.ms", { "aria-hidden": true }, `${head_starts[seat]} ms`),
    );
  const length = (/** @type {[string, number]} */ [name, ms]) =>
    h("option", { value: String(ms), selected: ms === chosen.window_ms }, `${name}: ${ms / 1000} seconds`);
  const choose = (/** @type {{target: HTMLSelectElement}} */ { target }) => (chosen.window_ms = Number(target.value));
  const save = (/** @type {Dialog} */ dialog) =>
    link.call("PUT", "race", chosen).then(
      () => dialog.close(),
      (error) => {
        problem = reasonOf(error);
        dialog.redraw();
      },
    );
  const draw = (/** @type {Dialog} */ dialog) => [
    h("p.muted", null, "A head start comes off a player's time, and everyone sees it. Try 700 ms for a young child."),
    [...head_starts.keys()].map((seat) => slider(dialog, seat)),
    h(
      "label.field",
      null,
      "Time to look at each card",
      h("select", { onchange: choose }, Object.entries(WINDOWS).map(length)),
    ),
    problem && h("p.problem", { role: "alert" }, problem),
    h("button.button.primary", { onclick: () => save(dialog) }, "Save"),
  ];
  return new Dialog("Head starts", draw, { class: "head-starts" });
}
