// The players: your own plate and piles, each rival's, and a closer look at a rival's field.

import { Dialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { icon } from "/static/lib/icons.js";
import { counted } from "/static/lib/words.js";
import { badged, badges, printed } from "./cards.js";

/** @import { Child } from "/static/lib/dom.js" */
/** @import { Table } from "/static/table/table.js" */
/** @import { CardView } from "/static/table/types.js" */
/** @import { Details } from "./cards.js" */
/** @import { Game } from "./view.js" */

/** How many fit across the felt, on the rivals' cards, without overlapping. */
const MOST_BADGES = 21;

/** A field card's worth, and its worth in battle where that differs. @param {Table<Game>} table @param {CardView<Game>} card @returns {Details} */
export function worths(table, card) {
  const { worth, buying_worth: buying } = card;
  if (worth === undefined || buying === undefined) return {};
  return {
    figures: [
      { label: "worth", value: buying, printed: printed(table, card).worth ?? 0 },
      worth !== buying && { label: "battle", value: worth, printed: buying },
    ],
  };
}

/** @param {Table<Game>} table @param {number} seat */
function standing(table, seat) {
  const { facts } = table.view;
  const [level, buying, worth, edge] = /** @type {const} */ (["level", "buying_worth", "worth", "edge"]).map(
    (key) => facts[`p${seat}.${key}`],
  );
  return {
    level: facts.monsters_to_win ? `${level}/${facts.monsters_to_win}` : level,
    buying,
    total: worth + edge,
    battle: edge ? `${worth}${edge > 0 ? "+" : "−"}${Math.abs(edge)}` : worth,
  };
}

/** @param {Table<Game>} table @param {number} seat @param {string[]} zones @param {"full" | "short" | "least"} room */
function plate(table, seat, zones, room) {
  const { level, buying, battle, total } = standing(table, seat);
  const sums = room === "least" ? `battle ${total}` : `buy ${buying} · battle ${battle}`;
  const status = `${room === "full" ? "Level" : "Lv"} ${level} · ${sums}`;
  const token =
    table.view.facts[`p${seat}.token`] &&
    h("span.token", { role: "img", "aria-label": "Token unused", title: "Token unused" }, room !== "least" && "+1");
  return table.plate(seat, { status, extra: token, zones: zones.map((zone) => `p${seat}.${zone}`) });
}

/** @param {Table<Game>} table @param {number} seat */
function hero(table, seat) {
  const [card] = table.zone(`p${seat}.hero`).cards;
  return h("div.slot", null, card && table.card(card, { label: `the hero of ${table.name(seat)}` }));
}

/** The hero, and the included character, whose cards are in the game too. @param {Table<Game>} table @param {number} seat */
function company(table, seat) {
  const included = table.view.facts[`p${seat}.included`];
  return [table.zone(`p${seat}.hero`).cards[0]?.name, included].filter(Boolean).join(" with ");
}

/** @param {Table<Game>} table @param {number} seat @param {boolean} compact */
export function ownThings(table, seat, compact) {
  const pile = (/** @type {string} */ name, /** @type {string} */ key) =>
    h(
      "div.own-pile",
      { class: name.toLowerCase(), "data-zone": key },
      table.pile(key),
      h("span.called", null, name, " ", h("b", null, table.zone(key).count)),
    );
  return h(
    "div.own",
    null,
    h("div.own-pile.hero", null, hero(table, seat), h("span.called", null, "Hero")),
    h(
      "div.who-is",
      null,
      plate(table, seat, ["tucked"], compact ? "short" : "full"),
      h("span.company", null, company(table, seat)),
    ),
    pile("Deck", `p${seat}.deck`),
    pile("Discard", `p${seat}.discard`),
  );
}

/** On a phone a rival is only a plate, which opens their field. @param {Table<Game>} table @param {number} seat @param {boolean} compact */
export function rival(table, seat, compact) {
  const label = `See the field of ${table.name(seat)}`;
  const see = h("button.look-closer", { onclick: () => spreadOut(table, seat), "aria-label": label }, icon("zoom"));
  const zones = ["deck", "tucked", "dealt", ...(compact ? ["field", "discard", "hero"] : [])];
  const named = plate(table, seat, zones, table.view.players < 3 ? "full" : compact ? "least" : "short");
  if (compact) return h("div.rival", null, named, !table.layout.isLit(`p${seat}`) && see);
  const { cards } = table.zone(`p${seat}.field`);
  const props = { role: "group", "aria-label": `Field of ${table.name(seat)}`, "data-zone": `p${seat}.field` };
  const hasRoom = cards.length * (table.view.players - 1) <= MOST_BADGES;
  const held = cards.map((card) =>
    badged(table, card, hasRoom ? { figures: worths(table, card).figures?.slice(0, 1) } : {}),
  );
  return h(
    "div.rival",
    null,
    h("div.who-is", null, named, see),
    h(
      "div.theirs",
      null,
      hero(table, seat),
      h("div.fan", { ...props, style: { "--covered": Math.max(1, cards.length - 1) } }, held),
      table.pile(`p${seat}.discard`),
    ),
  );
}

/** A rival's field and hero, large enough to read. @param {Table<Game>} table @param {number} seat */
function spreadOut(table, seat) {
  const [field, heroes, deck, discard] = ["field", "hero", "deck", "discard"].map((zone) =>
    table.zone(`p${seat}.${zone}`),
  );
  const { level, buying, battle } = standing(table, seat);
  const summary = [
    company(table, seat),
    `Level ${level}`,
    field.count ? `${counted(field.count, "card")}, worth ${buying} to buy and ${battle} in battle` : "An empty field",
    `${deck.count} in the deck`,
  ];
  /** @param {string} label @param {CardView<Game>[]} cards @returns {Child} */
  const row = (label, cards) =>
    cards.length > 0 && [
      h("h3", null, label),
      cards.map((card) => table.picture(card.face ?? null, { badges: badges(worths(table, card)) })),
    ];
  const rows = [row("Field", field.cards), row("Hero", heroes.cards), row("Discard", discard.cards)];
  const draw = () => [
    h("p.muted", null, summary.filter(Boolean).join(" · ")),
    h("div.cards", { role: "group", "aria-label": "Their cards", tabindex: 0 }, rows),
  ];
  new Dialog(`Field of ${table.name(seat)}`, draw, { class: "rival-field wide" });
}
