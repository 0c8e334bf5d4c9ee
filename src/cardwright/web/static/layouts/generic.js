// A table for any game, made from nothing but its zones, facts and offers.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { worded } from "../lib/words.js";
import { Layout } from "../table/layout.js";

/** @import { CardView, GuideStep, Look, ZoneView } from "../table/types.js" */

// On a narrow screen, a longer hand lies in two rows.
const LONGEST_ROW = 8;
const UNBADGED = new Set(["id", "face", "name", "depth", "by"]);

export default class Generic extends Layout {
  styles = new URL("generic.css", import.meta.url);

  draw() {
    const [me, ...rivals] = this.table.seatsFromMe;
    const flanked = rivals.length >= 3;
    const sides = {
      west: flanked ? rivals.slice(0, 1) : [],
      north: flanked ? rivals.slice(1, -1) : rivals,
      east: flanked ? rivals.slice(-1) : [],
    };
    const fronts = Object.entries({ ...sides, south: [me] }).map(([side, seats]) =>
      h(
        "div.front",
        { class: side },
        seats.map((seat) => this.#front(seat)),
      ),
    );
    const common = this.#zones(null).filter(([, zone]) => !isTrick(zone) && (zone.pile || zone.count > 0));
    const shared = common.map(([key, zone]) => this.#zone(key, zone, worded(zone.name)));
    return h(
      "div.generic",
      { class: [flanked && "flanked", rivals.length > 3 && "crowded"] },
      Object.entries(sides).map(([side, seats]) =>
        h(
          "div.rivals",
          { class: side },
          seats.map((seat) => this.#rival(seat)),
        ),
      ),
      h("div.middle", { class: shared.length > 0 && "laid" }, fronts, h("div.shared", null, shared)),
      h(
        "div.facts",
        null,
        this.#facts("").map((fact) => h("span.fact", null, fact)),
        this.#otherSpots(),
      ),
      h("div.mine", null, this.#hand(me), h("div.home", null, this.#plate(me), this.#piles(me))),
    );
  }

  /** A move whose card is nowhere to be seen is a button. */
  buttons() {
    const { table } = this;
    const unseen = table.offers.filter(({ cards }) => cards.some((id) => !table.find(id)));
    return [...super.buttons(), ...unseen.map((offer) => table.buttonFor(offer))];
  }

  /** @returns {GuideStep[]} */
  guide() {
    const { table } = this;
    const [a, b, c] = [0.2, 0.5, 0.95].map((part) => Math.floor(part * table.cards.faces.length));
    const text = document.body.dataset.blurb ?? "";
    return [
      {
        title: "The idea",
        text,
        picture: [table.picture(null, { turn: -8 }), table.picture(a), table.picture(c, { turn: 8 })],
      },
      {
        title: "Tap what glows",
        text: "The line below the table says what to do. Cards that you may play glow gold.",
        picture: [
          table.picture(a, { class: "dim" }),
          table.picture(b, { class: "lit" }),
          table.picture(c, { class: "dim" }),
        ],
      },
      {
        title: "Ask why",
        text: "Tap a card that doesn't glow to see it large, and to learn why it can't be played.",
        picture: [table.picture(c, { class: "dim" }), icon("help")],
      },
      {
        title: "Stuck?",
        text: "Hint marks in pink the move that the best bot would make.",
        picture: [icon("hint"), table.picture(b, { class: "hinted" })],
      },
    ];
  }

  /** @param {number | null} owner */
  #zones(owner) {
    return Object.entries(this.table.view.zones).filter(([, zone]) => zone.owner === owner);
  }

  /** The zone that a seat holds: the one called "hand", or else its first spread. @param {number} seat */
  #handOf(seat) {
    const spreads = this.#zones(seat).filter(([, zone]) => !zone.pile);
    return (spreads.find(([, zone]) => zone.name === "hand") ?? spreads[0])?.[0];
  }

  /** @param {string} key */
  #sorted(key) {
    return this.table.zone(key).cards.toSorted((one, other) => (one.face ?? -1) - (other.face ?? -1));
  }

  /** @param {number} seat */
  #hand(seat) {
    const { table } = this;
    const key = this.#handOf(seat);
    if (!key) return null;
    const cards = this.#sorted(key);
    const choosing = table.offers.length > 0 && table.seat === seat;
    const playable = (/** @type {CardView} */ { id }) => this.isLit(id) || this.isPicked(id);
    const look = (/** @type {CardView} */ card) => ({
      ...this.#look(card),
      class: choosing && !playable(card) ? "dim" : "",
    });
    const narrow = table.felt.clientWidth < 560 && cards.length > LONGEST_ROW;
    const half = Math.ceil(cards.length / 2);
    const rows = narrow ? [cards.slice(0, half), cards.slice(half)] : [cards];
    return h(
      "div.hand",
      null,
      rows.map((row) => table.fan(key, look, row)),
    );
  }

