import { api } from "../lib/api.js";

/** @import { CardView } from "./types.js" */

/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

/** The faces that a table plays with. */
export class CardSet {
  /** Kept so that the browser keeps them decoded. @type {HTMLImageElement[]} */
  #preloaded = [];

  /** @param {Record<string, any>[]} faces Each face's columns @param {(face: number | "back") => string} url */
  constructor(faces, url) {
    this.faces = faces;
    this.url = url;
  }

  /** @param {string} address */
  static async at(address) {
    return new CardSet(await api(address), (face) => `${address}/${face}.svg`);
  }

  /** What to call a card. A playing card is "queen of spades" rather than its short name. @param {CardView} card */
  title({ face, name }) {
    const { rank, suit } = this.faces[face ?? -1] ?? {};
    return rank && suit ? `the ${RANKS[rank] ?? rank} of ${suit}` : (name ?? "a card");
  }

  /** The face with this name. @param {string} name */
  named(name) {
    return this.faces.findIndex((face) => face.name === name);
  }

  /** Resolves when these cards can be shown at once. @param {string[]} names */
  decoded(names) {
    const pictures = names.map((name) => Object.assign(new Image(), { src: this.url(this.named(name)) }));
    return Promise.allSettled(pictures.map((picture) => picture.decode()));
  }

  async preload() {
    if (!this.#preloaded.length) {
      this.#preloaded = this.faces.map((_, face) => Object.assign(new Image(), { src: this.url(face) }));
    }
    await Promise.allSettled(this.#preloaded.map((image) => image.decode()));
  }
}
