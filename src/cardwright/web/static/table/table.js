import { confirmed } from "../lib/dialog.js";
import { render } from "../lib/dom.js";
import { takesPress } from "../lib/presses.js";
import { capitalised, listed } from "../lib/words.js";
import { listen, rescueFocus } from "./input.js";
import { glide, painted } from "./motion.js";
import { announce, say, showFault } from "./notices.js";
import { Picker, pathOf } from "./picker.js";
import * as pieces from "./pieces.js";
import { verdict } from "./results.js";
import { tray } from "./tray.js";
import { preview, zoom } from "./zoom.js";

/** @import { CardSet } from "./cardset.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Link } from "./link.js" */
/** @import { AnyGame, Button, CardView, Look, Looks, Offer, Payload, Tap } from "./types.js" */

/**
 * Whoever feeds the table: a live session or a replay.
 * @typedef {object} Host
 * @property {Link[]} links
 * @property {number} [side] The seat to draw nearest, if not the payload's own.
 * @property {boolean} ready Whether a move could be sent now.
 * @property {(moves: string[]) => Promise<boolean>} play
 * @property {() => Promise<void>} [takeBack] Goes back to the start of the last move.
 * @property {() => {prompt: string, buttons: Button[]} | undefined} aside What to show in place of the layout's prompt.
 */

/** The felt and the tray below it. It draws payloads through a layout, and turns taps into moves.
 * @template {AnyGame} [G=AnyGame] */
export class Table {
  picker = new Picker();
  /** @type {Offer | undefined} */
  hint;
  /** Whether the next tap on a card only enlarges it. */
  looking = false;
  say = say;
  announce = announce;

  /** @type {Payload<G> | undefined} */
  #payload;
  /** Aborted when the decision on screen gives way to another. */
  #decision = new AbortController();
  /** @type {Map<Tap, string>} */
  #meanings = new Map();

  /** @param {{felt: HTMLElement, tray: HTMLElement}} places @param {CardSet} cards @param {typeof Layout} Kind @param {Host} host */
  constructor(places, cards, Kind, host) {
    this.felt = places.felt;
    this.tray = places.tray;
    this.cards = cards;
    this.host = host;
    this.layout = new Kind(this);
    listen(this);
  }

