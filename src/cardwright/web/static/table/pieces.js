// What layouts put on the felt. They reach these through the table.

import "../lib/card.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { capitalised, counted, worded } from "../lib/words.js";

/** @import { Child, Props } from "../lib/dom.js" */
/** @import { Table } from "./table.js" */
/** @import { AnyGame, CardView, Look, Looks, Sitter, Tap } from "./types.js" */
/** @template {AnyGame} [G=AnyGame] @typedef {{caption?: Child, spot?: string, look?: Looks<G>}} PileLook */
/** @typedef {{score?: Child, status?: Child, extra?: Child, zones?: string[]}} PlateLook */

/** @param {Table} table @param {number | undefined} face @param {Look} look @param {Props} props */
function drawn({ cards }, face, look, props) {
  const style = { "--turn": look.turn ? `${look.turn}deg` : undefined, ...look.style };
  const badges = (look.badges ?? []).map(
    (badge) =>
      badge && h("span.badge", { class: badge.at ?? "top right", style: { "--badge": badge.colour } }, badge.text),
  );
  const sides = { face: face !== undefined && !look.down && cards.url(face), back: cards.url("back") };
  // A button is named by its contents, so that its badges are read out too, and can be used in voice control.
  const spoken = props.role === "button" && h("span.unseen", null, `${props["aria-label"]} `);
  const all = { class: look.class, style, ...sides, ...props, ...(spoken && { "aria-label": null }) };
  return h("cw-card", all, spoken, badges, look.children);
}

/** @param {Table} table @param {number | string | null} which @param {Look} look */
export function picture(table, which, look) {
  const { faces } = table.cards;
  // A designer's set may lack a card that a guide names; then any card will do.
  const named = faces.findIndex(({ name }) => name === which);
  const face = typeof which === "string" ? Math.max(0, named) : which;
  const label = face === null ? "A face-down card" : table.cards.title({ id: -1, face, name: faces[face]?.name });
  return drawn(table, face ?? undefined, look, { role: "img", "aria-label": label });
}

/** @param {Table} table @param {CardView} card @param {Look} look */
export function card(table, card, look) {
  const name = card.face === undefined ? "Face-down card" : capitalised(table.cards.title(card));
  const label = [name, look.label].filter(Boolean).join(", ");
  const props = look.inert ? { role: "img", "aria-label": label } : tappable(table, card.id, label);
  const classes = [look.class, "class" in props && props.class].flat();
  const counters = Object.entries(card.counters ?? {}).map(([kind, count]) => `${count} ${kind}`);
  const badges = [...(look.badges ?? []), counters.length > 0 && { text: counters.join(", "), at: "middle" }];
  const all = { ...props, class: classes, key: `card:${card.id}`, "data-card": card.id };
  return drawn(table, card.face, { ...look, badges }, all);
}

/** @param {Table} table @param {Tap} tap @param {string} label */
function tappable(table, tap, label) {
  const lit = table.canMove && table.layout.isLit(tap);
  const picked = table.layout.isPicked(tap);
  const outcomes = lit ? table.picker.completedBy(tap).flatMap(({ outcome }) => outcome || []) : [];
  return {
    class: [lit && "lit", picked && "picked", table.isHinted(tap) && "hinted"],
    role: "button",
    tabindex: lit || picked ? 0 : -1,
    title: outcomes.join("\n") || null,
    "aria-label": lit ? `${label}, can be chosen` : label,
    "aria-pressed": picked || null,
    "data-tap": JSON.stringify(tap),
    "data-meaning": table.meaningOf(tap, lit),
  };
}

/** @param {Table} table @param {string} name @param {string} label */
export function spot(table, name, label) {
  const props = tappable(table, name, label);
  return { ...props, ...(props.tabindex < 0 && { role: "group", tabindex: null }), "data-spot": name };
}

/** @param {Looks | undefined} looks @param {CardView} card */
const lookOf = (looks, card) => (typeof looks === "function" ? looks(card) : (looks ?? {}));

/** @param {Table} table @param {string} key @param {PileLook} options */
export function pile(table, key, { caption, spot: name, look }) {
  const zone = table.zone(key);
  const label = `${worded(zone.name)}, ${counted(zone.count, "card")}`;
  const props = name ? spot(table, name, label) : { role: "group", "aria-label": label, class: [] };
  // The second card stays drawn, so that the top one has something to land on.
  const shown = zone.cards.filter(({ depth }) => depth === 0 || depth === 1).toReversed();
  const slot = h(
    "div.slot",
    { ...props, class: [props.class, zone.count > 2 && "deep"], "data-zone": key },
    shown.map((each) => card(table, each, { ...lookOf(look, each), inert: Boolean(name) || each.depth === 1 })),
    zone.count > 1 && h("span.badge.bottom.right", { "aria-hidden": true }, zone.count),
  );
  return h("div.pile", null, slot, caption && h("span.caption", null, caption));
}

/** @param {Table} table @param {string} key @param {Looks | undefined} look @param {CardView[]} cards */
export function fan(table, key, look, cards) {
  const { owner, name } = table.zone(key);
  const label = owner === null ? worded(name) : `${worded(name)} of ${table.name(owner)}`;
  const style = { "--covered": Math.max(1, cards.length - 1) };
  const held = cards.map((each) => card(table, each, lookOf(look, each)));
  return h("div.fan", { role: "group", "aria-label": label, "data-zone": key, style }, held);
}

/** @param {Table} table @param {number} seat @param {PlateLook} options */
export function plate(table, seat, { score, status, extra, zones }) {
  const sitter = table.payload.table.seats[seat];
  const acting = !table.payload.over && table.view.to_act.includes(seat);
  const named = spot(table, `p${seat}`, `${table.name(seat)}${acting ? ", to move" : ""}`);
  const props = named.role === "button" ? { ...named, "aria-label": null } : named;
  const won = table.view.winners.includes(seat);
  const you = seat === table.seat && table.links.length === 1 && table.name(seat) !== "You" ? "you" : "";
  const usual =
    sitter.bot && !table.name(seat).toLowerCase().includes(sitter.bot) ? `${sitter.bot} bot` : (sitter.deck ?? you);
  return h(
    "div.plate",
    { ...props, class: [props.class, acting && "acting"], style: seatColour(seat), "data-zone": zones?.join(" ") },
    avatar(seat, sitter, won),
    h(
      "span.who",
      null,
      h("span.name", null, table.name(seat)),
      h("span.status", null, (table.payload.over && !sitter.resigned ? "" : absence(sitter)) || (status ?? usual)),
    ),
    extra,
    score !== undefined && h("span.score", null, score),
  );
}

/** @param {number} seat */
export const seatColour = (seat) => ({ "--seat": `var(--seat-${seat % 8})` });

/** @param {number} seat @param {Sitter} sitter */
export function avatar(seat, { name, bot }, crowned = false) {
  const mark = crowned ? icon("crown") : bot ? icon("bot") : [...(name ?? "?")][0].toUpperCase();
  return h("span.avatar", { style: seatColour(seat), "aria-hidden": true }, mark);
}

/** Why a person isn't playing their own seat, if they aren't. @param {Sitter} sitter */
export function absence({ bot, connected, stand_in, resigned }) {
  if (resigned) return "resigned";
  if (stand_in) return "a bot stands in";
  return bot || connected ? "" : "away";
}
