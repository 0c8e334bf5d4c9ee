// What lies on the felt in Monster Fighters: the rivals, the monsters, the quests and your own field.

import { choices } from "/static/layouts/choices.js";
import { h } from "/static/lib/dom.js";
import { capitalised } from "/static/lib/words.js";
import { badged, badges, printed, tile, words } from "./cards.js";
import { quotesFor, span } from "./plan.js";
import { ownThings, rival, worths } from "./players.js";

/** @import { Child } from "/static/lib/dom.js" */
/** @import { Table } from "/static/table/table.js" */
/** @import { CardView, Tap } from "/static/table/types.js" */
/** @import { Details } from "./cards.js" */
/** @import { Plan } from "./plan.js" */
/** @import { Game, Quotes } from "./view.js" */

/** The smallest felt on which cards can be read. A smaller one has tiles. */
const ROOMY = { width: 860, height: 520 };
const FOR_SALE = ["board", "gemstones"];

/** @param {number} count @returns {number[]} 1 to `count` */
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);

/** One drawing of the felt. */
export class Felt {
  /** @param {Table<Game>} table @param {Plan | undefined} plan @param {{isWhole: boolean, toggle: () => void}} zoom Whether the player has asked for the whole table */
  constructor(table, plan, zoom) {
    this.table = table;
    this.plan = plan;
    this.zoom = zoom;
    this.facts = table.view.facts;
    this.me = table.seatsFromMe[0];
    /** @type {Quotes | undefined} */
    this.quotes = plan?.quotes ?? quotesFor(table);
    this.compact = table.felt.clientWidth < ROOMY.width || table.felt.clientHeight < ROOMY.height;
    this.asked = this.compact && !plan ? this.#placeAskedOf() : undefined;
    /** The part that the present decision is about. On a phone it takes the room of the others. */
    this.focus = plan ? (plan.quest ? "buy" : "battle") : zoom.isWhole ? undefined : this.asked;
  }

  draw() {
    const { table, compact, focus, plan } = this;
    const rivals = table.seatsFromMe.slice(1).map((seat) => rival(table, seat, compact));
    const shows = (/** @type {string} */ part) => !compact || !focus || focus === part;
    const middle = () => [
      shows("battle") && this.#monsters(),
      shows("quests") && this.#quests(),
      plan && this.#deal(plan),
      !(compact && focus === "quests") && this.#field(),
    ];
    return h(
      "div.fighters",
      { class: compact ? "compact" : "roomy", "data-focus": focus ?? "none" },
      rivals.length > 0 && h("div.rivals", { style: { "--rivals": rivals.length } }, rivals),
      this.facts.step === "draft" ? this.#draft() : middle(),
      this.asked && h("button.whole", { onclick: this.zoom.toggle }, focus ? "See the whole table" : "See the choices"),
      ownThings(table, this.me, compact),
      !plan && choices(table, (tap) => this.#isDrawn(tap)),
    );
  }

  /** Where a card or a spot lies, among the parts that are drawn to be tapped. @param {Tap} tap */
  #placeOf(tap) {
    if (typeof tap === "string") return tap.startsWith("spot ") ? "quests" : /^p\d+$/.test(tap) ? "players" : undefined;
    const { card, zone } = this.table.find(tap) ?? {};
    if (!card || !zone || card.depth) return undefined;
    if (zone.owner === null)
      return FOR_SALE.includes(zone.name) ? "quests" : { track: "foes", boss: "foes" }[zone.name];
    return zone.owner === this.me && ["field", "dealt"].includes(zone.name) ? zone.name : undefined;
  }

