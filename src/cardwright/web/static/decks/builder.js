import { Refusal, reasonOf } from "../lib/api.js";
import { judge } from "../lib/decks.js";
import { confirmed, Dialog } from "../lib/dialog.js";
import { h, render } from "../lib/dom.js";
import { watchRefusals } from "../lib/kept-decks.js";
import { watchMe } from "../lib/player.js";
import { capitalised, counted } from "../lib/words.js";
import { DeckBox } from "./box.js";
import { exportList, importList } from "./lists.js";
import { placeIn } from "./place.js";
import { Search } from "./search.js";

/** @import { Verdict } from "../lib/decks.js" */
/** @import { CardSet } from "../table/cardset.js" */
/** @import { GameInfo } from "../table/types.js" */
/** @import { Deck } from "./box.js" */

const RETRY_MS = 3000;

/** A set's cards beside the deck being built. It knows no rules: the server judges every change. */
export class Builder {
  /** @type {Deck} */
  deck = { name: "", cards: [] };
  /** @type {Verdict | undefined} */
  verdict;
  isJudged = false;
  problem = "";
  /** A phone has room for the cards or the deck, not both. */
  showsDeck = false;
  /** The decks' names when one was last opened. @type {string[]} */
  #names = [];
  #retry = 0;

  /** @param {HTMLElement} root @param {GameInfo} game @param {CardSet} cards
   * @param {(deck: string) => Promise<void>} play Starts a game with the deck of that name, or throws a Refusal */
  constructor(root, game, cards, play) {
    this.root = root;
    this.game = game;
    this.cards = cards;
    this.play = play;
    this.box = new DeckBox(game.name);
    this.search = new Search(cards.faces, () => this.draw());
    this.place = placeIn(game.name);
    const { deck, showsDeck = false, search, scroll = 0 } = this.place.get();
    this.showsDeck = showsDeck;
    Object.assign(this.search, search);
    this.open(this.box.find(deck));
    scrollTo(0, scroll);
    watchMe(() => this.#followOtherTab());
    watchRefusals((reason) => Object.assign(this, { problem: `That change isn't saved. ${reason}` }).draw());
    addEventListener("pagehide", () => this.#keepPlace());
    addEventListener("online", () => this.#reconnect());
  }

  #keepPlace() {
    this.place.set({ deck: this.deck.name, showsDeck: this.showsDeck, search: this.search.settings, scroll: scrollY });
  }

  /** A deck that was renamed there is followed. One that was deleted stays on screen, and is kept again if changed. */
  #followOtherTab() {
    const decks = this.box.all;
    const renamed = decks.length === this.#names.length ? decks[this.#names.indexOf(this.deck.name)] : undefined;
    this.open(decks.find(({ name }) => name === this.deck.name) ?? renamed ?? this.deck);
  }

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
    this.#names = this.box.all.map(({ name }) => name);
    this.draw();
    this.#judge();
  }

