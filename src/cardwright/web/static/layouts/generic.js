// A table for any game, made from nothing but its zones, facts and offers. See docs/web-client.md.

import { h } from "../lib/dom.js";
import { worded } from "../lib/words.js";
import { Layout } from "../table/layout.js";
import { avatar } from "../table/pieces.js";
import { choices, namedSpot, nextTaps, zoneName } from "./choices.js";
import { factsAndScore, factsOf, marker, remarksOn } from "./facts.js";
import { Fit } from "./fit.js";
import { guide } from "./guide.js";

/** @import { CardView, Look, Offer, Payload, Tap, ZoneView } from "../table/types.js" */

const SHORT_PX = 420;
const SEAT_PX = 88;
// With less felt than this, a card's text can't be read where it lies.
const READABLE_PX = 700;
// How much felt each card of a line needs, for a finger to tell it from the next.
const FINGER_PX = 36;
const BACKS_BESIDE_FACES = 2;
// These take no room until a card is seen there, since a deck may be dealt out whole and nothing ever destroyed.
const SELDOM_USED = new Set(["deck", "destroyed"]);
/** Left and right of the other places. @type {Record<string, number>} */
const ORDER = { deck: -1, destroyed: 1 };

/** Where each seat's card lies in a trick, in card widths from its middle, from this seat round to the left.
 * @type {Record<number, string[]>} */
const AROUND = {
  2: ["0 0.73", "0 -0.73"],
  3: ["0 0.73", "-0.6 -0.73", "0.6 -0.73"],
  4: ["0 0.73", "-1.1 0", "0 -0.73", "1.1 0"],
};

export default class Generic extends Layout {
  styles = new URL("generic.css", import.meta.url);

  #fit = new Fit();
  /** What each shared spread has turned out to be. It keeps its place once it is empty. @type {Map<string, "trick" | "row">} */
  #spreads = new Map();
  /** The shared piles that have a place on the felt. @type {Set<string>} */
  #piles = new Set();

