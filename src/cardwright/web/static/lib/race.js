// The settings that even out a race (docs/referee.md), as fields for any form.

import { h, loadStyles } from "./dom.js";

const LONGEST_HEAD_START_MS = 3000;
const WINDOWS = { Quick: 1500, Usual: 2500, Long: 4000, "Very long": 6000 };

export class RaceSettings {
  /** The head starts that were moved here, by seat. @type {number[]} */
  #headStarts = [];
  /** @type {number | undefined} */
  #windowMs;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
    loadStyles("/static/css/race.css");
  }

  /** The body for `PUT race`. It holds only what was changed here, so that it undoes nobody else's change.
   * @param {number} players */
  changes(players) {
    const head_starts = Array.from({ length: players }, (_, seat) => this.#headStarts[seat] ?? null);
    return { head_starts, window_ms: this.#windowMs };
  }

  /** @param {string[]} names One a seat @param {{head_starts: number[], window_ms: number}} now The table's settings */
  fields(names, now = { head_starts: [], window_ms: WINDOWS.Usual }) {
    const chosen = this.#windowMs ?? now.window_ms;
    const named = Object.entries(WINDOWS);
    if (!named.some(([, ms]) => ms === chosen)) named.push(["Other", chosen]);
    const lengths = named.map(([name, ms]) =>
      h("option", { value: String(ms), selected: ms === chosen }, `${name}: ${ms / 1000} seconds`),
    );
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => (this.#windowMs = Number(target.value));
    return h(
      "fieldset.race-settings",
      null,
      h("legend", null, "Head starts"),
      h("p.muted", null, "A head start comes off a player's time, and everyone sees it. Try 700 ms for a young child."),
      names.map((name, seat) => this.#slider(name, seat, this.#headStarts[seat] ?? now.head_starts[seat] ?? 0)),
      h("label.field", null, "Time to look at each card", h("select", { onchange }, lengths)),
    );
  }

  /** @param {string} name @param {number} seat @param {number} ms */
  #slider(name, seat, ms) {
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#headStarts[seat] = target.valueAsNumber;
      this.redraw();
    };
    return h(
      "label.head-start",
      { style: { "--seat": `var(--seat-${seat % 8})` } },
      h("span", null, h("span.unseen", null, "Head start for "), name),
      h("input", { type: "range", max: LONGEST_HEAD_START_MS, step: 50, value: String(ms), oninput }),
      h("span.ms", { "aria-hidden": true }, `${ms} ms`),
    );
  }
}