  async #judge() {
    const { deck } = this;
    clearTimeout(this.#retry);
    const answer = await judge(this.game.name, deck.cards).then(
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

  async #play() {
    this.box.keep(this.deck);
    await this.play(this.deck.name).catch((error) => Object.assign(this, { problem: reasonOf(error) }).draw());
  }

  /** @param {Deck} deck */
  change(deck, formerly = deck.name) {
    this.box.keep(deck, formerly);
    this.open(deck);
  }

  /** @param {Deck} deck */
  create({ name, cards }) {
    this.change({ name: this.box.freeName(name), cards });
  }

  /** @param {string} name */
  add(name) {
    this.change({ ...this.deck, cards: [...this.deck.cards, name] });
  }

  /** @param {string} name */
  takeOut(name) {
    const at = this.deck.cards.lastIndexOf(name);
    if (at >= 0) this.change({ ...this.deck, cards: this.deck.cards.toSpliced(at, 1) });
  }

  /** @param {string} wanted */
  rename(wanted) {
    if (!wanted || wanted === this.deck.name) return this.draw();
    this.change({ ...this.deck, name: this.box.freeName(wanted) }, this.deck.name);
  }

  async remove() {
    if (!(await confirmed("Delete this deck?", `${this.deck.name} will be gone from all your devices.`, "Delete")))
      return;
    this.box.remove(this.deck.name);
    this.open(this.box.find(undefined));
  }

  startAnother() {
    const starts = [
      { label: "An empty deck", name: "My deck", cards: [] },
      ...(this.deck.cards.length ? [{ ...this.deck, label: `A copy of ${this.deck.name}` }] : []),
      ...Object.entries(this.game.decks).map(([name, cards]) => ({ label: name, name: `My ${name}`, cards })),
    ];
    const begin = (/** @type {Deck} */ deck) => {
      this.create(deck);
      dialog.close();
    };
    const buttons = starts.map((start) => h("button.button", { onclick: () => begin(start) }, start.label));
    const dialog = new Dialog("Start a deck from…", () => h("div.list-form", null, buttons));
  }

  /** @param {number} face */
  enlarge(face) {
    const { name, text } = this.cards.faces[face];
    const picture = h("img", { src: this.cards.url(face), alt: text ?? "" });
    const dialog = new Dialog(name, () =>
      h(
        "div.enlarged",
        null,
        picture,
        this.stepper(name, () => dialog.redraw()),
      ),
    );
  }

  draw() {
    const { cards } = this.deck;
    const flip = () => {
      this.showsDeck = !this.showsDeck;
      this.draw();
      scrollTo(0, 0);
    };
    this.#keepPlace();
    const standing = this.verdict && (this.verdict.faults.length ? "not legal" : "legal");
    render(
      this.root,
      h("div.builder", { class: this.showsDeck && "shows-deck" }, this.collection(), this.sheet()),
      h(
        "div.deck-bar",
        null,
        h("span", null, [counted(cards.length, "card"), standing].filter(Boolean).join(", ")),
        h("button.button.primary", { onclick: flip }, this.showsDeck ? "Add cards" : "See deck"),
      ),
    );
  }

  collection() {
    const found = this.search.results(this.deck.cards);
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
  stepper(name, after = () => {}) {
    const copies = this.deck.cards.filter((card) => card === name).length;
    const then = (/** @type {(name: string) => void} */ act) => () => {
      act.call(this, name);
      after();
    };
    return h(
      "div.stepper",
      null,
      h(
        "button.less",
        {
          "aria-label": `Take out ${name}`,
          "aria-disabled": !copies,
          "data-repeats": true,
          onclick: then(this.takeOut),
        },
        "−",
      ),
      h("span", null, copies ? `${copies} in deck` : ""),
      h("button.more", { "aria-label": `Add ${name}`, "data-repeats": true, onclick: then(this.add) }, "+"),
    );
  }

  sheet() {
    const { deck, verdict } = this;
    const others = this.box.all.filter(({ name }) => name !== deck.name);
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => this.rename(target.value.trim());
    const tool = (/** @type {string} */ label, /** @type {() => unknown} */ onclick, disabled = false) =>
      h("button.button", { onclick, disabled }, label);
    // While a name is being typed, a redraw mustn't put the old one back.
    const typing = document.activeElement?.matches(".deck-name") ? document.activeElement : undefined;
    const value = typing instanceof HTMLInputElement ? typing.value : deck.name;
    return h(
      "section.deck.panel",
      { "aria-label": "Your deck" },
      h("label.field", null, "Deck name", h("input.deck-name", { value, maxlength: 40, onchange })),
      h(
        "div.tools",
        null,
        tool("New", () => this.startAnother()),
        tool("Import", () => importList(this.game.name, (imported) => this.create(imported))),
        tool("Export", () => exportList(deck.name, verdict?.list ?? ""), !this.isJudged || !deck.cards.length),
        tool("Delete", () => this.remove(), others.length === this.box.all.length),
      ),
      others.length > 0 &&
        h(
          "div.chips",
          { role: "group", "aria-label": "Your other decks" },
          h("span.muted", null, "Open:"),
          others.map((other) => h("button.chip", { onclick: () => this.open(other) }, other.name)),
        ),
      h("div.verdict", { role: "status", "aria-busy": !this.isJudged && !this.problem }, this.judgement()),
      this.contents(),
    );
  }

  judgement() {
    const problem = this.problem && h("p.problem", null, this.problem);
    if (problem && !this.isJudged) return problem;
    if (!this.deck.cards.length)
      return h("p.muted", null, "Add cards with +, or press New to start from a ready-made deck.");
    if (!this.verdict) return null;
    const { faults } = this.verdict;
    if (!faults.length) {
      const play = h("button.button.primary", { onclick: () => this.#play(), title: "Against a bot" }, "Play a game");
      return [h("p.legal", null, "This deck is legal.", play), problem];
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
          { key: `held:${name}` },
          face < 0 ? h("span.name", null, text) : h("button.name", { onclick: () => this.enlarge(face) }, text),
          h("button.less", { "aria-label": `Take out ${name}`, onclick: () => this.takeOut(name) }, "−"),
        );
      });
      return group.length > 0 && [h("h2", null, `${capitalised(heading)} (${group.length})`), h("ul.held", null, rows)];
    });
  }
}
