import { reasonOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { Editor } from "./editor.js";

/** @import { Verdict } from "../lib/decks.js" */
/** @import { CardSet } from "../table/cardset.js" */

/**
 * Where a deck is built from the cards that a player owns. Any of the promises may throw a Refusal.
 * @typedef {object} Pool
 * @property {Record<string, number>} copies By name.
 * @property {(deck: string[]) => Promise<Verdict>} judge It is told of every change, and so may keep the deck.
 * @property {() => Promise<string[]>} suggest
 * @property {string} onward What to call the button for a legal deck.
 * @property {(deck: string[]) => Promise<unknown>} finish
 */

/** The deck builder for one deck, from a sealed pool or a collection. */
export class PoolBuilder extends Editor {
  /** @param {HTMLElement} root @param {CardSet} cards @param {Pool} pool @param {string[]} deck */
  constructor(root, cards, pool, deck) {
    super(root, cards);
    this.pool = pool;
    this.open({ name: "Your deck", cards: deck });
  }

  /** @param {string} name */
  owned(name) {
    return Object.hasOwn(this.pool.copies, name) ? this.pool.copies[name] : 0;
  }

  /** @param {string[]} deck */
  ask(deck) {
    return this.pool.judge(deck);
  }

  /** @param {() => Promise<unknown>} act */
  #attempt(act) {
    return () => act().catch((error) => Object.assign(this, { problem: reasonOf(error) }).draw());
  }

  #suggest = this.#attempt(async () => {
    const cards = await this.pool.suggest();
    this.showsDeck = true;
    this.change({ ...this.deck, cards });
    scrollTo(0, 0);
  });

  tools() {
    const clear = { onclick: () => this.change({ ...this.deck, cards: [] }), disabled: !this.deck.cards.length };
    return h(
      "div.row",
      null,
      h("button.button", { onclick: this.#suggest, class: clear.disabled && "primary" }, "Build it for me"),
      h("button.button", clear, "Clear"),
    );
  }

  shortcut() {
    if (this.showsDeck) return null;
    return !this.deck.cards.length && h("button.button", { onclick: this.#suggest }, "Build it for me");
  }

  advice() {
    return "Add cards with +, or have a deck built and then change it as you like.";
  }

  onward() {
    const onclick = this.#attempt(() => this.pool.finish(this.deck.cards));
    return h("button.button.primary", { onclick }, this.pool.onward);
  }
}
