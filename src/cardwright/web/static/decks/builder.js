import { reasonOf } from "../lib/api.js";
import { judge } from "../lib/decks.js";
import { confirmed, Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { watchRefusals } from "../lib/kept-decks.js";
import { watchMe } from "../lib/player.js";
import { DeckBox } from "./box.js";
import { Editor } from "./editor.js";
import { exportList, importList } from "./lists.js";
import { placeIn } from "./place.js";

/** @import { CardSet } from "../table/cardset.js" */
/** @import { GameInfo } from "../table/types.js" */
/** @import { Deck } from "./box.js" */

/** The deck builder with every card, for the decks that a player keeps by name. */
export class Builder extends Editor {
  /** The decks' names when one was last opened. @type {string[]} */
  #names = [];

  /** @param {HTMLElement} root @param {GameInfo} game @param {CardSet} cards
   * @param {(deck: string) => Promise<void>} play Starts a game with the deck of that name, or throws a Refusal */
  constructor(root, game, cards, play) {
    super(root, cards);
    this.game = game;
    this.play = play;
    this.box = new DeckBox(game.name);
    this.place = placeIn(game.name);
    const { deck, showsDeck = false, search, scroll = 0 } = this.place.get();
    this.showsDeck = showsDeck;
    Object.assign(this.search, search);
    this.open(this.box.find(deck));
    scrollTo(0, scroll);
    watchMe(() => this.#followOtherTab());
    watchRefusals((reason) => Object.assign(this, { problem: `That change isn't saved. ${reason}` }).draw());
    addEventListener("pagehide", () => this.#keepPlace());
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

  /** @param {Deck} deck */
  open(deck) {
    this.#names = this.box.all.map(({ name }) => name);
    super.open(deck);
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

  draw() {
    this.#keepPlace();
    super.draw();
  }

  /** @param {string[]} cards */
  ask(cards) {
    return judge(this.game, cards);
  }

  advice() {
    return "Add cards with +, or press New to start from a ready-made deck.";
  }

  onward() {
    return h("button.button.primary", { onclick: () => this.#play(), title: "Against a bot" }, "Play a game");
  }

  tools() {
    const { deck, verdict } = this;
    const others = this.box.all.filter(({ name }) => name !== deck.name);
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => this.rename(target.value.trim());
    const tool = (/** @type {string} */ label, /** @type {() => unknown} */ onclick, disabled = false) =>
      h("button.button", { onclick, disabled }, label);
    // While a name is being typed, a redraw mustn't put the old one back.
    const typing = document.activeElement?.matches(".deck-name") ? document.activeElement : undefined;
    const value = typing instanceof HTMLInputElement ? typing.value : deck.name;
    return [
      h("label.field", null, "Deck name", h("input.deck-name", { value, maxlength: 40, onchange })),
      h(
        "div.tools",
        null,
        tool("New", () => this.startAnother()),
        tool("Import", () => importList(this.game, (imported) => this.create(imported))),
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
    ];
  }
}
