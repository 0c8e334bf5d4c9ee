// Hearts lies as any game would. All that it adds is a picture guide.

import Generic from "/static/layouts/generic.js";
import { icon } from "/static/lib/icons.js";

export default class Hearts extends Generic {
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
