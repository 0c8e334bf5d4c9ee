// What can be done with a set once it is read: play it, measure it and print it.

import { api, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { choicesOf, offered, settled } from "../lib/options.js";
import { worded } from "../lib/words.js";
import { download, transfer } from "./files.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { CardSet, Game, Option, Progress } from "./types.js" */
/** @typedef {[string | number | boolean, string][]} Choices */

const POLL_MS = 300;
/** @type {Choices} */
const GAMES = [2_000, 20_000, 100_000, 1_000_000].map((games) => [games, games.toLocaleString("en")]);
/** @type {Choices} */
const OPPONENTS = [
  ["easy", "Easy bots"],
  ["normal", "Normal bots"],
  ["hard", "Hard bots"],
  ["", "Friends"],
];
/** @type {Choices} */
const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["card", "A card a page"],
];
/** @type {Choices} */
const SIDES = [
  ["", "Fronts only"],
  ["duplex", "Both sides"],
  ["fold", "Fold over"],
];
/** @type {Choices} */
const TURNS = [
  [false, "Upright"],
  [true, "Landscape"],
];

/** What was last chosen, which outlasts a new version of the sheet. @type {Record<string, any>} */
const chosen = { games: 20_000, bot: "normal", paper: "a4", sides: "", layout: "", size: "", landscape: false };

/** How the cards are to look, on the page as in the PDF. */
export function look() {
  return new URLSearchParams({ layout: chosen.layout, size: chosen.size, landscape: chosen.landscape });
}

export class Tools {
  /** @type {Progress | null} */
  report = null;
  /** By tool, why it failed. @type {Record<string, string>} */
  problems = {};
  /** @type {string[]} */
  warnings = [];
  busy = new Set();
  closed = false;

  /** @param {CardSet} set @param {string} name What to call downloads @param {() => void} onchoose */
  constructor(set, name, onchoose) {
    this.onchoose = onchoose;
    this.set = set;
    this.name = name;
    this.draw();
  }

  /** A report that nobody will read shouldn't hold up the next. */
  close() {
    this.closed = true;
    if (this.report?.running)
      fetch(`${this.set.address}/report`, { method: "DELETE", keepalive: true }).catch(() => {});
    render(find("#tools"));
    render(find("#report"));
  }

  draw() {
    if (this.closed) return;
    const { game, playable, printable } = this.set;
    const playing = game && playable && [this.setting(game), this.play(game), this.balance(game)];
    render(find("#tools"), playing, printable && this.print());
    render(find("#report"), this.report && !this.report.running && !this.report.problem && this.finished());
  }

  /** @param {Game} game */
  setting(game) {
    /** @type {Choices} */
    const counts = game.players.map((count) => [count, String(count)]);
    const { players, options } = this.order(game);
    const fields = [
      counts.length > 1 && this.select("Players", `${game.name} players`, counts, players),
      ...offered(game.options, options).map((option) => this.option(game, option, players, options[option.name])),
    ];
    return (
      fields.some(Boolean) && h("details.setting", null, h("summary", null, "Game options"), h("div", null, fields))
    );
  }

