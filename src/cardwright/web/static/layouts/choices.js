// A picker for what a move asks for and a layout doesn't draw: cards deep in a pile, a rival's hand, an unknown spot.

import { h } from "../lib/dom.js";
import { counted, worded } from "../lib/words.js";
import { pathOf } from "../table/picker.js";

/** @import { Table } from "../table/table.js" */
/** @import { Tap } from "../table/types.js" */

/** Everything that could be tapped next. @param {Table} table @returns {Tap[]} */
export function nextTaps({ offers, picker, layout }) {
  const taps = new Set(offers.flatMap((offer) => pathOf(offer)[picker.taps.length] ?? []));
  return [...taps].filter((tap) => layout.isLit(tap));
}

/** A spot as a button that says its name. @param {Table} table @param {string} name */
export function namedSpot(table, name) {
  const label = placeName(table, name);
  return h("span.named-spot", table.spot(name, label), label);
}

/** Nothing, if the layout draws all that can be tapped. Otherwise every choice, since the picker may cover the rest.
 * @param {Table} table @param {(tap: Tap) => boolean} isDrawn */
export function choices(table, isDrawn) {
  const taps = nextTaps(table);
  if (taps.every(isDrawn)) return null;
  /** @type {Map<string, Tap[]>} */
  const places = new Map([["", []]]);
  for (const tap of taps) {
    const place = typeof tap === "number" ? whereIs(table, tap) : "";
    places.set(place, [...(places.get(place) ?? []), tap]);
  }
  const group = (/** @type {[string, Tap[]]} */ [place, each]) => [
    place && h("p.caption", null, place),
    each.map((tap) => (typeof tap === "number" ? copyOf(table, tap) : namedSpot(table, tap))),
  ];
  return h(
    "details.offered",
    { open: true, key: `offered:${table.payload.step}:${table.picker.taps}` },
    h("summary", null, counted(taps.length, "choice")),
    h("div.among", null, [...places].map(group)),
  );
}

/** The card may lie on the felt too, and that one keeps its key. @param {Table} table @param {number} id */
function copyOf(table, id) {
  const card = table.find(id)?.card;
  const sketch = table.card(card ?? { id }, card && table.layout.closeUp(card));
  return { ...sketch, props: { ...sketch.props, key: `offered:${id}` } };
}

/** A card that the view doesn't list goes by its move's label. @param {Table} table @param {number} id */
function whereIs(table, id) {
  const zone = table.find(id)?.zone;
  return zone ? zoneName(table, zone) : table.picker.after(id)[0].label;
}

/** @param {Table} table @param {string} name */
function placeName(table, name) {
  const seat = Number(name.match(/^p(\d+)$/)?.[1]);
  if (seat < table.view.players) return table.name(seat);
  return table.view.zones[name] ? zoneName(table, table.zone(name)) : worded(name);
}

/** @param {Table} table @param {{name: string, owner: number | null}} zone */
export function zoneName(table, { name, owner }) {
  if (owner === null) return worded(name);
  return `${owner === table.seat ? "Your" : `${table.name(owner)}'s`} ${worded(name).toLowerCase()}`;
}