  /** @param {Tap} tap */
  #isDrawn(tap) {
    return this.#placeOf(tap) !== undefined;
  }

  /** "field" or "quests", if all that the player is asked to choose from lies there. */
  #placeAskedOf() {
    const taps = this.table.offers.flatMap(({ cards, spot }) => (spot ? [...cards, spot] : cards));
    const [place, ...others] = new Set(taps.map((tap) => this.#placeOf(tap)));
    return this.facts.step !== "action" && !others.length && (place === "field" || place === "quests")
      ? place
      : undefined;
  }

  /** @param {CardView<Game>} card @param {Details} details */
  #card(card, details) {
    return (this.compact ? tile : badged)(this.table, card, details);
  }

  /** A place in a row: a tile, or a card over its name. @param {CardView<Game> | undefined} card @param {Details} details
   * @param {object} props @param {string} empty What to call it without a card @param {Child} [over] */
  #place(card, details, props, empty, over) {
    const shown = card && this.#card(card, details);
    if (this.compact) return h("div.cell", props, shown ?? h("div.tile.empty", null, words(empty)), over);
    return h("div.place", null, h("div.slot", props, shown, over), h("span.called", null, card ? card.name : empty));
  }

  #draft() {
    const { table } = this;
    const dealt = table.zone(`p${this.me}.dealt`).cards.map((card) => {
      const { text, flavour } = printed(table, card);
      return h("div.candidate", null, table.card(card), h("p", null, h("b", null, flavour), text));
    });
    return h("div.draft", { role: "group", "aria-label": "The characters dealt" }, dealt);
  }

  #monsters() {
    const { table, facts } = this;
    const slots = upTo(facts.slots).map((slot) => table.zone("track").cards.find((each) => each.slot === slot));
    const foes = [...slots, ...table.zone("boss").cards];
    const place = (/** @type {CardView<Game> | undefined} */ card) =>
      this.#place(card, card ? this.#foe(card) : {}, { "data-zone": "track monsters" }, "Empty");
    const goal = facts.monsters_to_win ? h("div.aim", null, `Beat ${facts.monsters_to_win} to win`) : this.#doom();
    const props = { role: "group", "aria-label": "Monsters", style: { "--places": foes.length } };
    return h("div.track", props, foes.map(place), !this.compact && goal);
  }

  /** @param {CardView<Game>} card @returns {Details} */
  #foe(card) {
    const { quotes } = this;
    const power = quotes && (quotes.foes.find(({ id }) => id === card.id)?.power ?? span(quotes.unseen));
    const remembered = card.revealed === false && card.face !== undefined;
    return {
      figures: [power !== undefined && { label: "power", value: power }],
      note: remembered && !this.compact && "face down",
      class: [remembered && "remembered"],
    };
  }

  /** How near the board is to lost. */
  #doom() {
    const { spots, covered } = this.facts;
    const pips = upTo(spots).map((pip) => h("i", { class: pip <= covered.length && "on" }));
    return h(
      "div.doom",
      { class: spots - covered.length <= 2 && "near", "data-zone": "defeated possessed" },
      h("span.pips", { "aria-hidden": true }, pips),
      h("span.lost", null, `${covered.length} of ${spots} spots lost`),
    );
  }

  #quests() {
    const { table, facts, compact } = this;
    const places = upTo(facts.spots).map((spot) => {
      const card = table.zone("board").cards.find((each) => each.spot === spot);
      const dead = facts.covered.includes(spot);
      const name = `spot ${spot}`;
      const props = table.spot(name, `Spot ${spot}, ${card?.name ?? "empty"}${dead ? ", covered by an Amethyst" : ""}`);
      const details = dead ? { class: ["dim"], note: compact && "Covered" } : card && this.#quest(card);
      const inert = dead || table.layout.isLit(name);
      const gem = dead && h("span.amethyst");
      return this.#place(
        card,
        { ...details, inert },
        { ...props, "data-zone": "board" },
        dead ? "Covered" : "Empty",
        gem,
      );
    });
    const { cards, count } = table.zone("gemstones");
    const top = cards.find(({ depth }) => depth === 0);
    const stack = top
      ? { ...this.#quest(top), title: count > 1 && `${top.name}, top of ${count}`, note: !compact && `${count} left` }
      : {};
    const left = ["basic", "unique"].map((key) =>
      h("span", { "data-zone": key }, `${capitalised(key)} deck `, h("b", null, table.zone(key).count), " "),
    );
    return h(
      "div.quests",
      {
        role: "group",
        "aria-label": "Quests",
        style: { "--places": facts.spots + 1, "--rows": Math.ceil(facts.spots / 2) + 1 },
      },
      places,
      this.#place(top, stack, { "data-zone": "gemstones" }, "No gems"),
      h("div.stock", null, compact && !facts.monsters_to_win && this.#doom(), h("div.decks", null, left)),
    );
  }

  /** @param {CardView<Game>} card @returns {Details} */
  #quest(card) {
    const { cost, worth, type } = printed(this.table, card);
    const price = this.quotes?.quests.find(({ id }) => id === card.id)?.cost ?? cost ?? 0;
    return {
      figures: [
        { label: "cost", value: price, printed: cost ?? 0 },
        type !== "hero" && { label: "worth", value: worth ?? 0 },
      ],
    };
  }

  /** What is being bought or fought, and what would come of it. @param {Plan} plan */
  #deal(plan) {
    const { table } = this;
    const card = table.find(plan.target)?.card ?? { id: plan.target };
    const { type, colour, text } = printed(table, card);
    const kind = plan.quest && [colour, type !== "plain" && type].filter(Boolean).join(" ");
    const picture = table.picture(card.face ?? null, { badges: plan.quest && badges(this.#quest(card)) });
    return h(
      "div.deal",
      null,
      h("div.target", { "data-card": card.id, onclick: () => card.face !== undefined && table.zoom(card) }, picture),
      h(
        "div.terms",
        { tabindex: 0, role: "group", "aria-label": plan.quest ? "The purchase" : "The battle" },
        h("p.title", null, card.name ?? "A hidden monster", kind && h("small", null, ` ${kind}`)),
        text && h("p", null, text),
        plan.closing?.outcome && h("p.outcome", null, plan.closing.outcome),
        plan.quest && colour && h("p.tip", null, "Cards of its colour are worth more here."),
      ),
    );
  }

  #field() {
    const { table, compact, focus } = this;
    const { cards } = table.zone(`p${this.me}.field`);
    // With little room, copies share a tile.
    const isShared = compact && !focus && !this.asked;
    const copiesOf = (/** @type {CardView<Game>} */ card) =>
      isShared ? cards.filter((each) => table.layout.alike(each, card)) : [card];
    const shown = cards
      .filter((card) => (copiesOf(card)[0] ?? card) === card)
      .map((card) => {
        const copies = copiesOf(card).length;
        return this.#card(card, { ...this.#held(card), title: copies > 1 && `${copies}× ${card.name}` });
      });
    // The stylesheet takes whichever number of rows gives the largest cards.
    const across = upTo(4).map((rows) => [`--across-${rows}`, Math.ceil(cards.length / rows) || 1]);
    const props = { role: "group", "aria-label": `Field of ${table.name(this.me)}`, "data-zone": `p${this.me}.field` };
    // An event, a beaten monster or an Amethyst, while it takes effect.
    const aside = compact ? [] : table.zone("aside").cards.map((card) => table.card(card));
    return h(
      "div.own-field",
      { ...props, class: shown.length > (focus ? 8 : 4) && "many", style: Object.fromEntries(across) },
      h(
        "div.spread",
        { tabindex: compact ? 0 : null },
        shown.length ? shown : h("span.caption", null, "The field is empty"),
      ),
      aside.length > 0 && h("div.aside", null, aside),
    );
  }

  /** @param {CardView<Game>} card @returns {Details} */
  #held(card) {
    const { table, plan, facts } = this;
    const worth = plan?.worthOf(card.id);
    if (worth !== undefined)
      return { figures: [{ label: "worth", value: worth, printed: printed(table, card).worth ?? 0 }] };
    return {
      ...worths(table, card),
      note: card.just_bought ? "free use" : card.worth === undefined && this.compact && "can't be spent",
      class: [facts.step === "keep" && (facts.chosen ?? []).includes(card.id) && "picked"],
    };
  }
}
