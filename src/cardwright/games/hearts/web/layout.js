// Hearts lies as any game would. It adds a way to pass three cards together, and a picture guide.

import Generic from "/static/layouts/generic.js";
import { icon } from "/static/lib/icons.js";
import { counted } from "/static/lib/words.js";

/** @import { CardView, Look, Payload, Tap } from "/static/table/types.js" */
/** @import { Game } from "./view.js" */

const PASSED = 3;

export default class Hearts extends Generic {
  /** The cards picked to pass. None is sent until the player says so. @type {Tap[]} */
  #picked = [];

  get #facts() {
    return /** @type {Game["facts"]} */ (this.table.view.facts);
  }

  get #isPassing() {
    return Boolean(this.#facts.passing) && this.table.offers.length > 0;
  }

  /** How many more to pick. A program or a bot may already have set some aside for this seat. */
  get #wanted() {
    return PASSED - this.table.zone(`p${this.table.seat}.passing`).count - this.#picked.length;
  }

  /** @param {Tap} tap */
  #offerFor(tap) {
    return this.table.offers.find(({ cards }) => cards[0] === tap);
  }

  /** @param {Payload | undefined} previous */
  updated(previous) {
    super.updated(previous);
    this.#picked = this.#isPassing ? this.#picked.filter((tap) => this.#offerFor(tap)) : [];
  }

  /** @param {Tap} tap */
  tap(tap) {
    const { table } = this;
    if (!this.#isPassing || !table.canMove || !this.#offerFor(tap)) return false;
    if (this.isPicked(tap)) this.#picked = this.#picked.filter((each) => each !== tap);
    else if (this.#wanted > 0) this.#picked.push(tap);
    else table.say("You have picked three. Tap one of them to keep it instead.");
    table.redraw();
    return true;
  }

  /** @param {Tap} tap */
  isLit(tap) {
    return super.isLit(tap) && (!this.#isPassing || (this.#wanted > 0 && !this.isPicked(tap)));
  }

  /** @param {Tap} tap */
  isPicked(tap) {
    return this.#picked.includes(tap);
  }

  prompt() {
    if (!this.#isPassing) return super.prompt();
    if (this.#wanted <= 0) return "Pass these, or tap one to keep it.";
    return `Pick ${counted(this.#wanted, this.#wanted < PASSED ? "more card" : "card")} to pass.`;
  }

  buttons() {
    const { table } = this;
    if (!this.#isPassing) return super.buttons();
    const act = () => table.play(...this.#picked.flatMap((tap) => this.#offerFor(tap)?.move ?? []));
    const disabled = this.#wanted > 0 || !table.canMove;
    return [{ label: `Pass ${this.#facts.passing}`, act, primary: true, disabled }];
  }

  /** @param {CardView} card @returns {Look} */
  look(card) {
    if (!this.#facts.received?.includes(card.id)) return super.look(card);
    return { label: "passed to you", badges: [{ text: "New", at: "top left", colour: "#1f56a8" }] };
  }

  guide() {
    const cards = (/** @type {string} */ names, look = "") =>
      names.split(" ").map((name) => this.table.picture(name, { class: look }));
    const costing = (/** @type {string} */ name, /** @type {string} */ text) =>
      this.table.picture(name, { badges: [{ text, at: "bottom", colour: "var(--danger)" }] });
    return [
      {
        title: "The fewest points win",
        text: "Each heart that you take costs 1 point, and the queen of spades costs 13. But take all 26, and everyone else gets them instead.",
        picture: [costing("4H", "1"), costing("KH", "1"), costing("QS", "13")],
      },
      {
        title: "Pass three cards",
        text: "Most deals begin with everyone passing three cards on. High spades and high hearts are good ones to lose.",
        picture: [cards("AS KS AH"), icon("next")],
      },
      {
        title: "Follow suit",
        text: "Play a card of the suit that was led. If you have none, play what you like. The cards that you may play glow.",
        picture: [cards("9C"), icon("next"), cards("5C", "lit"), cards("JD", "dim")],
      },
      {
        title: "The highest takes the trick",
        text: "The highest card of the suit led takes all four, points and all, and its player leads next.",
        picture: [cards("9C 5C"), cards("KC", "picked"), costing("AH", "1")],
      },
    ];
  }
}
