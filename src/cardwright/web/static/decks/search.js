import { h } from "../lib/dom.js";
import { capitalised } from "../lib/words.js";

/** @typedef {Record<string, any>} Face */

const UNLISTED = new Set([
  "name",
  "text",
  "flavour",
  "art",
  "decks",
  "copies",
  "draft",
  "plays as",
  "keyword rules",
  "reads_as",
]);
const MOST_CHOICES = 12;
const RARITIES = ["common", "uncommon", "rare"];

/** Lower case, without accents or curly quotes. @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** Finding cards in a set. The filters and orders come from the set's own columns. */
export class Search {
  words = "";
  order = "";
  onlyInDeck = false;
  /** The value picked in each column. @type {Record<string, string>} */
  picked = {};

  /** @param {Face[]} faces @param {() => void} changed */
  constructor(faces, changed) {
    this.faces = faces;
    this.changed = changed;
    const columns = [...new Set(faces.flatMap(Object.keys))].filter((column) => !UNLISTED.has(column));
    const filled = columns.map((column) => ({
      column,
      values: [...new Set(faces.map((face) => face[column]).filter((value) => value !== null && value !== undefined))],
    }));
    const holding = (/** @type {string} */ kind) => filled.filter(({ values }) => typeof values[0] === kind);
    this.facets = holding("string").filter(({ values }) => values.length > 1 && values.length <= MOST_CHOICES);
    const rarities = this.facets.find(({ column }) => column === "rarity")?.values;
    rarities?.sort((one, other) => RARITIES.indexOf(one) - RARITIES.indexOf(other));
    this.numbers = holding("number").map(({ column }) => column);
    this.texts = faces.map((face) => plain([face.name, face.text, ...columns.map((each) => face[each])].join(" ")));
  }

  /** The numbers of the faces that fit, in the order chosen. @param {string[]} deck */
  results(deck) {
    const words = plain(this.words).split(/\s+/);
    const fitting = [...this.faces.keys()].filter(
      (at) =>
        words.every((word) => this.texts[at].includes(word)) &&
        Object.entries(this.picked).every(([column, value]) => !value || this.faces[at][column] === value) &&
        (!this.onlyInDeck || deck.includes(this.faces[at].name)),
    );
    const { faces, order } = this;
    if (order === "name") return fitting.sort((a, b) => faces[a].name.localeCompare(faces[b].name));
    return order ? fitting.sort((a, b) => (faces[b][order] ?? -1) - (faces[a][order] ?? -1)) : fitting;
  }

  get settings() {
    return { words: this.words, order: this.order, onlyInDeck: this.onlyInDeck, picked: this.picked };
  }

  /** @param {Partial<Search>} settings */
  set(settings) {
    Object.assign(this, settings);
    this.changed();
  }

  clear() {
    this.set({ words: "", picked: {}, onlyInDeck: false });
  }

  draw() {
    const orders = [["", "Set order"], ["name", "Name"], ...this.numbers.map((each) => [each, `Highest ${each}`])];
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => this.set({ words: target.value });
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => this.set({ order: target.value });
    const options = orders.map(([value, text]) => h("option", { value, selected: value === this.order }, text));
    return h(
      "search.filters",
      null,
      h(
        "label.field",
        null,
        "Search",
        h("input", { type: "search", placeholder: "Name or text", value: this.words, oninput }),
      ),
      h("label.field", null, "Sort by", h("select", { onchange }, options)),
      h(
        "div.chips",
        null,
        this.facets.map(({ column, values }) => this.#facet(column, values)),
        chip("In this deck", this.onlyInDeck, () => this.set({ onlyInDeck: !this.onlyInDeck })),
      ),
    );
  }

  /** @param {string} column @param {string[]} values */
  #facet(column, values) {
    const chips = values.map((value) => {
      const isOn = this.picked[column] === value;
      return chip(capitalised(value), isOn, () => this.#pick(column, isOn ? "" : value));
    });
    return h("div.facet", { role: "group", "aria-label": capitalised(column) }, chips);
  }

  /** No planet is a monster, so a pick that nothing fits beside the others replaces them.
   * @param {string} column @param {string} value */
  #pick(column, value) {
    const picked = { ...this.picked, [column]: value };
    const fits = (/** @type {Face} */ face) => Object.entries(picked).every(([key, is]) => !is || face[key] === is);
    this.set({ picked: this.faces.some(fits) ? picked : { [column]: value } });
  }
}

/** @param {string} text @param {boolean} isOn @param {() => void} onclick */
const chip = (text, isOn, onclick) => h("button.chip", { "aria-pressed": isOn, onclick }, text);