  /** @param {Payload | undefined} _previous */
  updated(_previous) {
    for (const [key, { pile, cards, name }] of this.#zones(null)) {
      if (pile && (cards.length || !SELDOM_USED.has(name))) this.#piles.add(key);
      if (pile || (!cards.length && this.#spreads.has(key))) continue;
      const isTrick = cards.length ? cards.every(({ by }) => typeof by === "number") : name === "trick";
      this.#spreads.set(key, isTrick ? "trick" : "row");
    }
  }

  draw() {
    const { table } = this;
    const [me, ...rivals] = table.seatsFromMe;
    const flank = this.#flank;
    const sides = {
      west: rivals.slice(0, flank).toReversed(),
      north: rivals.slice(flank, rivals.length - flank),
      east: rivals.slice(rivals.length - flank),
    };
    const seated = Object.entries(sides).map(([side, seats]) =>
      h(
        "div.rivals",
        { class: side, style: { "--seats": Math.min(seats.length, this.#abreast) } },
        seats.map((seat) => this.#seat(seat)),
      ),
    );
    queueMicrotask(() => this.#fit.to(table.felt));
    return [
      h(
        "div.generic",
        { class: [rivals.length === 1 && "duel", this.#zones(null).every(([key]) => !this.#isLaid(key)) && "facing"] },
        seated,
        this.#middle(),
        h("div.mine", null, this.#seat(me), this.#hand(me)),
      ),
      choices(table, (tap) => this.#isDrawn(tap)),
    ];
  }

  /** How a card looks on the felt. Whatever the game says of it, besides its face, is a note on it.
   * @param {CardView} card @returns {Look} */
  look(card) {
    const remarks = remarksOn(card, (seat) => this.table.payload.table.seats[seat]?.name ?? String(seat));
    return remarks.length ? { label: remarks.join(", "), children: note(remarks) } : {};
  }

  /** @param {CardView} card */
  closeUp(card) {
    return this.look(card);
  }

  /** A card with text is shown large before it is used, where it lies too small to read. @param {Offer} offer */
  confirms(offer) {
    const { table } = this;
    const face = table.find(offer.cards[0])?.card.face;
    const unread = face !== undefined && Boolean(table.columns(face).text) && table.felt.clientWidth < READABLE_PX;
    return super.confirms(offer) || (unread && offer.cards.length === 1 && !offer.spot);
  }

  guide() {
    return guide(this.table);
  }

  /** How many rivals fit side by side. */
  get #abreast() {
    return Math.max(1, Math.floor(this.table.felt.clientWidth / SEAT_PX));
  }

  /** How many rivals sit on each side. On a phone, a shared row needs the whole width. */
  get #flank() {
    const rivals = this.table.view.players - 1;
    if (rivals < 3) return 0;
    const hasRow = [...this.#spreads.values()].includes("row");
    if (this.table.felt.clientWidth < READABLE_PX && hasRow) return 0;
    return rivals - 2 > Math.min(this.#abreast, this.table.felt.clientHeight < SHORT_PX ? rivals : 3) ? 2 : 1;
  }

  /** @param {number | null} owner */
  #zones(owner) {
    const order = (/** @type {ZoneView} */ { name }) => (Object.hasOwn(ORDER, name) ? ORDER[name] : 0);
    return Object.entries(this.table.view.zones)
      .filter(([, zone]) => zone.owner === owner)
      .sort(([, one], [, other]) => order(one) - order(other));
  }

  /** The zone that a seat holds. If this seat has no "hand", its first spread takes that place. @param {number} seat */
  #handOf(seat) {
    const spreads = this.#zones(seat).filter(([, zone]) => !zone.pile);
    const first = seat === this.table.seatsFromMe[0] ? spreads[0] : undefined;
    return (spreads.find(([, zone]) => zone.name === "hand") ?? first)?.[0];
  }

  /** Whether a tap has a place on the felt that is large enough for it. @param {Tap} tap */
  #isDrawn(tap) {
    if (typeof tap === "string") return true;
    const { table } = this;
    const found = table.find(tap);
    if (!found) return false;
    const { owner, name, pile, count } = found.zone;
    const key = owner === null ? name : `p${owner}.${name}`;
    if (this.isLit(key)) return false;
    if (pile) return !found.card.depth;
    if (owner === null || owner === table.seatsFromMe[0]) return true;
    const room = table.view.players === 2 ? 7 : table.felt.clientWidth < READABLE_PX ? 0 : 4;
    return name !== "hand" && count <= room;
  }

  /** Whether a shared zone has a place in the middle. @param {string} key */
  #isLaid(key) {
    return this.#piles.has(key) || this.#spreads.has(key) || this.isLit(key);
  }

  #middle() {
    const { table } = this;
    const zones = this.#zones(null).filter(([key]) => this.#isLaid(key));
    const isPlace = (/** @type {string} */ spot) => /^p\d+$/.test(spot) || table.view.zones[spot];
    const loose = nextTaps(table).flatMap((tap) => (typeof tap === "string" && !isPlace(tap) ? tap : []));
    return h(
      "div.middle",
      null,
      zones.map(([key, zone]) => (this.#spreads.get(key) === "trick" ? this.#trick(key, zone) : this.#zone(key, zone))),
      h(
        "div.facts",
        null,
        factsOf(table.view, null).map(marker),
        loose.map((spot) => namedSpot(table, spot)),
      ),
    );
  }

  /** Each card lies toward its player if that is plain to see, and otherwise in the order played.
   * @param {string} key @param {ZoneView} zone */
  #trick(key, zone) {
    const { table } = this;
    const { players } = table.view;
    const oneEach = new Set(zone.cards.map(({ by }) => by)).size === zone.count;
    const around = oneEach && (players < 4 || this.#flank > 0) && AROUND[players];
    const played = (/** @type {CardView} */ card) => {
      const look = this.look(card);
      const [x, y] = around ? around[table.seatsFromMe.indexOf(card.by)].split(" ") : [];
      return table.card(card, {
        label: [`played by ${table.name(card.by)}`, look.label].filter(Boolean).join(", "),
        style: { "--x": x, "--y": y },
        children: [look.children, avatar(card.by, table.payload.table.seats[card.by])],
        inert: this.isLit(key),
      });
    };
    return h("div.trick", this.#place(key, zone, around && "around"), zone.cards.map(played));
  }

  /** A plate, its numbers, and what lies before it. A rival's hand lies there too. @param {number} seat */
  #seat(seat) {
    const { table } = this;
    const isMine = seat === table.seatsFromMe[0];
    const isOut = table.view.facts[`p${seat}.out`] === true;
    const hand = this.#handOf(seat);
    const markers = factsAndScore(table.view, seat).filter(([name]) => !(isOut && name === "out"));
    const zones = this.#zones(seat);
    const laid = zones.filter(
      ([key, zone]) => key !== hand && (zone.count || (isMine && zone.pile) || this.isLit(key)),
    );
    return h(
      "div.seat",
      { class: isOut && "out" },
      h(
        "div.player",
        null,
        table.plate(seat, { status: isOut ? "Out" : undefined, zones: zones.map(([key]) => key) }),
        markers.length > 0 && h("div.markers", null, markers.map(marker)),
      ),
      h(
        "div.laid",
        null,
        !isMine && hand && this.#held(hand),
        laid.map(([key, zone]) => this.#zone(key, zone)),
      ),
    );
  }

  /** A rival's hand: backs close together with a count, and wider apart once a face is known. @param {string} key */
  #held(key) {
    const { table } = this;
    const zone = table.zone(key);
    if (!zone.count && !this.isLit(key)) return null;
    const known = zone.cards.filter(({ face }) => face !== undefined).length;
    const shown = byFace(zone.cards).slice(known ? -known - BACKS_BESIDE_FACES : 0);
    return h(
      "div.held",
      this.#place(key, zone, known > 0 && "known"),
      table.fan(key, this.#looks(key), shown),
      zone.count > 1 && h("span.badge.bottom.right", null, zone.count),
    );
  }

  /** @param {number} seat */
  #hand(seat) {
    const { table } = this;
    const key = this.#handOf(seat);
    if (!key) return null;
    const zone = table.zone(key);
    const isLive = (/** @type {CardView} */ { id }) => this.isLit(id) || this.isPicked(id);
    const choosing = zone.cards.some(isLive);
    const look = (/** @type {CardView} */ card) => ({
      ...this.#looks(key)(card),
      class: choosing && !isLive(card) && "dim",
    });
    const caption = zone.name !== "hand" && h("div.caption", null, worded(zone.name));
    return h("div.hand", this.#place(key, zone), this.#lines(key, byFace(zone.cards), look), caption);
  }

  /** @param {string} key @param {ZoneView} zone */
  #zone(key, zone) {
    const caption = worded(zone.name);
    const look = this.#looks(key);
    if (zone.pile) {
      const turned = this.table.view.facts["face down"];
      const down = Array.isArray(turned) && turned.includes(key);
      const spot = this.isLit(key) ? key : undefined;
      const pile = this.table.pile(key, { caption, look: (card) => ({ ...look(card), down }), spot });
      return zone.name === "destroyed" ? h("div.aside", null, pile) : pile;
    }
    const cards = zone.count ? this.#lines(key, zone.cards, look) : h("div.slot");
    return h("div.spread", this.#place(key, zone), cards, h("span.caption", null, caption));
  }

  /** Cards side by side, in as few even lines as leave room for a finger.
   * @param {string} key @param {CardView[]} cards @param {(card: CardView) => Look} look */
  #lines(key, cards, look) {
    const { table } = this;
    const lines = Math.max(1, Math.ceil(cards.length / Math.max(1, table.felt.clientWidth / FINGER_PX - 1)));
    const each = Math.ceil(cards.length / lines);
    return Array.from({ length: lines }, (_, line) =>
      table.fan(key, look, cards.slice(line * each, (line + 1) * each)),
    );
  }

  /** While a zone is the thing to tap, its cards leave taps to it. @param {string} key */
  #looks(key) {
    const inert = this.isLit(key);
    return (/** @type {CardView} */ card) => ({ ...this.look(card), inert });
  }

  /** Props for the element that holds a spread. @param {string} key @param {ZoneView} zone @param {unknown} [kind] */
  #place(key, zone, kind) {
    const spot = this.isLit(key) ? this.table.spot(key, zoneName(this.table, zone)) : { class: [] };
    return { ...spot, class: [spot.class, kind], style: { "--count": zone.count } };
  }
}

/** @param {CardView[]} cards */
const byFace = (cards) => cards.toSorted((one, other) => (one.face ?? -1) - (other.face ?? -1));

/** A card too small for its remarks shows only that it has some. @param {string[]} remarks */
const note = (remarks) =>
  h(
    "span.remarks",
    { "aria-hidden": true },
    h(
      "span",
      { class: remarks.length > 2 && "long" },
      remarks.map((remark) => h("span", null, remark)),
    ),
  );
