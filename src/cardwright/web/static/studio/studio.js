// The page of one project: its title bar, its tabs, and what they share.

import { reasonOf } from "../lib/api.js";
import { h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { counted } from "../lib/words.js";
import { Setup } from "../pages/setup.js";
import { BalanceTab } from "./balance.js";
import { CardsTab } from "./cards.js";
import { faultsDialog } from "./dialogs.js";
import { cardNamed, withTitle } from "./edits.js";
import { button, KINDS, offeredChoices, problem } from "./fields.js";
import { FilesTab } from "./files.js";
import { HistoryTab } from "./history.js";
import { PlaytestTab } from "./playtest.js";
import { PrintTab } from "./print.js";
import { RulesTab } from "./rules.js";
import { Setting } from "./setting.js";

/** @import { Dialog } from "../lib/dialog.js" */
/** @import { GameInfo } from "../table/types.js" */
/** @import { Project } from "./project.js" */
/** @import { Doc, Run, Tab } from "./types.js" */
/** @typedef {keyof Studio["tabs"]} TabName */
/** @typedef {{isBad?: boolean, link?: [href: string, label: string], offer?: [label: string, act: () => void]}} More */

const TITLES = {
  rules: "Rules",
  cards: "Cards",
  balance: "Balance",
  playtest: "Playtest",
  print: "Print",
  files: "Files",
  history: "History",
};
const NOTICE_MS = 6000;

export class Studio {
  /** @type {TabName} */
  #name = "cards";
  /** `doc` is the project as it was when this was told. @type {More & {text: string, doc: Doc} | null} */
  #notice = null;
  #noticeTimer = 0;
  /** @type {Set<string>} */
  #busy = new Set();
  /** @type {Dialog | undefined} */
  #faults;
  #isDrawing = false;

  /** @param {HTMLElement} root @param {Project} project */
  constructor(root, project) {
    this.root = root;
    this.project = project;
    this.setting = new Setting(this);
    this.tabs = {
      rules: new RulesTab(this),
      cards: new CardsTab(this),
      balance: new BalanceTab(this),
      playtest: new PlaytestTab(this),
      print: new PrintTab(this),
      files: new FilesTab(this),
      history: new HistoryTab(this),
    };
  }

  start() {
    addEventListener("hashchange", () => this.#follow());
    addEventListener("resize", this.redraw);
    addEventListener("keydown", (event) => this.#key(event));
    addEventListener("click", (event) => this.#saveBeforeLeaving(event));
    // A file that misses its target would replace the page.
    for (const kind of ["dragover", "drop"]) addEventListener(kind, (event) => event.preventDefault());
    this.#follow();
  }

  /** @returns {Tab} */
  get tab() {
    return this.tabs[this.#name];
  }

  /** @returns {TabName[]} */
  get #names() {
    const { kind } = this.project.doc;
    const lacking = [kind !== "rulebook" && "rules", ...(kind === "print" ? ["balance", "playtest"] : [])];
    return /** @type {TabName[]} */ (Object.keys(TITLES)).filter((name) => !lacking.includes(name));
  }

  /** The address holds the tab and the place in it, so that Back and a reload return there. */
  #follow() {
    const [name, place = ""] = location.hash.slice(1).split("/");
    if (name !== this.#name && this.#notice?.isBad) this.#notice = null;
    this.#name = this.#names.find((each) => each === name) ?? this.#names[0];
    this.redraw();
    this.tab.shown?.(place);
  }

  /** @param {string} place */
  notePlace(place) {
    const hash = `#${this.#name}${place && `/${place}`}`;
    // Safari refuses to do this many times a second, as when an arrow key is held.
    try {
      if (location.hash !== hash) history.replaceState(null, "", hash);
    } catch {}
  }

  /** Or the browser would ask about the last few letters typed. @param {MouseEvent} event */
  #saveBeforeLeaving(event) {
    const link = event.target instanceof Element && event.target.closest(".masthead a");
    if (!(link instanceof HTMLAnchorElement) || this.project.isSaved || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.project.save().then(() => location.assign(link.href));
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const key = event.key.toLowerCase();
    const isElsewhere = document.querySelector("dialog[open]") || document.activeElement?.matches("[type=search]");
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isElsewhere || !["z", "y", "s", "."].includes(key)) return;
    event.preventDefault();
    if (key === ".") /** @type {HTMLElement | null} */ (document.querySelector(".mend"))?.click();
    else if (key === "s") this.project.save();
    else if (key === "y" || event.shiftKey) this.project.redo();
    else this.project.undo();
  }

  /** @param {string} text @param {More} [more] */
  tell(text, more = {}) {
    this.#notice = text ? { text, doc: this.project.doc, ...more } : null;
    clearTimeout(this.#noticeTimer);
    if (text && !more.isBad && !more.link && !more.offer)
      this.#noticeTimer = setTimeout(() => this.tell(""), NOTICE_MS);
    this.redraw();
  }

  /** A run shows itself, but doesn't take away a tab that is being worked in. @param {Run} run */
  finished({ kind, id }) {
    if (this.#name === "balance") return this.tabs.balance.shown("");
    this.tell(kind === "tuning" ? "The lab has finished tuning." : "The report is ready.", {
      link: [`#balance/${id}`, "See it"],
    });
  }

  /** @param {string} name */
  isBusy(name) {
    return this.#busy.has(name);
  }

  /** Do work that the server may refuse, and say why if it does. @param {string} name @param {() => Promise<unknown>} work */
  async attempt(name, work) {
    this.#busy.add(name);
    if (name && this.#notice?.isBad) this.#notice = null;
    this.redraw();
    try {
      await work();
    } catch (error) {
      this.tell(reasonOf(error), { isBad: true });
    } finally {
      this.#busy.delete(name);
      this.redraw();
    }
  }

  /** The project as a game that tables can be opened for. Throws a Refusal. @returns {Promise<GameInfo>} */
  async game() {
    await this.project.flush();
    return this.project.call("/game");
  }

  /** At once against bots, or by way of the form that plans a table. */
  play(plans = false) {
    return this.attempt("play", async () => {
      const setup = new Setup(await this.game());
      if (!plans && this.project.doc.kind === "rulebook") this.tell("The bots are learning these rules.");
      await (plans ? setup.open() : setup.start());
    });
  }

  /** A card's name, as a link to it if it is one of the project's. @param {string} name */
  linkTo(name) {
    const card = cardNamed(this.project.doc, name);
    return card ? h("a", { href: `#cards/${card.id}` }, name) : name;
  }

  redraw = () => {
    // Removing a field that has the focus runs its handlers in the middle of drawing.
    if (this.#isDrawing) return queueMicrotask(this.redraw);
    const { doc, news, problem: unsaved, isSaved } = this.project;
    if (!this.#names.includes(this.#name)) this.#name = this.#names[0];
    // After an edit, a refusal may no longer hold, and nor may an offer.
    if ((this.#notice?.isBad || this.#notice?.offer) && this.#notice.doc !== doc) this.#notice = null;
    document.title = `${doc.title} · Cardwright`;
    this.#isDrawing = true;
    try {
      render(
        this.root,
        this.#bar(),
        h(
          "div.troubles",
          null,
          problem(unsaved && (isSaved ? unsaved : `Not saved yet. ${unsaved}`)),
          problem(news.disk_problem),
        ),
        h("div.tab", { key: `tab ${this.#name}`, class: this.#name }, this.tab.draw()),
        h("div.notices", { role: "status" }, this.#drawNotice()),
      );
      if (this.#faults?.element.open) this.#faults.redraw();
    } finally {
      this.#isDrawing = false;
    }
  };

  #bar() {
    const { project } = this;
    const { doc, check, news } = project;
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      project.edit(withTitle(project.doc, target.value), "title");
    const state = project.isSaved
      ? project.isOffline
        ? "Saved · offline"
        : "Saved"
      : project.problem
        ? "Not saved"
        : "Saving…";
    const kind = [KINDS[doc.kind], doc.game && `for ${offeredChoices().games[doc.game]}`].filter(Boolean).join(" ");
    const tool = (/** @type {"undo" | "redo"} */ way, /** @type {string} */ label, /** @type {unknown[]} */ steps) =>
      button(icon("undo"), () => project[way](), {
        class: ["quiet", way],
        "aria-label": label,
        title: label,
        "aria-disabled": !steps.length,
        "data-repeats": true,
      });
    const link = (/** @type {TabName} */ name) =>
      h(
        "a",
        {
          href: `#${name}`,
          "aria-current": name === this.#name && "page",
          onclick: () => this.#notice?.link && name === "balance" && this.tell(""),
        },
        TITLES[name],
        name === "balance" && news.run && h("span.running", { role: "img", "aria-label": "running" }),
      );
    const verdict = [check.verdict, check.notes.length > 0 && ` · ${counted(check.notes.length, "note")}`];
    const mood = check.problems.length ? "bad" : "good";
    return h(
      "header.studio-bar",
      null,
      h("h1.unseen", null, doc.title || "A project"),
      h(
        "div.naming",
        null,
        h("input.title", { value: doc.title, oninput, maxlength: 100, "aria-label": "The project's title" }),
        h("p.muted", null, h("span.wide-only", null, kind, " · "), h("span.saved", null, state)),
      ),
      h("nav", { "aria-label": "Project" }, this.#names.map(link)),
      h(
        "div.tools",
        null,
        button(verdict, () => (this.#faults = faultsDialog(project)), {
          class: ["verdict", mood],
          "data-meaning": "faults",
        }),
        tool("undo", "Undo", project.done),
        tool("redo", "Redo", project.undone),
      ),
    );
  }

  #drawNotice() {
    if (!this.#notice) return null;
    const { text, isBad, link, offer } = this.#notice;
    return h(
      "div.notice",
      { class: isBad && "bad" },
      h("p", null, text, link && [" ", h("a", { href: link[0], onclick: () => this.tell("") }, link[1])]),
      offer && button(offer[0], offer[1]),
      button(icon("close"), () => this.tell(""), { class: "quiet", "aria-label": "Dismiss" }),
    );
  }
}
