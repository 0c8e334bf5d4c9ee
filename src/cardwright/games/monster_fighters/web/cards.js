// A card with its present numbers. A large screen shows the card and badges; a phone shows a tile, in words.

import { h } from "/static/lib/dom.js";
import { capitalised } from "/static/lib/words.js";

/** @import { Child } from "/static/lib/dom.js" */
/** @import { Table } from "/static/table/table.js" */
/** @import { Badge, CardView } from "/static/table/types.js" */
/** @import { Game } from "./view.js" */

/** A number and what it is. With `printed`, it shows whether the number has been changed for the better.
 * @typedef {{label: "cost" | "worth" | "battle" | "power", value: number | string, printed?: number}} Figure */
/** @typedef {{figures?: (Figure | false)[], note?: string | false, title?: string | false, class?: (string | false)[], inert?: boolean}} Details */

const COLOURS = { cost: "#7a4d00", worth: "#173f6b", battle: "#173f6b", power: "#a3211a" };
const CORNERS = { cost: "top left", worth: "top right", battle: "bottom", power: "bottom" };
const BETTER = "#1d6b45";
const WORSE = "#a3211a";

/** A card's printed columns; none if it is hidden. @param {Table<Game>} table @param {CardView<Game>} card */
export const printed = (table, card) => (card.face === undefined ? {} : table.columns(card.face));

/** @param {Figure} figure */
function colourOf({ label, value, printed }) {
  if (printed === undefined || value === printed) return COLOURS[label];
  return Number(value) > printed === (label !== "cost") ? BETTER : WORSE;
}

/** @param {Details} details */
const figuresOf = ({ figures = [] }) => figures.flatMap((figure) => figure || []);

/** Cost and worth lie over the printed numbers, which say what they are. The rest carry their own label.
 * @param {Details} details @returns {(Badge | false)[]} */
export function badges(details) {
  const figures = figuresOf(details).map((figure) => {
    const at = CORNERS[figure.label];
    return { text: at === "bottom" ? `${figure.label} ${figure.value}` : figure.value, at, colour: colourOf(figure) };
  });
  return [...figures, details.note ? { text: details.note, at: "middle" } : false];
}

/** @param {Table<Game>} table @param {CardView<Game>} card @param {Details} details */
export function badged(table, card, details) {
  const label = figuresOf(details).map(({ label, value }) => `${label} ${value}`);
  return table.card(card, {
    class: details.class,
    inert: details.inert,
    badges: badges(details),
    label: label.join(", "),
  });
}

/** @param {Table<Game>} table @param {CardView<Game>} card @param {Details} details */
export function tile(table, card, details) {
  const { type, colour, text } = printed(table, card);
  const { props } = table.card(card, { class: [...(details.class ?? []), !text && "bare"], inert: details.inert });
  const figure = (/** @type {Figure} */ each) =>
    h("span.figure", null, `${each.label} `, h("b", { style: { "--figure": colourOf(each) } }, each.value), " ");
  const name = details.title || (card.name ?? "Hidden");
  const isLit = !details.inert && table.canMove && table.layout.isLit(card.id);
  return h(
    "div.tile",
    { ...props, face: null, back: null, ...(details.inert && { role: "group" }), style: stripe(colour) },
    thumbnail(table, card),
    words(name, [figuresOf(details).map(figure), details.note], summary(type, text, colour)),
    isLit && h("span.unseen", null, ", can be chosen"),
  );
}

/** @param {Table<Game>} table @param {CardView<Game>} card */
const thumbnail = (table, card) => h("span.thumb", { "aria-hidden": true }, table.picture(card.face ?? null));

/** What matters most comes first, since a small tile shows only the start.
 * @param {string} type @param {string | null} text @param {string | null} colour */
const summary = (type, text, colour) => [
  text && !["plain", "monster"].includes(type) && h("i", null, `${capitalised(type)}: `),
  text,
  colour && h("i", null, text ? ` (${colour})` : capitalised(colour)),
];

/** A tile's lines. The stylesheet shows as many as there is room for.
 * @param {string} name @param {Child} [figures] @param {Child} [says] */
export function words(name, figures, says) {
  return h(
    "span.words",
    null,
    h("span.title", { style: { "--letters": name.length } }, name, " "),
    h("span.figures", null, figures),
    h("span.says", null, says),
  );
}

/** A card's colours, down the edge of its tile. @param {string | null | undefined} colour Such as "red/blue" */
function stripe(colour) {
  const [first, second = first] = colour?.split("/").map((name) => `var(--hue-${name}, ${name})`) ?? [];
  return { "--first": first, "--second": second };
}
