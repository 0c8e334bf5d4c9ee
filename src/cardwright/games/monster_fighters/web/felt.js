// What lies on the felt in Monster Fighters: the rivals, the monsters, the quests and your own field.

import { Dialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { icon } from "/static/lib/icons.js";
import { counted } from "/static/lib/words.js";

/** @import { Child } from "/static/lib/dom.js" */
/** @import { Table } from "/static/table/table.js" */
/** @import { Badge, CardView } from "/static/table/types.js" */
/** @import { Plan, Quotes } from "./plan.js" */

const COST = "#7a4d00";
const WORTH = "#173f6b";
const BETTER = "#1d6b45";
const POWER = "#a3211a";
const AMETHYST = "#6a2fa8";

/** @param {number} count @returns {number[]} 1 to `count` */
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** @param {Table} table @param {CardView} card */
const printed = (table, card) => table.columns(Number(card.face));

/** @param {Table} table @param {Plan | undefined} plan */
export function felt(table, plan) {
  const [me, ...rivals] = table.seatsFromMe;
  const drafting = table.view.facts.step === "draft";
  return h(
    "div.fighters",
    { class: [rivals.length > 1 && "crowded", plan && "planning"] },
    h(
      "div.rivals",
      null,
      rivals.map((seat) => rival(table, seat)),
    ),
    drafting ? draft(table, me) : h("div.middle", null, monsters(table), quests(table)),
    !drafting && ownField(table, me, plan),
    ownThings(table, me),
  );
}

/** @param {Table} table @param {number} seat */
function draft(table, seat) {
  const dealt = table.zone(`p${seat}.dealt`).cards.map((card) => {
    const { text, flavour } = card.face === undefined ? { text: "", flavour: "" } : printed(table, card);
    return h("div.candidate", null, table.card(card), h("p", null, h("b", null, flavour), text));
  });
  return h("div.draft", { role: "group", "aria-label": "The characters dealt" }, dealt);
}

/** @param {Child} piece @param {Child} caption @param {string | false} [kind] */
const labelled = (piece, caption, kind) => h("div.place", { class: kind }, piece, h("span.called", null, caption));

/** @param {Table} table */
function monsters(table) {
  const { facts } = table.view;
  const slots = upTo(facts.slots).map((slot) => {
    const card = table.zone("track").cards.find((each) => each.slot === slot);
    return labelled(
      h("div.slot", { "data-zone": "track" }, card && monster(table, card)),
      card && (card.name ?? "Unseen"),
    );
  });
  const [boss] = table.zone("boss").cards;
  const power = facts[`p${table.seat}.boss_power`] ?? facts.boss_power;
  const badges = [{ text: power, colour: POWER }];
  return h(
    "div.track",
    { role: "group", "aria-label": "Monsters", style: { "--places": facts.slots + 2 } },
    slots,
    boss && labelled(table.card(boss, { badges, label: `power ${power}` }), "Boss", "boss"),
    boss ? doom(table, power) : h("div.aim", { "data-zone": "monsters" }, `Beat ${facts.monsters_to_win} to win`),
  );
}

/** @param {Table} table @param {CardView} card */
function monster(table, card) {
  /** @type {Quotes | undefined} */
  const quotes = table.view.facts.quotes;
  const quote = quotes?.foes.find(({ id }) => id === card.id);
  const remembered = !card.revealed && card.face !== undefined;
  const power = quote && (quote.power ?? quotes?.unseen.join("–"));
  return table.card(card, {
    class: [remembered && "remembered"],
    label: [remembered && "face down", quote && `power ${power} against you`].filter(Boolean).join(", "),
    badges: [
      quote && { text: power, colour: POWER },
      remembered && { text: icon("eye"), at: "bottom left" },
      card.revealed && !quote && { text: "+5", at: "bottom left", colour: POWER },
    ],
  });
}

/** How near the board is to lost. @param {Table} table @param {number} power */
function doom(table, power) {
  const { spots, covered } = table.view.facts;
  const pips = upTo(spots).map((pip) => h("i", { class: pip <= covered.length && "on" }));
  return h(
    "div.doom",
    { class: spots - covered.length <= 2 && "near", "data-zone": "defeated possessed monsters" },
    h("span.boss-power", null, "Boss ", h("b", null, power)),
    h("span.pips", { "aria-hidden": true }, pips),
    h("span.lost", null, `${covered.length} of ${spots} spots lost`),
  );
}

/** @param {Table} table */
function quests(table) {
  const { spots, covered } = table.view.facts;
  const places = upTo(spots).map((spot) => {
    const card = table.zone("board").cards.find((each) => each.spot === spot);
    const dead = covered.includes(spot);
    const props = table.spot(`spot ${spot}`, `Spot ${spot}${dead ? ", covered by an Amethyst" : ""}`);
    const inert = dead || table.layout.isLit(`spot ${spot}`);
    const slot = h(
      "div.slot",
      { ...props, "data-zone": "board" },
      card && table.card(card, { ...forSale(table, card), inert, ...(dead && { class: "dim", badges: [] }) }),
      dead && h("span.amethyst"),
    );
    return labelled(slot, dead ? "Lost" : card?.name);
  });
  const gems = table.pile("gemstones", { look: (card) => (card.depth === 0 ? forSale(table, card) : {}) });
  const left = ["basic", "unique"].map((key) =>
    h("span", { "data-zone": key }, h("b", null, table.zone(key).count), ` ${key}`),
  );
  return h(
    "div.quests",
    { role: "group", "aria-label": "Quests", style: { "--places": spots + 1 } },
    places,
    labelled(gems, table.zone("gemstones").cards[0]?.name ?? "Gems"),
    h("div.stock", null, left),
  );
}

/** @param {Table} table @param {CardView} card @returns {{badges: Badge[], label: string}} */
function forSale(table, card) {
  /** @type {Quotes | undefined} */
  const quotes = table.view.facts.quotes;
  const columns = printed(table, card);
  const [listed, worth] = [columns.cost ?? 0, columns.worth ?? 0];
  const cost = quotes?.quests.find(({ id }) => id === card.id)?.cost ?? listed;
  const badges = [
    { text: cost, at: "top left", colour: cost < listed ? BETTER : COST },
    { text: worth, colour: WORTH },
  ];
  return { badges: badges.slice(0, columns.type === "hero" ? 1 : 2), label: `costs ${cost}, worth ${worth}` };
}

/** @param {Table} table @param {CardView} card @param {Plan} [plan] @param {Badge | false} [more] */
function held(table, card, plan, more) {
  const { type, worth: listed } = printed(table, card);
  const worth = plan?.quotes.cards.includes(card.id) ? plan.worthOf(card.id) : (listed ?? 0);
  const colour = worth > (listed ?? 0) ? BETTER : worth < listed ? POWER : WORTH;
  const spendable = type !== "hero" && type !== "amethyst";
  return table.card(card, {
    class: [table.view.facts.step === "keep" && table.view.facts.chosen.includes(card.id) && "picked"],
    label: spendable ? `worth ${worth}` : "",
    badges: [spendable && { text: worth, colour }, type === "amethyst" && { text: "◆", colour: AMETHYST }, more],
  });
}

/** The cards of the discard that an effect offers. @param {Table} table @param {number} seat */
function offeredDiscards(table, seat) {
  const offered = table.offers.flatMap(({ cards }) => cards);
  return table.zone(`p${seat}.discard`).cards.filter(({ id }) => offered.includes(id));
}

/** The field; or, while an effect chooses from the discard, that.
 * @param {Table} table @param {number} seat @param {Plan | undefined} plan */
function ownField(table, seat, plan) {
  const discards = offeredDiscards(table, seat);
  const { cards } = table.zone(`p${seat}.field`);
  const field = discards.length && !cards.some(({ id }) => table.layout.isLit(id)) ? [] : cards;
  const count = field.length + discards.length;
  const shown = [
    ...field.map((card) => held(table, card, plan, card.just_bought && { text: "free use", at: "bottom" })),
    ...discards.map((card) => held(table, card, undefined, { text: "discard", at: "bottom" })),
  ];
  // An event, a beaten monster or an Amethyst, while it takes effect.
  const aside = table.zone("aside").cards.map((card) => table.card(card));
  // The stylesheet takes whichever number of rows gives the largest cards.
  const style = Object.fromEntries(upTo(4).map((rows) => [`--across-${rows}`, Math.ceil(count / rows) || 1]));
  const label = `Field of ${table.name(seat)}`;
  const props = { role: "group", "aria-label": label, "data-zone": `p${seat}.field`, style };
  return h(
    "div.own-field",
    props,
    h("div.spread", null, count ? shown : h("span.caption", null, "The field is empty")),
    h("div.aside", null, aside),
  );
}

/** @param {Table} table @param {number} seat @param {string[]} zones */
function plate(table, seat, zones) {
  const fact = (/** @type {string} */ key) => table.view.facts[`p${seat}.${key}`];
  const goal = table.view.facts.monsters_to_win;
  const status = `${seat === table.seatsFromMe[0] ? "Level" : "Lv"} ${fact("level")}${goal ? `/${goal}` : ""} · worth ${fact("worth")}`;
  const token =
    fact("token") && h("span.token", { role: "img", "aria-label": "Token unused", title: "Token unused" }, "+1");
  return table.plate(seat, { status, extra: token, zones: zones.map((zone) => `p${seat}.${zone}`) });
}

/** @param {Table} table @param {number} seat */
function hero(table, seat) {
  const [card] = table.zone(`p${seat}.hero`).cards;
  return h("div.slot", null, card && table.card(card, { label: `the hero of ${table.name(seat)}` }));
}

/** The included character, whose cards are in the game too. @param {Table} table @param {number} seat */
function company(table, seat) {
  const included = table.view.facts[`p${seat}.included`];
  return [table.zone(`p${seat}.hero`).cards[0]?.name, included].filter(Boolean).join(" with ");
}

/** @param {Table} table @param {number} seat */
function ownThings(table, seat) {
  const discard = offeredDiscards(table, seat).length ? h("div.slot") : table.pile(`p${seat}.discard`);
  return h(
    "div.own",
    null,
    labelled(hero(table, seat), "Hero"),
    h("div.who-is", null, plate(table, seat, ["tucked"]), h("span.company", null, company(table, seat))),
    labelled(table.pile(`p${seat}.deck`), "Deck"),
    labelled(discard, "Discard"),
  );
}

/** @param {Table} table @param {number} seat */
function rival(table, seat) {
  const { cards } = table.zone(`p${seat}.field`);
  const props = {
    role: "group",
    "aria-label": `Field of ${table.name(seat)}`,
    "data-zone": `p${seat}.field`,
    style: { "--covered": Math.max(1, cards.length - 1) },
  };
  const cast = company(table, seat);
  return h(
    "div.rival",
    null,
    hero(table, seat),
    h(
      "div.who-is",
      null,
      plate(table, seat, ["deck", "tucked", "dealt"]),
      h("span.company", null, cast && `${cast} · deck ${table.zone(`p${seat}.deck`).count}`),
    ),
    h(
      "div.fan",
      props,
      cards.map((card) => held(table, card)),
    ),
    h(
      "button.look-closer",
      { onclick: () => spreadOut(table, seat), "aria-label": `See the field of ${table.name(seat)}` },
      icon("zoom"),
      "See",
    ),
    table.pile(`p${seat}.discard`),
  );
}

/** A rival's field and hero, large enough to read. @param {Table} table @param {number} seat */
function spreadOut(table, seat) {
  const [field, heroes] = ["field", "hero"].map((zone) => table.zone(`p${seat}.${zone}`).cards);
  const fact = (/** @type {string} */ key) => table.view.facts[`p${seat}.${key}`];
  const summary = [
    company(table, seat),
    `Level ${fact("level")}`,
    field.length ? `${counted(field.length, "card")} worth ${fact("worth")}` : "An empty field",
    `${table.zone(`p${seat}.deck`).count} in the deck`,
  ];
  const cards = [...field, ...heroes].map((card) => table.picture(card.face ?? null));
  const draw = () => [
    h("p.muted", null, summary.filter(Boolean).join(" · ")),
    h("div.cards", { role: "group", "aria-label": "The field, then the hero", tabindex: 0 }, cards),
  ];
  new Dialog(`Field of ${table.name(seat)}`, draw, { class: "rival-field wide" });
}
