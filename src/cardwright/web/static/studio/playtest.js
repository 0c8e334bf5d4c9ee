// The Playtest tab: a link for friends, and their games beside the bots' figures.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { ignored } from "../lib/player.js";
import { counted, listed } from "../lib/words.js";
import { button, percent, points, when } from "./fields.js";
import { Latest } from "./latest.js";

/** @import { Studio } from "./studio.js" */
/** @typedef {{name: string, bot: string, won: boolean, comment: string | null}} Seat */
/** @typedef {{id: string, opened: number, version: number, over: boolean, seats: Seat[], turns?: number, ending?: string}} Played */
/** @typedef {{link: string | null, loopback_only: boolean, games: Played[], finished: number, turns: number | null,
 *   first_wins: number | null, cards: Record<string, {used: number, won: number}>}} Playtests */

const POLL_MS = 4000;
const MOST_CARDS = 30;

/** @param {import("./types.js").Estimate} effect */
const withRange = ({ value, low, high }) => `${points(value)} points (${points(low)} to ${points(high)})`;

export class PlaytestTab {
  /** @type {Playtests | undefined} */
  #found;
  #loading = new Latest(() => this.#load().catch(ignored));

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.project = studio.project;
    setInterval(() => studio.tab === this && !document.hidden && this.shown(), POLL_MS);
  }

  shown() {
    this.#loading.ask();
  }

  async #load() {
    this.#found = await this.project.call("/playtests");
    this.studio.redraw();
  }

  /** @param {"PUT" | "DELETE"} method */
  #share(method) {
    return this.studio.attempt("link", async () => {
      await this.project.call("/link", { method });
      await this.#load();
    });
  }

  draw() {
    const found = this.#found;
    const { studio } = this;
    const buildDeck = async () => {
      const game = await studio.game();
      location.assign(`/decks/${game.name}?cards=${game.cards}`);
    };
    return h(
      "div.two-sides",
      null,
      h(
        "div.side",
        null,
        h(
          "section.panel.spaced",
          null,
          h("h2", null, "Play it yourself"),
          button([icon("play"), "Play against bots"], () => studio.play(), {
            class: "primary",
            disabled: studio.isBusy("play"),
          }),
          button("Set up a table", () => studio.play(true)),
          this.project.check.game?.brings_decks && button("Build a deck", () => studio.attempt("", buildDeck)),
        ),
        found && this.#link(found),
      ),
      found &&
        (found.games.length
          ? h("div.result", null, this.#figures(found), this.#games(found))
          : h(
              "div.nothing",
              null,
              h("h2", null, "Nobody has played it yet"),
              h(
                "p.muted",
                null,
                "Games that you or your friends play show here, with their comments, beside the bots' figures.",
              ),
            )),
    );
  }

  /** @param {Playtests} found */
  #link({ link, loopback_only: isLocal }) {
    const copy = async () => {
      const field = /** @type {HTMLInputElement} */ (document.getElementById("playtest-link"));
      field.select();
      // A page that isn't on HTTPS has no clipboard, and the link is left selected.
      const copied = await navigator.clipboard?.writeText(field.value).then(
        () => true,
        () => false,
      );
      this.studio.tell(copied ? "The link is copied." : "The link is selected: copy it.");
    };
    return h(
      "section.panel.spaced",
      null,
      h("h2", null, "Let friends play"),
      h(
        "p.muted",
        null,
        "Anyone with the link can play your latest version that works, and leave a comment. They can't change it.",
      ),
      !this.project.check.playable &&
        h("p.muted", null, "This version has faults, so guests get the last one that had none."),
      link
        ? [
            h("label.field", null, "Playtest link", h("input", { id: "playtest-link", value: link, readonly: true })),
            isLocal &&
              h(
                "p.muted",
                null,
                "Only this computer can open it. For others on your network, start the server with --lan.",
              ),
            h(
              "div.row",
              null,
              button([icon("copy"), "Copy"], copy),
              button("Turn it off", () => this.#share("DELETE"), { class: "danger" }),
            ),
          ]
        : button("Make a playtest link", () => this.#share("PUT")),
    );
  }

  /** @param {Playtests} found */
  #figures({ finished, turns, first_wins: firstWins, cards }) {
    const reports = this.project.runs.filter((run) => run.kind === "report" && !run.problem);
    const current = reports.filter((run) => run.version === this.project.saved.version);
    const bots = current.find((run) => run.ordinary_games);
    const effects = current.flatMap((run) => run.cards ?? []);
    const { own } = this.project.check;
    const byUse = Object.keys(cards).sort((one, other) => cards[other].used - cards[one].used);
    const row = (/** @type {import("../lib/dom.js").Child} */ what, /** @type {unknown[]} */ ...cells) =>
      h(
        "tr",
        null,
        h("th", { scope: "row" }, what),
        cells.map((cell) => h("td", null, String(cell ?? "–"))),
      );
    const share = (/** @type {number | null | undefined} */ value) =>
      typeof value === "number" ? percent(value) : null;
    const card = (/** @type {string} */ name) => {
      const people = Object.hasOwn(cards, name) && cards[name];
      const effect = effects.find((each) => each.name === name);
      const played = people ? `Used in ${counted(people.used, "game")}, and won ${people.won}` : "Not used yet";
      return row(this.studio.linkTo(name), played, effect && withRange(effect));
    };
    return h(
      "section",
      null,
      h("h2", null, "People and bots"),
      !bots &&
        h(
          "p.muted",
          null,
          reports.length > 0 && !current.length && "The project has changed since the last report. ",
          h("a", { href: "#balance" }, "Run a report"),
          " to fill in the bots' figures.",
        ),
      h(
        "table.figures",
        null,
        h("thead", null, h("tr", null, h("td"), h("th", null, "People"), h("th", null, "Bots"))),
        h(
          "tbody",
          null,
          row("Games finished", finished, bots?.ordinary_games?.toLocaleString("en")),
          row("Turns in the median game", turns, bots?.turns),
          row("The first player wins", share(firstWins), share(bots?.first_wins)),
          (own.length ? own : byUse).slice(0, MOST_CARDS).map(card),
        ),
      ),
    );
  }

  /** @param {Playtests} found */
  #games({ games }) {
    const item = (/** @type {Played} */ { id, opened, version, over, seats, turns = 0, ending }) => {
      const winners = seats.filter(({ won }) => won).map(({ name }) => name);
      const how = ending === "resigned" ? ", by resignation" : "";
      const result = over
        ? `${listed(winners) || "Nobody"} won after ${counted(turns, "turn")}${how}.`
        : "Not finished.";
      return h(
        "li",
        null,
        h("strong", null, listed(seats.map(({ name, bot }) => (bot ? `${name} (${bot} bot)` : name)))),
        h(
          "p.muted",
          null,
          `${when(opened)}. ${result} `,
          h("a", { href: over ? `/t/${id}/replay` : `/t/${id}` }, over ? "Replay" : "Watch"),
          version !== this.project.saved.version && [" · ", h("a", { href: `#history/${version}` }, "Changes since")],
        ),
        seats.map(({ name, comment }) => comment && h("blockquote", null, h("strong", null, `${name}: `), comment)),
      );
    };
    return h("section", null, h("h2", null, "Games"), h("ul.played", null, games.map(item)));
  }
}
