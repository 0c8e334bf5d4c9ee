// The Rules tab: a rulebook's text, beside a game that is played by it.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { ignored } from "../lib/player.js";
import { counted, listed } from "../lib/words.js";
import { button, select, stressed } from "./fields.js";
import { Latest } from "./latest.js";
import { LiveCheck } from "./live-check.js";
import { faultySpans } from "./spans.js";
import { TextField } from "./text-field.js";

/** @import { Span } from "./spans.js" */
/** @import { Studio } from "./studio.js" */
/** @import { Problem } from "./types.js" */
/** @typedef {{lines: {turn: number, text: string}[], is_cut: boolean, turns: number, ended: boolean, ending: string,
 *   winners: string[], players: number}} Sample */

export class RulesTab {
  /** @type {Sample | undefined} */
  #sample;
  #deal = { seed: 0, players: 0 };
  #playing = new Latest(() => this.#play().catch(ignored));

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.project = studio.project;
    this.text = new TextField(
      "rules",
      (rules) => this.project.edit({ ...this.project.doc, rules }, "rules"),
      studio.redraw,
    );
    this.live = new LiveCheck(studio, "/rules", this.text, () => ({ rules: this.project.doc.rules }));
  }

  get #checkedLines() {
    return this.live.found.subject?.rules.split("\n") ?? [];
  }

  /** @param {string} line */
  shown(line) {
    if (line) this.#goTo(Number(line));
  }

  async #play() {
    if (!this.project.check.playable) return;
    this.#sample = await this.project.call(`/sample?seed=${this.#deal.seed}&players=${this.#deal.players}`);
    this.studio.redraw();
  }

  /** @param {number} line */
  #startOf(line) {
    return this.project.doc.rules.split("\n", line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  }

  /** @param {number} line */
  #goTo(line) {
    const [area, start] = [this.text.element, this.#startOf(line)];
    area?.setSelectionRange(start, start + (this.project.doc.rules.split("\n")[line - 1]?.length ?? 0));
    area?.blur();
    area?.focus();
  }

  draw() {
    const { doc, check, isOffline } = this.project;
    this.live.follow();
    this.#playing.follow(check.version, this.#deal, isOffline);
    const lines = doc.rules.split("\n");
    // The line that is still being typed is no fault yet.
    const typing = this.text.offered.length ? this.text.typed?.split("\n").length : undefined;
    const problems = this.live.found.problems.filter(({ line }) => line !== typing);
    const faulty = problems.flatMap((fault) => {
      const [text, start] = [lines[fault.line - 1], this.#startOf(fault.line)];
      const spans = text && text === this.#checkedLines[fault.line - 1] ? faultySpans(text, fault) : [];
      return spans.map(([from, to]) => /** @type {Span} */ ([start + from, start + to]));
    });
    const guide = { href: `/workshop/${this.project.id}/guide`, target: "_blank" };
    return h(
      "div.rules-tab",
      null,
      h(
        "section.writing",
        null,
        h("div.heading", null, h("label", { for: "rules" }, "The rulebook"), h("a", guide, "Language guide")),
        h("div.page-box", null, this.text.draw(doc.rules, faulty, {})),
        h("div.reading", null, this.text.drawOffers()),
      ),
      h(
        "div.beside",
        null,
        h(
          "div.rule-faults",
          { "aria-live": "polite" },
          problems.map((fault) => this.#fault(fault, lines)),
        ),
        this.#game(problems.length > 0 || !check.playable),
      ),
    );
  }

  /** @param {Problem} fault @param {string[]} lines */
  #fault({ line, message, mend }, lines) {
    const apply = () => {
      this.text.close();
      if (lines[line - 1] !== this.#checkedLines[line - 1]) return;
      this.project.edit({ ...this.project.doc, rules: lines.with(line - 1, mend).join("\n") });
      this.#goTo(line);
    };
    const place = line > 0 && h("button.link", { type: "button", onclick: () => this.#goTo(line) }, `Line ${line}`);
    const label = [h("strong", null, "Mend"), h("span", null, stressed("ins", mend, lines[line - 1] ?? ""))];
    return h("div.fault", null, h("p", null, place, " ", message), mend && button(label, apply, { class: "mend" }));
  }

  /** @param {boolean} isStale */
  #game(isStale) {
    const [sample, { game }] = [this.#sample, this.project.check];
    const deal = (/** @type {{seed?: number, players?: number}} */ change) => {
      this.#deal = { ...this.#deal, ...change };
      this.studio.redraw();
    };
    /** @type {[number, string][]} */
    const counts = (game?.players ?? []).map((count) => [count, String(count)]);
    const turns = [...new Set(sample?.lines.map(({ turn }) => turn))].map((turn) =>
      h(
        "li",
        null,
        h("strong", null, turn ? `Turn ${turn}` : "Set-up"),
        h(
          "span",
          null,
          sample?.lines.flatMap((line) => (line.turn === turn ? `${line.text} ` : [])),
        ),
      ),
    );
    const result = sample?.ended
      ? `${sample.winners.length ? listed(sample.winners) : "Nobody"} won after ${counted(sample.turns, "turn")}.`
      : "It didn't end. Check that play leads to a rule under The end.";
    return h(
      "section.panel.sample",
      { "aria-labelledby": "sample-title" },
      h("h2", { id: "sample-title" }, "A sample game"),
      h(
        "p.muted",
        null,
        isStale ? "It is played again once there are no faults." : sample && `Players move at random. ${result}`,
      ),
      h(
        "div.controls",
        null,
        counts.length > 1 && select("Players", counts, sample?.players ?? 0, (players) => deal({ players })),
        button("Deal again", () => deal({ seed: this.#deal.seed + 1 }), { "data-repeats": true }),
        button([icon("play"), "Play it"], () => this.studio.play(), {
          class: "primary",
          disabled: this.studio.isBusy("play"),
        }),
      ),
      sample &&
        h(
          "ol.turns",
          { tabindex: 0, "aria-label": "Its turns" },
          turns,
          sample.is_cut && h("li.muted", null, "And so on."),
        ),
    );
  }
}