  get payload() {
    if (!this.#payload) throw new Error("The table has nothing to show yet.");
    return this.#payload;
  }

  get isShowing() {
    return this.#payload !== undefined;
  }

  get view() {
    return this.payload.view;
  }

  get offers() {
    return this.payload.offers;
  }

  get events() {
    return this.payload.events;
  }

  get seat() {
    return this.payload.table.seat;
  }

  get links() {
    return this.host.links;
  }

  get canMove() {
    return this.host.ready && this.offers.length > 0;
  }

  get seatsFromMe() {
    const { players } = this.view;
    return Array.from({ length: players }, (_, ahead) => ((this.host.side ?? this.seat ?? 0) + ahead) % players);
  }

  /** @param {number} seat */
  name(seat) {
    return this.payload.table.seats[seat].name ?? `Seat ${seat + 1}`;
  }

  /** @param {string} key */
  zone(key) {
    const { zones } = this.view;
    if (Object.hasOwn(zones, key)) return zones[key];
    throw new Error(`There is no zone called ${key}. Choose from ${listed(Object.keys(zones))}.`);
  }

  /** @param {number} id */
  find(id) {
    for (const zone of Object.values(this.view.zones)) {
      const card = zone.cards.find((each) => each.id === id);
      if (card) return { card, zone };
    }
    return undefined;
  }

  /** @param {number} face */
  columns(face) {
    return this.cards.faces[face];
  }

  /** @param {CardView} card @param {Look} look */
  card(card, look = {}) {
    return pieces.card(this, card, look);
  }

  /** @param {number | string | null} face @param {Look} look */
  picture(face, look = {}) {
    return pieces.picture(this, face, look);
  }

  /** @param {string} key @param {pieces.PileLook<G>} options */
  pile(key, options = {}) {
    return pieces.pile(this, key, options);
  }

  /** @param {string} key @param {Looks<G>} [look] @param {CardView[]} cards The zone's cards, in the order to draw them */
  fan(key, look, cards = this.zone(key).cards) {
    return pieces.fan(this, key, look, cards);
  }

  /** @param {number} seat @param {pieces.PlateLook} options */
  plate(seat, options = {}) {
    return pieces.plate(this, seat, options);
  }

  /** @param {string} name @param {string} label */
  spot(name, label) {
    return pieces.spot(this, name, label);
  }

  /** @param {CardView} card */
  zoom(card, note = "") {
    zoom(this, card, note);
  }

  painted() {
    return painted(this.felt);
  }

  preload() {
    return this.cards.preload();
  }

  /** @param {Payload<G>} payload */
  show(payload) {
    const previous = this.#payload;
    this.#payload = payload;
    const samePrompt = previous?.step === payload.step && previous.table.seat === this.seat;
    if (!samePrompt || previous.offers.length !== payload.offers.length) {
      this.picker = new Picker(payload.offers, (one, other) => this.#alike(one, other));
      // A lesson offers only its own moves, and marks the way to them.
      this.hint = payload.lesson?.step ? payload.offers[0] : undefined;
      this.#decision.abort();
      this.#decision = new AbortController();
    }
    this.#draw(previous?.view, () => this.layout.updated(previous));
  }

  /** Take everything off the screen, as before a hand-over. */
  clear() {
    this.#payload = undefined;
    this.#meanings.clear();
    this.#decision.abort();
    render(this.felt);
    render(this.tray);
    preview(this, undefined);
  }

  redraw() {
    if (this.#payload) this.#draw(this.view);
  }

  /** @param {Payload["view"] | undefined} from @param {() => void} [first] */
  #draw(from, first) {
    const redraw = () => {
      render(this.tray, tray(this));
      render(this.felt, this.layout.draw());
    };
    try {
      first?.();
      glide(this.felt, redraw, { from, to: this.view, ms: this.layout.glideMs });
    } catch (error) {
      showFault(this.felt, error);
      reportError(error);
    }
    this.felt.classList.toggle("looking", this.looking);
    this.felt.dataset.step = String(this.payload.step);
    rescueFocus(this);
  }

  /** Send moves, each after the one before shows, but ask first about any that carries a warning.
   * @param {string[]} moves */
  async play(...moves) {
    for (const move of moves) {
      const offer = this.isShowing ? this.offers.find((each) => each.move === move) : undefined;
      if (offer?.warning && !(await this.goesAhead(offer))) return false;
      if (!(await this.host.play([move]))) return false;
    }
    return true;
  }

  /** Ask whether to make a move in spite of its warning. @param {{label: string, warning: string}} move */
  async goesAhead({ label, warning }) {
    const { signal } = this.#decision;
    const yes = await confirmed(`${label}?`, warning, "Do it anyway", signal);
    if (!yes && !signal.aborted) this.cancel();
    return yes;
  }

  /** @param {Tap} tap @param {CardView} [card] The card under the finger, even if it leaves taps to a spot */
  tap(tap, card) {
    const control = this.felt.querySelector(`[data-tap="${CSS.escape(JSON.stringify(tap))}"]`);
    if (!takesPress(control) || this.layout.tap(tap)) return;
    const { picker } = this;
    const between = this.offers.length > 0 && this.links.every((link) => link.online);
    // A tap that comes while the last move is still on its way is dropped.
    if (!this.canMove) return between ? undefined : this.#explain(card);
    if (picker.taps.includes(tap) && !picker.after(tap).length) {
      picker.taps = picker.taps.slice(0, picker.taps.indexOf(tap));
      return this.redraw();
    }
    if (!picker.push(tap)) return this.#explain(card);
    const [only, ...others] = picker.complete;
    if (only && !others.length && !picker.continues && !this.layout.confirms(only)) this.play(only.move);
    else this.redraw();
  }

  cancel() {
    this.picker.taps = [];
    this.looking = false;
    this.redraw();
  }

  /** What a tap would do, for telling when that changes. Going dark while a move is sent is no change.
   * @param {Tap} tap @param {boolean} lit */
  meaningOf(tap, lit) {
    if (this.host.ready) {
      this.#meanings.set(tap, lit ? [this.seat, ...this.picker.after(tap).map(({ label }) => label)].join() : "");
    }
    return this.#meanings.get(tap) ?? "";
  }

  /** Whether this is the next tap of the hinted move. @param {Tap} tap */
  isHinted(tap) {
    const isNext = this.hint !== undefined && pathOf(this.hint)[this.picker.taps.length] === tap;
    return this.canMove && (isNext || this.layout.isHinted(tap));
  }

  usualPrompt() {
    const { picker, view } = this;
    if (this.payload.over) return verdict(this);
    if (!this.offers.length) return `Waiting for ${listed(view.to_act.map((seat) => this.name(seat)))}…`;
    if (!picker.taps.length || !picker.continues) return view.prompt;
    const first = typeof picker.taps[0] === "number" && this.find(picker.taps[0])?.card;
    return capitalised(`${first ? `${this.cards.title(first)}: ` : ""}now tap something that is lit.`);
  }

  /** @returns {Button[]} */
  usualButtons() {
    if (this.picker.taps.length) return [{ label: "Cancel", act: () => this.cancel() }];
    const alone = this.offers.length === 1;
    return this.picker.complete.map((offer) => ({ ...this.buttonFor(offer), primary: alone }));
  }

  /** @param {Offer} offer @returns {Button} */
  buttonFor(offer) {
    const { label, outcome, move } = offer;
    return {
      label,
      note: outcome,
      act: () => this.play(move),
      disabled: !this.canMove,
      hinted: move === this.hint?.move,
    };
  }

  /** Say why a tap did nothing, and show the card if there is one to see. @param {CardView | undefined} card */
  #explain(card) {
    const live = this.links.length > 0 && this.seat !== null && !this.payload.over;
    const reason = live ? this.#whyNot(card) : "";
    if (card?.face !== undefined) this.zoom(card, reason);
    else if (reason) say(reason);
  }

  /** @param {CardView | undefined} card */
  #whyNot(card) {
    if (this.links.some((link) => !link.online)) return "You are disconnected, so no move can be made.";
    if (!this.offers.length) return `It isn't your move. ${this.usualPrompt()}`;
    if (this.picker.taps.length) return "That doesn't go with what you picked. Tap something that is lit, or cancel.";
    return (card && this.payload.reasons[card.id]) || `You can't use that now. ${this.view.prompt}`;
  }

  /** @param {number} one @param {number} other */
  #alike(one, other) {
    const [a, b] = [this.find(one), this.find(other)];
    return a !== undefined && b !== undefined && a.zone === b.zone && this.layout.alike(a.card, b.card);
  }
}
