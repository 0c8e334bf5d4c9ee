// The players and options that a project is tried, measured and boxed with.

import { choicesOf, offered, settled } from "../lib/options.js";
import { stored } from "../lib/store.js";
import { worded } from "../lib/words.js";
import { input, select } from "./fields.js";

/** @import { Studio } from "./studio.js" */

export class Setting {
  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.chosen = stored(`project-setting.${studio.project.id}`, 1, /** @type {Record<string, any>} */ ({}));
  }

  get order() {
    const [{ game }, chosen] = [this.studio.project.check, this.chosen.get()];
    if (!game) return {};
    const players = game.players.includes(chosen[" players"]) ? chosen[" players"] : game.default_players;
    return { players, options: settled(game.options, players, (name) => chosen[`${game.name} ${name}`]) };
  }

  draw() {
    const [{ game }, { players, options }] = [this.studio.project.check, this.order];
    if (!game || !options) return [];
    const setter = (/** @type {string} */ key) => (/** @type {unknown} */ value) => {
      this.chosen.set({ ...this.chosen.get(), [key]: value });
      this.studio.redraw();
    };
    /** @type {[number, string][]} */
    const counts = game.players.map((count) => [count, String(count)]);
    const fields = offered(game.options, options).map((option) => {
      const [label, value, set] = [
        option.about || worded(option.name),
        options[option.name],
        setter(`${game.name} ${option.name}`),
      ];
      const choices = choicesOf(option, players);
      return choices ? select(label, choices, value, set) : input(label, String(value), set, { inputmode: "numeric" });
    });
    return [...(counts.length > 1 ? [select("Players", counts, players, setter(" players"))] : []), ...fields];
  }
}
