// Choosing a deck, in games where players bring their own.

import { api, Refusal } from "./api.js";
import { h } from "./dom.js";
import { keptDecks } from "./kept-decks.js";

const PASTED = "pasted";
const NEW = "new";
const LONGEST_NAME = 60;

/** @typedef {{cards: string[], list: string, faults: string[]}} Verdict */
/** A game, and the id of the set that it is played with if that isn't the usual one. @typedef {{name: string, cards?: string, playtest_decks?: string[][]}} Cards */

/** Have the server read and judge card names, or the text of a plain list. Throws a Refusal.
 * @param {Cards} game @param {string[] | string} deck @returns {Promise<Verdict>} */
export const judge = ({ name, cards = "" }, deck) =>
  api(`/api/games/${name}/deck${cards && `?cards=${cards}`}`, { body: { deck } });

/** A form field for one seat's deck: random, ready-made, kept by the deck builder, or pasted. */
export class DeckChoice {
  choice = "";
  pasted = "";

  /** @param {Cards} game @param {string[]} readyMade @param {() => void} changed @param {number} seat Seats start on different decks */
  constructor(game, readyMade, changed, seat = 0) {
    this.game = game;
    this.readyMade = readyMade;
    this.changed = changed;
    this.kept = keptDecks(game.name);
    this.withNewCards = game.playtest_decks?.[seat];
    // A ready-made deck would hold none of a project's new cards.
    if (game.playtest_decks) this.choice = this.withNewCards ? NEW : "";
    else if (readyMade.length) this.choice = `ready ${seat % readyMade.length}`;
  }

  /** Choose one of the deck builder's. @param {string} name */
  pick(name) {
    this.choice = `kept ${this.kept.findIndex((deck) => deck.name === name)}`;
  }

  /** The deck as a request for a seat gives it. Throws a Refusal with every reason, if it is illegal.
   * @returns {Promise<{deck?: string | string[], deck_name?: string}>} */
  async chosen() {
    const [kind, at] = this.choice.split(" ");
    if (kind === NEW) return { deck: this.withNewCards, deck_name: "With the new cards" };
    if (!kind || kind === "ready") return kind ? { deck: this.readyMade[Number(at)] } : {};
    const { cards, faults } = await judge(this.game, kind === PASTED ? this.pasted : this.kept[Number(at)].cards);
    const which = kind === PASTED ? "The pasted deck" : this.kept[Number(at)].name;
    if (faults.length) throw new Refusal([`${which} can't be played yet.`, ...faults].join("\n"), 422);
    return { deck: cards, deck_name: [...(kind === PASTED ? "A pasted deck" : which)].slice(0, LONGEST_NAME).join("") };
  }

  /** @param {string} label */
  draw(label) {
    const option = (/** @type {string} */ value, /** @type {string} */ text) =>
      h("option", { value, selected: value === this.choice }, text);
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.choice = target.value;
      this.changed();
    };
    const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
      this.pasted = target.value;
    };
    const select = h(
      "select",
      { onchange, "aria-label": label },
      this.withNewCards && option(NEW, "With the new cards"),
      this.readyMade.map((name, at) => option(`ready ${at}`, name)),
      this.kept.map(({ name }, at) => option(`kept ${at}`, `${name} (yours)`)),
      option("", "A random deck"),
      option(PASTED, "Paste a list…"),
    );
    const list = h("textarea", { rows: 6, value: this.pasted, oninput, spellcheck: "false" });
    return [
      h("label.field", null, label, select),
      this.choice === PASTED && h("label.field.whole", null, "One card a line", list),
    ];
  }
}
