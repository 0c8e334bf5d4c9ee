import { Refusal, reasonOf } from "../lib/api.js";
import { showCard } from "../lib/close-up.js";
import { h, render } from "../lib/dom.js";
import { capitalised, counted } from "../lib/words.js";
import { Search } from "./search.js";

/** @import { Verdict } from "../lib/decks.js" */
/** @import { Dialog } from "../lib/dialog.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { CardSet } from "../table/cardset.js" */
/** @import { Deck } from "./box.js" */

const RETRY_MS = 3000;

/** A set's cards beside the deck being built. It knows no rules: the server judges every change. */
export class Editor {
  /** @type {Deck} */
  deck = { name: "", cards: [] };
  /** @type {Verdict | undefined} */
  verdict;
  isJudged = false;
  problem = "";
  /** A phone has room for the cards or the deck, not both. */
  showsDeck = false;
  #retry = 0;
  /** @type {Dialog | undefined} */
  #enlarged;

  /** @param {HTMLElement} root @param {CardSet} cards */
  constructor(root, cards) {
    this.root = root;
    this.cards = cards;
    this.search = new Search(cards.faces, () => this.draw());
    addEventListener("online", () => this.#reconnect());
  }

  // What each kind of builder supplies.

  /** @param {string[]} _cards @returns {Promise<Verdict>} */
  ask(_cards) {
    throw new Error("A builder must say who judges its decks.");
  }

  /** How many copies of a card the player has. @param {string} _name */
  owned(_name) {
    return Infinity;
  }

  /** What stands above the deck's cards. @returns {Child} */
  tools() {
    return null;
  }

  /** What to say of an empty deck. */
  advice() {
    return "";
  }

  /** What to do with a legal deck. @returns {Child} */
  onward() {
    return null;
  }

  /** One more button for a phone's bar. @returns {Child} */
  shortcut() {
    return null;
  }

  // The rest is shared.

  /** Ask again for whatever a network cut kept from arriving. */
  #reconnect() {
    for (const picture of this.root.querySelectorAll("img")) {
      if (picture.complete && !picture.naturalWidth) picture.setAttribute("src", picture.src);
    }
    if (!this.isJudged) this.#judge();
  }

  /** @param {Deck} deck */
  open(deck) {
    Object.assign(this, { deck, isJudged: false, problem: "" });
    this.draw();
    this.#judge();
  }

