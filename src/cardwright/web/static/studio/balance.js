// The Balance tab: bots play the project, and the lab says what each card does to the chance of winning.

import { h } from "../lib/dom.js";
import { stored } from "../lib/store.js";
import { cardNamed, nameOf } from "./edits.js";
import { effects, proposals } from "./effects.js";
import { button, problem, select, tick, when } from "./fields.js";

/** @import { Studio } from "./studio.js" */
/** @import { Progress, Run } from "./types.js" */

/** @type {[number, string][]} */
const GAMES = [2_000, 20_000, 100_000, 1_000_000].map((games) => [games, games.toLocaleString("en")]);
/** With more new cards than this, a report looks at the whole set unless told otherwise. */
const MOST_IN_FOCUS = 24;

export class BalanceTab {
  #games = stored("run-games", 1, 20_000);
  /** The cards to look at, once the designer has chosen others than their own. @type {string[] | null} */
  #focus = null;
  /** The id of an earlier run that is shown. */
  #shown = "";

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.project = studio.project;
  }

  /** @param {string} id */
  shown(id) {
    this.#shown = id;
    this.studio.redraw();
  }

  get focus() {
    const { doc, check } = this.project;
    return this.#focus?.filter((name) => cardNamed(doc, name)) ?? (check.own.length > MOST_IN_FOCUS ? [] : check.own);
  }

  /** @param {Run["kind"]} kind @param {string[]} [names] */
  #start(kind, names) {
    return this.studio.attempt("run", async () => {
      await this.project.flush();
      await this.project.checking.ask();
      await this.project.order("/runs", {
        kind,
        games: this.#games.get(),
        focus: names ?? this.focus,
        ...this.studio.setting.order,
      });
      await this.project.poll();
      this.#shown = "";
      this.studio.notePlace("");
    });
  }

  #stop() {
    return this.studio.attempt("", async () => {
      await this.project.call("/runs", { method: "DELETE" });
      await this.project.poll();
    });
  }

  draw() {
    const { runs, news } = this.project;
    const run = runs.find(({ id }) => id === this.#shown) ?? runs[0];
    return h(
      "div.two-sides",
      null,
      h(
        "div.side",
        null,
        h(
          "section.panel.spaced",
          null,
          h("h2", null, "Let bots play it"),
          news.run ? this.#progress(news.run) : this.#controls(),
        ),
        runs.length > 1 && this.#earlier(run),
      ),
      run ? this.#result(run) : this.#nothing(),
    );
  }

  #controls() {
    const [{ doc }, { focus }, setting] = [this.project, this, this.studio.setting.draw()];
    const toggle = (/** @type {string} */ name) => (/** @type {boolean} */ isOn) => {
      this.#focus = isOn ? [...focus, name] : focus.filter((each) => each !== name);
      this.studio.redraw();
    };
    const names = [...new Set([...this.project.check.own, ...doc.cards.map((card) => nameOf(doc, card))])].filter(
      Boolean,
    );
    const disabled = this.studio.isBusy("run");
    return [
      select("Games", GAMES, this.#games.get(), this.#games.set),
      names.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, `Cards to look at: ${focus.length === 1 ? focus[0] : focus.length || "all"}`),
          h(
            "div.ticks",
            null,
            names.map((name) => tick(name, focus.includes(name), toggle(name))),
          ),
        ),
      setting.length > 0 && h("details", null, h("summary", null, "Game options"), h("div.spaced", null, setting)),
      !this.project.check.playable && h("p.muted", null, "Bots can play once the project's faults are mended."),
      button("Run a report", () => this.#start("report"), { class: "primary", disabled }),
      names.length > 0 && [
        button("Tune", () => this.#start("tuning"), { disabled: disabled || !focus.length }),
        h(
          "p.muted",
          null,
          `Tuning proposes the smallest changes to numbers that make ${focus.length ? "these cards even." : "cards even. Choose some to look at first."}`,
        ),
      ],
    ];
  }

  /** @param {Progress} progress */
  #progress({ kind, state, played, games }) {
    const count = `${played.toLocaleString("en")}${games ? ` of ${games.toLocaleString("en")}` : ""} games`;
    const isEnding = state === "stopping" || (games > 0 && played >= games);
    const doing = isEnding ? "Writing it up" : played ? count : "Getting ready";
    const words = state === "waiting" ? "Waiting for another run to end" : doing;
    const bar = h("progress", { key: games ? "measured" : "endless", ...(games > 0 && { max: games, value: played }) });
    return [
      h("label.field", null, kind === "tuning" ? `Tuning: ${words}` : words, bar),
      kind === "tuning" &&
        h("p.muted", null, "It usually plays 2 to 10 times the games that you chose. If stopped, it proposes nothing."),
      h("p.muted", null, "It goes on if you leave this page or lose your connection."),
      button("Stop", () => this.#stop(), { disabled: state === "stopping" }),
    ];
  }

  #nothing() {
    return h(
      "div.nothing",
      null,
      h("h2", null, "No report yet"),
      h(
        "p.muted",
        null,
        "A report shows what each card does to a player's chance of winning, and whether the seats are fair.",
      ),
    );
  }

  /** @param {Run} shown */
  #earlier(shown) {
    const item = (/** @type {Run} */ { id, kind, started, games }) =>
      h(
        "li",
        null,
        h(
          "a",
          { href: `#balance/${id}`, "aria-current": id === shown.id && "true" },
          h(
            "strong",
            null,
            kind === "tuning" ? "Tuning" : games ? `Report, ${games.toLocaleString("en")} games` : "Report",
          ),
          h("span.muted", null, when(started)),
        ),
      );
    return h("section", null, h("h2", null, "Every run"), h("ul.picks", null, this.project.runs.map(item)));
  }

  /** @param {Run} run */
  #result(run) {
    const href = `${this.project.address}/runs/${run.id}.html`;
    const isOld = run.version !== this.project.saved.version;
    const about = [
      when(run.started),
      run.games && `${run.games.toLocaleString("en")} games`,
      run.stopped && "stopped early",
    ];
    const [isReport, title] = [run.kind === "report" && !run.problem, run.kind === "report" ? "Report" : "Tuning"];
    return h(
      "section.result",
      { key: `run ${run.id}` },
      h(
        "div.heading",
        null,
        h("div", null, h("h2", null, title), h("p.muted", null, about.filter(Boolean).join(" · "))),
        isReport && h("a.button", { href, download: `${this.project.doc.title} report.html` }, "Download the report"),
      ),
      isOld &&
        h("p.muted", null, h("a", { href: `#history/${run.version}` }, "The project has changed"), " since this run."),
      problem(run.problem ?? ""),
      run.tuned && proposals(this.studio, run),
      isReport && [
        effects(this.studio, run, (names) => this.#start("tuning", names)),
        h("iframe", { src: href, title: "Balance report", sandbox: "allow-downloads" }),
      ],
    );
  }
}
