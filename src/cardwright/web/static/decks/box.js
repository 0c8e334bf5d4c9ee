import { changeDeck, keptDecks } from "../lib/kept-decks.js";

/** @typedef {import("../lib/player.js").Deck} Deck */

/** The player's decks for one game. */
export class DeckBox {
  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  get all() {
    return keptDecks(this.game);
  }

  /** The deck of that name, or else the newest. @param {string | undefined} name @returns {Deck} */
  find(name) {
    const decks = this.all;
    return decks.find((deck) => deck.name === name) ?? decks.at(-1) ?? { name: "My deck", cards: [] };
  }

  /** Keep a deck, in place of the one that was called `formerly`. @param {Deck} deck */
  keep(deck, formerly = deck.name) {
    changeDeck(this.game, formerly, deck);
  }

  /** @param {string} name */
  remove(name) {
    changeDeck(this.game, name);
  }

  /** `wanted`, or "wanted 2" and so on if a deck already has that name. @param {string} wanted */
  freeName(wanted) {
    const taken = new Set(this.all.map(({ name }) => name));
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
    return name;
  }
}
