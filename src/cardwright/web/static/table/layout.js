/** @import { Child } from "../lib/dom.js" */
/** @import { Table } from "./table.js" */
/** @import { AnyGame, Button, CardView, GuideStep, Look, Offer, Payload, Tap } from "./types.js" */

/** How one game lies on the felt. A layout supplies `draw`, and overrides whatever else it needs to.
 * @template {AnyGame} [G=AnyGame] */
export class Layout {
  /** The layout's own stylesheet. @type {URL | null} */
  styles = null;

  /** How long a card takes to move, in milliseconds. */
  glideMs = 420;

  /** True if no seat has secrets, so that all who share a screen play at once, with no hand-over. */
  sharedScreen = false;

  /** Whether a finger that rests on a card enlarges it. If not, a slow press is a tap like any other. */
  enlarges = true;

  /** @param {Table<G>} table */
  constructor(table) {
    this.table = table;
  }

  /** Everything on the felt. @returns {Child} */
  draw() {
    return null;
  }

  /** A few pictures that teach the game. @returns {GuideStep[]} */
  guide() {
    return [];
  }

  /** The guide has been opened or closed. @param {boolean} _isOpen */
  reading(_isOpen) {}

  /** A seat's score, as the results screen shows it. @param {number} seat @returns {Child} */
  score(seat) {
    return this.table.view.scores[seat];
  }

  /** More for the results screen, under the scores. @returns {Child} */
  results() {
    return null;
  }

  /** Show something between the present payload and the next, which waits. No moves are taken meanwhile.
   * @param {Payload<G>} _next @returns {Promise<void> | void} */
  interlude(_next) {}

  /** A new payload is about to be drawn. @param {Payload<G> | undefined} _previous */
  updated(_previous) {}

  /** The line under the felt. @returns {Child} */
  prompt() {
    return this.table.usualPrompt();
  }

  /** The buttons beside the prompt. @returns {Button[]} */
  buttons() {
    return this.table.usualButtons();
  }

  /** Return true to take a tap over. @param {Tap} _tap */
  tap(_tap) {
    return false;
  }

  /** Return true to take a key over. @param {KeyboardEvent} _event */
  key(_event) {
    return false;
  }

  /** @param {Tap} tap */
  isLit(tap) {
    return this.table.picker.after(tap).length > 0;
  }

  /** @param {Tap} tap */
  isPicked(tap) {
    return this.table.picker.taps.includes(tap);
  }

  /** Whether a lesson wants this next, in an interaction of the layout's own. @param {Tap} _tap @returns {boolean} */
  isHinted(_tap) {
    return false;
  }

  /** How a card looks when it is shown large. @param {CardView<G>} _card @returns {Look} */
  closeUp(_card) {
    return {};
  }

  /** Whether to show a move, with its card enlarged, and wait for a yes. @param {Offer} offer */
  confirms(offer) {
    return Boolean(offer.outcome) && (offer.cards.length > 0 || Boolean(offer.spot));
  }

  /** Whether two cards in one zone are as good as each other. @param {CardView<G>} one @param {CardView<G>} other */
  alike(one, other) {
    return one.face !== undefined && JSON.stringify({ ...one, id: 0 }) === JSON.stringify({ ...other, id: 0 });
  }
}
