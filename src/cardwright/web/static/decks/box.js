import { stored } from "../lib/store.js";

/** @typedef {{name: string, cards: string[]}} Deck */

const VERSION = 1;

/** The decks that this browser keeps for one game. Each change reads them afresh, so another tab's are never lost. */
export class DeckBox {
  /** @param {string} game */
  constructor(game) {
    this.item = stored(`decks.${game}`, VERSION, /** @type {Deck[]} */ ([]));
  }

  get all() {
    return this.item.get();
  }

  /** The deck of that name, or else the newest. @param {string | undefined} name @returns {Deck} */
  find(name) {
    const decks = this.all;
    return decks.find((deck) => deck.name === name) ?? decks.at(-1) ?? { name: "My deck", cards: [] };
  }

  /** Keep a deck, in place of the one that was called `formerly`. @param {Deck} deck */
  keep(deck, formerly = deck.name) {
    const decks = this.all;
    const at = decks.findIndex(({ name }) => name === formerly);
    this.item.set(at < 0 ? [...decks, deck] : decks.with(at, deck));
  }

  /** @param {string} name */
  remove(name) {
    this.item.set(this.all.filter((deck) => deck.name !== name));
  }

  /** `wanted`, or "wanted 2" and so on if a deck already has that name. @param {string} wanted */
  freeName(wanted) {
    const taken = new Set(this.all.map(({ name }) => name));
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
    return name;
  }
}
