// A purchase or battle being put together. No move is made until it is confirmed, so it can be changed or dropped.
// After each change the server tries it out, and the sums shown are those that it sends back.

import { Refusal, reasonOf } from "/static/lib/api.js";

/** @import { Table } from "/static/table/table.js" */
/** @import { Offer, View } from "/static/table/types.js" */
/** @import { Game, Quotes } from "./view.js" */

/** @typedef {{moves: string[], view: View<Game>, offers: Offer[]}} Trial */

export class Plan {
  /** The cards to spend, in the order tapped, which is the order in which Vanguards run. @type {number[]} */
  chosen = [];
  /** The latest answer, which lags behind `chosen` until `tried` resolves. @type {Trial | undefined} */
  trial;
  /** Resolves to whether the server answered. */
  tried = Promise.resolve(true);

  /** The cards of the latest plan that the server took. @type {number[]} */
  #accepted = [];
  #table;
  #opening;
  /** @type {Quotes} */
  #quotes;
  /** The cards that a purchase or battle under way has already spent. @type {number[]} */
  #sent;

  /** @param {Table<Game>} table @param {number} target The quest or foe @param {string} [opening] Its first move, unless that is made */
  constructor(table, target, opening) {
    this.#table = table;
    this.#opening = opening;
    this.#quotes = /** @type {Quotes} */ (table.view.facts.quotes);
    this.#sent = opening ? [] : (table.view.facts.chosen ?? []);
    this.target = target;
    if (opening) this.#try();
    else this.trial = { moves: [], view: table.view, offers: table.offers };
  }

  get isUnderWay() {
    return !this.#opening;
  }

  get quest() {
    return this.#quotes.quests.find(({ id }) => id === this.target);
  }

  /** The table's prices and powers with these cards spent. @returns {Quotes} */
  get quotes() {
    return this.trial?.view.facts.quotes ?? this.#quotes;
  }

  get foe() {
    return this.quotes.foes.find(({ id }) => id === this.target);
  }

  /** The cost, or the foe's power if it is known. */
  get goal() {
    return this.quest?.cost ?? this.foe?.power ?? null;
  }

  /** @returns {number | undefined} */
  get worth() {
    return this.quest ? this.trial?.view.facts.paid : this.foe?.worth;
  }

  /** The move that would complete it. */
  get closing() {
    return this.trial?.offers.find(({ move }) => move === (this.foe?.move ?? "done"));
  }

  /** The cards that could still be added. */
  get spare() {
    return this.#quotes.cards.filter((card) => !this.has(card));
  }

  /** @param {number} card */
  has(card) {
    return this.#sent.includes(card) || this.chosen.includes(card);
  }

  /** What a card brings to this target; nothing if it can't be spent. @param {number} card @returns {number | undefined} */
  worthOf(card) {
    return (this.quest ?? this.foe)?.worths[this.#quotes.cards.indexOf(card)];
  }

  /** @param {number[]} cards */
  toggle(...cards) {
    const added = cards.filter((card) => !this.has(card));
    this.chosen = [...this.chosen.filter((card) => !cards.includes(card)), ...added];
    this.#try();
  }

  #try() {
    const table = this.#table;
    const link = table.links.find(({ seat }) => seat === table.seat);
    if (!link) return;
    const moves = [...(this.#opening ? [this.#opening] : []), ...this.chosen];
    /** @type {Promise<boolean>} */
    const tried = link.call("POST", "preview", { step: table.payload.step, moves }).then(
      (trial) => tried === this.tried && this.#take(trial),
      (error) => tried === this.tried && this.#refuse(error),
    );
    this.tried = tried;
  }

  /** @param {Trial} trial */
  #take(trial) {
    [this.trial, this.#accepted] = [trial, this.chosen];
    this.#table.announce(this.sum);
    this.#table.redraw();
    return true;
  }

  /** Cards that the server won't have, as in a lesson, are put back. The plan then stands as it did.
   * @param {unknown} error */
  #refuse(error) {
    const stands = this.trial !== undefined && error instanceof Refusal && error.status === 409;
    if (stands) [this.chosen, this.tried] = [this.#accepted, Promise.resolve(true)];
    else this.trial = undefined;
    this.#table.say(reasonOf(error));
    this.#table.redraw();
    return false;
  }

  /** The running sum, in words. */
  get sum() {
    const worth = this.worth ?? "…";
    if (this.quest) return `You pay ${worth} of ${this.goal}`;
    return `Your ${worth} against power ${this.goal ?? span(this.quotes.unseen)}`;
  }
}

/** @param {[number, number]} range */
export const span = ([least, most]) => (least < most ? `${least}–${most}` : String(least));

/** The prices and powers to show. A replay has only those of whoever has the turn, so on a rival's turn it leaves the
 * cards as they are printed. @param {Table<Game>} table */
export function quotesFor({ view, host }) {
  const { quotes } = view.facts;
  return host.side === undefined || host.side === quotes?.seat ? quotes : undefined;
}
