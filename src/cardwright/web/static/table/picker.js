// Turns taps on cards and spots into one of the moves on offer.

/** @import { Offer, Tap } from "./types.js" */

/** The taps that make a move: its cards in order, then its spot. @param {Offer} offer @returns {Tap[]} */
export const pathOf = (offer) => (offer.spot ? [...offer.cards, offer.spot] : offer.cards);

export class Picker {
  /** What has been tapped so far. @type {Tap[]} */
  taps = [];

  /** @param {Offer[]} offers @param {(one: number, other: number) => boolean} alike Whether two cards are as good as each other */
  constructor(offers = [], alike = () => false) {
    this.offers = offers;
    this.alike = alike;
  }

  /** The moves that begin with these taps. @param {Tap[]} taps */
  #through(taps) {
    return taps.reduce((offers, tap, at) => {
      const exact = offers.filter((offer) => pathOf(offer)[at] === tap);
      if (exact.length || typeof tap === "string") return exact;
      return offers.filter((offer) => at < offer.cards.length && this.alike(offer.cards[at], tap));
    }, this.offers);
  }

  /** The moves that stay possible if `tap` comes next. @param {Tap} tap */
  after(tap) {
    return this.#through([...this.taps, tap]);
  }

  /** The moves that `tap` would complete. @param {Tap} tap */
  completedBy(tap) {
    return this.after(tap).filter((offer) => pathOf(offer).length === this.taps.length + 1);
  }

  /** The moves that need no more taps. Before any tap, these are the buttons. */
  get complete() {
    return this.#through(this.taps).filter((offer) => pathOf(offer).length === this.taps.length);
  }

  /** Whether some move needs another tap. */
  get continues() {
    return this.#through(this.taps).some((offer) => pathOf(offer).length > this.taps.length);
  }

  /** Go on with `tap`, or else back up until it fits. Returns whether it fitted anywhere. @param {Tap} tap */
  push(tap) {
    for (let keep = this.taps.length; keep >= 0; keep--) {
      const taps = [...this.taps.slice(0, keep), tap];
      if (this.#through(taps).length) {
        this.taps = taps;
        return true;
      }
    }
    return false;
  }
}