  /** @param {Game} game @param {Option} option @param {number} players @param {unknown} value */
  option(game, option, players, value) {
    const key = `${game.name} ${option.name}`;
    const choices = choicesOf(option, players);
    if (choices) return this.select(option.about, key, choices, value);
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      chosen[key] = target.value;
    };
    const input = h("input", { inputmode: "numeric", size: 5, value: String(value), oninput });
    return h("label.field", null, option.about, input);
  }

  /** @param {Game} game */
  order(game) {
    const players = chosen[`${game.name} players`] ?? game.default_players;
    return { players, options: settled(game.options, players, (name) => chosen[`${game.name} ${name}`]) };
  }

  /** @param {Game} game */
  play(game) {
    const start = async () => {
      const order = this.order(game);
      const bots = chosen.bot ? Array(order.players - 1).fill(chosen.bot) : [];
      const { id } = await api(`${this.set.address}/table`, { body: { ...order, bots } });
      location.assign(`/t/${id}`);
    };
    const fields = [this.select("With", "bot", OPPONENTS), this.button("Play", "Start a table", start)];
    return this.panel("Play", "Try these cards at a real table.", h("div.controls", null, fields));
  }

  /** @param {Game} game */
  balance(game) {
    const address = `${this.set.address}/report`;
    const run = async () => {
      this.report = await api(address, { body: { ...this.order(game), games: chosen.games } });
      try {
        while (this.report?.running && !this.closed) {
          this.draw();
          await new Promise((resolve) => setTimeout(resolve, POLL_MS));
          this.report = await api(address);
        }
        this.problems.Balance = this.report?.problem ?? "";
      } finally {
        if (this.report?.running) this.report = null;
      }
    };
    const stop = () => api(address, { method: "DELETE" });
    const controls = this.report?.running
      ? [progress(this.report), this.button("Stop", "Stop", stop)]
      : [this.select("Games", "games", GAMES), this.button("Balance", "Run a report", run)];
    return this.panel("Balance", "Bots play, and show which cards win.", h("div.controls", null, controls));
  }

  finished() {
    const href = `${this.set.address}/report.html`;
    return [
      h(
        "div.heading",
        null,
        h("h2", null, "Report"),
        h("a.button", { href, download: `${this.name}-report.html` }, "Download the report"),
      ),
      h("iframe", { src: href, title: "Balance report", sandbox: "allow-downloads" }),
    ];
  }

  print() {
    const make = async () => {
      const sides = { duplex: chosen.sides === "duplex", fold: chosen.sides === "fold" };
      const body = JSON.stringify({ ...Object.fromEntries(look()), paper: chosen.paper, ...sides });
      const headers = { "Content-Type": "application/json" };
      const response = await transfer(`${this.set.address}/pdf`, { method: "POST", headers, body });
      this.warnings = JSON.parse(response.headers.get("X-Warnings") ?? "[]");
      download(await response.blob(), `${this.name}.pdf`);
    };
    /** @param {string[]} names @returns {Choices} */
    const ownOr = (names) => [
      ["", "The set's own"],
      ...names.map((name) => /** @type {Choices[0]} */ ([name, worded(name)])),
    ];
    const fields = [
      this.select("Layout", "layout", ownOr(this.set.layouts)),
      this.select("Size", "size", ownOr(this.set.sizes)),
      this.select("Way up", "landscape", TURNS),
      this.select("Paper", "paper", PAPERS),
      this.select("Sides", "sides", SIDES),
    ];
    return this.panel("Print", "Sheets with cut marks, or a page each for a print shop.", [
      h("div.controls", null, fields, this.button("Print", "Get the PDF", make)),
      this.warnings.length > 0 &&
        h(
          "ul.notes",
          null,
          this.warnings.map((warning) => h("li", null, warning)),
        ),
    ]);
  }

  /** @param {string} tool @param {string} about @param {Child} body */
  panel(tool, about, body) {
    const problem = this.problems[tool] && h("p.problem", { role: "alert" }, this.problems[tool]);
    return h("section.panel", { key: tool }, h("h2", null, tool), h("p.muted", null, about), body, problem);
  }

  /** A button that waits for its work, and shows why if that fails.
   * @param {string} tool @param {string} label @param {() => Promise<unknown>} work */
  button(tool, label, work) {
    const onclick = async () => {
      this.problems[tool] = "";
      this.busy.add(tool);
      this.draw();
      try {
        await work();
      } catch (error) {
        this.problems[tool] = reasonOf(error);
      } finally {
        this.busy.delete(tool);
        this.draw();
      }
    };
    const busy = this.busy.has(tool);
    return h("button.button.primary", { type: "button", disabled: busy, onclick }, busy ? "Working…" : label);
  }

  /** @param {string} label @param {string} key @param {Choices} choices @param {unknown} [present] */
  select(label, key, choices, present = chosen[key]) {
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      chosen[key] = choices[target.selectedIndex][0];
      this.draw();
      this.onchoose();
    };
    const options = choices.map(([value, text]) => h("option", { selected: value === present }, text));
    return h("label.field", null, label, h("select", { onchange }, options));
  }
}

/** @param {Progress} report */
function progress({ played, games }) {
  const words =
    played < games ? `${played.toLocaleString("en")} of ${games.toLocaleString("en")}` : "Drawing the charts";
  return h("label.field", null, words, h("progress", { max: games, value: played }));
}