  /** @param {number} seat */
  #rival(seat) {
    const key = this.#handOf(seat);
    const count = key && this.table.zone(key).count;
    const fan = key && this.table.fan(key, (card) => this.#look(card), this.#sorted(key));
    const open = key && this.table.zone(key).cards.every(({ face }) => face !== undefined);
    const held =
      key &&
      h("div.held", { class: open && "open" }, fan, Number(count) > 1 && h("span.badge.bottom.right", null, count));
    return h("div.rival", null, this.#plate(seat), held, this.#piles(seat));
  }

  /** @param {number} seat */
  #plate(seat) {
    const status = this.#facts(`p${seat}.`).join(" · ") || undefined;
    return this.table.plate(seat, { score: this.table.view.scores[seat], status });
  }

  /** @param {number} seat */
  #piles(seat) {
    const piles = this.#zones(seat).filter(([, zone]) => zone.pile);
    return h(
      "div.piles",
      null,
      piles.map(([key, zone]) => this.#zone(key, zone, worded(zone.name))),
    );
  }

  /** A seat's other spreads, and its cards in a trick, lie before it, toward the middle. @param {number} seat */
  #front(seat) {
    const hand = this.#handOf(seat);
    const spreads = this.#zones(seat).filter(([key, zone]) => !zone.pile && key !== hand && zone.count > 0);
    const tricks = this.#zones(null).filter(([, zone]) => isTrick(zone));
    const played = tricks.flatMap(([, zone]) => zone.cards.filter(({ by }) => by === seat));
    return [
      spreads.map(([key, zone]) => this.#zone(key, zone, worded(zone.name))),
      played.map((card) => this.table.card(card, this.#look(card))),
    ];
  }

  /** @param {string} key @param {ZoneView} zone @param {string} caption */
  #zone(key, zone, caption) {
    const { table } = this;
    const look = (/** @type {CardView} */ card) => this.#look(card);
    const searched = zone.cards.some(({ id, depth }) => depth && table.offers.some(({ cards }) => cards.includes(id)));
    if (zone.pile && !searched) {
      return table.pile(key, { caption, look, spot: table.offers.some(({ spot }) => spot === key) ? key : undefined });
    }
    return h("div.spread", null, table.fan(key, look), caption && h("span.caption", null, caption));
  }

  /** Whatever else the game says of a card is its badge. @param {CardView} card @returns {Look} */
  #look(card) {
    const facts = describe(Object.entries(card).filter(([name]) => !UNBADGED.has(name)));
    const text = [...(typeof card.by === "number" ? [this.table.name(card.by)] : []), ...facts].join(", ");
    return text ? { label: text, badges: [{ text, at: "bottom" }] } : {};
  }

  /** @param {string} prefix "p1." for a seat's facts, or "" for the table's */
  #facts(prefix) {
    const facts = Object.entries(this.table.view.facts).filter(([key]) => (key.match(/^p\d+\./)?.[0] ?? "") === prefix);
    return describe(facts.map(([key, value]) => [key.slice(prefix.length), value]));
  }

  /** A spot that is neither a seat nor a pile appears while it can be tapped. */
  #otherSpots() {
    const { table } = this;
    const spots = new Set(table.offers.map(({ spot }) => spot));
    const loose = [...spots].filter((spot) => spot && !/^p\d+$/.test(spot) && !table.zone(spot)?.pile);
    return loose
      .filter((spot) => this.isLit(spot) || this.isPicked(spot))
      .map((spot) => {
        const zone = table.zone(spot);
        const label = zone && zone.owner !== null ? `${table.name(zone.owner)}: ${zone.name}` : worded(spot);
        return h("span.place", table.spot(spot, label), label);
      });
  }
}

/** Whether each card of a spread says which seat played it. @param {ZoneView} zone */
function isTrick({ pile, cards }) {
  return !pile && cards.length > 0 && cards.every(({ by }) => typeof by === "number");
}

/** Simple facts in words. One that is false, empty or not simple is left out. @param {[string, unknown][]} facts */
function describe(facts) {
  return facts.flatMap(([name, value]) => {
    if (value === true) return worded(name);
    return typeof value === "number" || (typeof value === "string" && value) ? `${worded(name)}: ${value}` : [];
  });
}