  async #judge() {
    const { deck } = this;
    clearTimeout(this.#retry);
    const answer = await this.ask(deck.cards).then(
      (verdict) => ({ verdict, isJudged: true, problem: "" }),
      (error) => {
        if (!(error instanceof Refusal && error.status === 0)) return { verdict: undefined, problem: reasonOf(error) };
        clearTimeout(this.#retry);
        this.#retry = setTimeout(() => this.#reconnect(), RETRY_MS);
        return {
          verdict: undefined,
          problem: "No connection. Your changes are kept, and will be checked when it returns.",
        };
      },
    );
    // The answer is stale if the deck has changed meanwhile.
    if (this.deck === deck) Object.assign(this, answer).draw();
  }

  /** @param {Deck} deck */
  change(deck) {
    this.open(deck);
  }

  /** @param {string} name */
  copies(name) {
    return this.deck.cards.filter((card) => card === name).length;
  }

  /** @param {string} name */
  add(name) {
    if (this.copies(name) < this.owned(name)) this.change({ ...this.deck, cards: [...this.deck.cards, name] });
  }

  /** @param {string} name */
  takeOut(name) {
    const at = this.deck.cards.lastIndexOf(name);
    if (at >= 0) this.change({ ...this.deck, cards: this.deck.cards.toSpliced(at, 1) });
  }

  /** @param {number} face */
  enlarge(face) {
    this.#enlarged = showCard(this.cards, face, () => this.stepper(this.cards.faces[face].name));
  }

  draw() {
    const { cards } = this.deck;
    const flip = () => {
      this.showsDeck = !this.showsDeck;
      this.draw();
      scrollTo(0, 0);
    };
    const standing = this.verdict && (this.verdict.faults.length ? "not legal" : "legal");
    // A legal deck has its own button to go on by, which this mustn't outshine.
    const isDone = this.showsDeck && standing === "legal" && this.onward();
    render(
      this.root,
      h("div.builder", { class: this.showsDeck && "shows-deck" }, this.collection(), this.sheet()),
      h(
        "div.deck-bar",
        null,
        h("span", null, [counted(cards.length, "card"), standing].filter(Boolean).join(", ")),
        this.shortcut(),
        h("button.button", { onclick: flip, class: !isDone && "primary" }, this.showsDeck ? "Add cards" : "See deck"),
      ),
    );
    if (this.#enlarged?.element.open) this.#enlarged.redraw();
  }

  /** What the verdict says of one card, which is whatever begins with its name. @param {string} name */
  faultWith(name) {
    const isOf = (/** @type {string} */ fault, /** @type {string} */ card) => fault.startsWith(`${card} `);
    const longer = this.deck.cards.filter((card) => card.length > name.length);
    const faults = this.copies(name) ? this.verdict?.faults : undefined;
    return faults?.find((fault) => isOf(fault, name) && !longer.some((card) => isOf(fault, card)));
  }

  collection() {
    const found = this.search.results(this.deck.cards).filter((face) => this.owned(this.cards.faces[face].name) > 0);
    const tiles = found.map((face) => {
      const { name, text } = this.cards.faces[face];
      const picture = h("img", {
        loading: "lazy",
        src: this.cards.url(face),
        alt: [name, text].filter(Boolean).join(": "),
      });
      return h(
        "li",
        { key: `face:${face}`, class: this.deck.cards.includes(name) && "held" },
        h("button.face", { onclick: () => this.enlarge(face) }, picture),
        this.stepper(name),
      );
    });
    return h(
      "section.collection",
      { "aria-label": "Cards" },
      this.search.draw(),
      h("p.muted", { role: "status" }, found.length ? counted(found.length, "card") : "No card fits."),
      !found.length && h("button.button", { onclick: () => this.search.clear() }, "Clear the filters"),
      h("ul.tiles", null, tiles),
    );
  }

  /** The buttons are always the same two, so that the keyboard's focus stays put. @param {string} name */
  stepper(name) {
    const [copies, owned] = [this.copies(name), this.owned(name)];
    const spare = owned > 1 && owned < Infinity ? `You have ${owned}` : "";
    const fault = this.faultWith(name);
    return h(
      "div.stepper",
      null,
      h(
        "button.less",
        {
          "aria-label": `Take out ${name}`,
          "aria-disabled": !copies,
          "data-repeats": true,
          onclick: () => this.takeOut(name),
        },
        "−",
      ),
      h("span", { class: !copies && "muted" }, copies ? `${copies} in deck` : spare),
      h(
        "button.more",
        {
          "aria-label": `Add ${name}`,
          "aria-disabled": copies >= owned,
          "data-repeats": true,
          onclick: () => this.add(name),
        },
        "+",
      ),
      fault && h("p.fault", { role: "alert" }, fault),
    );
  }

  sheet() {
    return h(
      "section.deck.panel",
      { "aria-label": "Your deck" },
      this.tools(),
      h("div.verdict", { role: "status", "aria-busy": !this.isJudged && !this.problem }, this.judgement()),
      this.contents(),
    );
  }

  judgement() {
    const problem = this.problem && h("p.problem", null, this.problem);
    if (problem && !this.isJudged) return problem;
    if (!this.deck.cards.length) return h("p.muted", null, this.advice());
    if (!this.verdict) return null;
    const { faults } = this.verdict;
    if (!faults.length) {
      return [h("p.legal", null, "This deck is legal.", this.onward()), problem];
    }
    return h(
      "ul.faults",
      null,
      faults.map((fault) => h("li", null, fault)),
    );
  }

  /** The deck's cards, under the set's first way of sorting them. */
  contents() {
    const { faces } = this.cards;
    const column = this.search.facets[0]?.column;
    const held = this.deck.cards
      .toSorted()
      .map((name) => ({ name, face: faces.findIndex((each) => each.name === name) }));
    const thumbnail = (/** @type {number} */ face) => ({ src: this.cards.url(face), alt: "", loading: "lazy" });
    const headings = [...(this.search.facets[0]?.values ?? []), "cards", "not in this set"];
    return headings.map((heading) => {
      const group = held.filter(
        ({ face }) => heading === (face < 0 ? "not in this set" : (faces[face][column] ?? "cards")),
      );
      const rows = [...new Map(group.map((card) => [card.name, card])).values()].map(({ name, face }) => {
        const copies = group.filter((card) => card.name === name).length;
        const text = copies > 1 ? `${name} ×${copies}` : name;
        return h(
          "li",
          { key: `held:${name}`, class: this.faultWith(name) && "faulty" },
          face < 0
            ? h("span.name", null, text)
            : h("button.name", { onclick: () => this.enlarge(face) }, h("img", thumbnail(face)), text),
          h("button.less", { "aria-label": `Take out ${name}`, onclick: () => this.takeOut(name) }, "−"),
        );
      });
      return group.length > 0 && [h("h2", null, `${capitalised(heading)} (${group.length})`), h("ul.held", null, rows)];
    });
  }
}
