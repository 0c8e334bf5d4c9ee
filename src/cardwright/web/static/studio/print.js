// The Print tab: how the cards look, which to print and on what, beside a sheet of the PDF itself.

import { reasonOf } from "../lib/api.js";
import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { stored } from "../lib/store.js";
import { capitalised, counted, worded } from "../lib/words.js";
import { nameOf } from "./edits.js";
import { button, input, noteList, offeredChoices, problem, select, tick, when } from "./fields.js";
import { Latest } from "./latest.js";
import { FONTS, isAmong, PICTURES } from "./pictures.js";
import { download, transfer } from "./transfer.js";

/** @import { Studio } from "./studio.js" */
/** @import { Look, Version } from "./types.js" */
/** @typedef {{cards: number, sheets: number, sheet: number, sides: string[], notes: string[], decks: string[]}} Preview */
/** @typedef {[string, string][]} Words */

/** Numbers are kept as they were typed. */
const USUAL = {
  ...{ format: "pdf", host: "", paper: "a4", backs: "", gutter: "0", right: "0", down: "0", which: "own" },
  ...{
    names: /** @type {string[]} */ ([]),
    where: "",
    deck: "",
    decklist: "",
    since: "0",
    packs: "1",
    pack_size: "",
    seed: "1",
    tokens: false,
  },
};
const NUMBERS = /** @type {const} */ (["gutter", "right", "down", "since", "packs", "pack_size", "seed"]);
const OWN_SIZE = "63x88mm";

export class PrintTab {
  /** @type {Preview | undefined} */
  #preview;
  #problem = "";
  /** @type {string[]} */
  #warnings = [];
  /** @type {Version[]} */
  #versions = [];
  #sheet = 0;
  #isStale = true;
  #previewing = new Latest(() => this.#show());

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.project = studio.project;
    this.kept = stored(`project-print.${studio.project.id}`, 1, USUAL);
  }

  shown() {
    this.studio.attempt("", async () => (this.#versions = await this.project.call("/versions")));
  }

  get #chosen() {
    return { ...USUAL, ...this.kept.get() };
  }

  get #order() {
    const chosen = this.#chosen;
    const numbers = NUMBERS.map((name) => [name, Number(chosen[name].replace(",", ".")) || Number(USUAL[name])]);
    return { ...chosen, ...Object.fromEntries(numbers), ...this.studio.setting.order, sheet: this.#sheet };
  }

  /** @param {Partial<typeof USUAL>} change */
  #set(change) {
    this.kept.set({ ...this.#chosen, ...change });
    this.#sheet = 0;
    this.studio.redraw();
  }

  /** @param {Partial<Look>} change */
  #setLook(change, place = "") {
    const { doc } = this.project;
    this.project.edit({ ...doc, look: { ...doc.look, ...change } }, place);
  }

  async #show() {
    this.#isStale = true;
    this.studio.redraw();
    try {
      this.#preview = await (await transfer(`${this.project.address}/preview`, this.#order)).json();
      this.#problem = "";
    } catch (error) {
      this.#problem = reasonOf(error);
    }
    this.#isStale = false;
    this.studio.redraw();
  }

  #print() {
    return this.studio.attempt("print", async () => {
      const response = await this.project.order("/print", this.#order);
      const file = await response.blob();
      this.#warnings = JSON.parse(response.headers.get("X-Warnings") ?? "[]");
      download(file, `${this.project.doc.title || "Cards"}.${file.type.endsWith("pdf") ? "pdf" : "zip"}`);
    });
  }

  draw() {
    this.#previewing.follow(this.#order, this.project.saved.version, this.project.isOffline);
    const group = (/** @type {string} */ title, /** @type {import("../lib/dom.js").Child} */ fields) =>
      h("section.panel", null, h("h2", null, title), h("div.choices", null, fields));
    return h(
      "div.two-sides.print-tab",
      null,
      h(
        "div.side",
        null,
        group("Which cards", this.#which()),
        group("Their look", this.#look()),
        group("Paper", this.#paper()),
      ),
      this.#sheets(),
    );
  }

  /** @param {keyof typeof USUAL} name @param {string} label @param {Words} choices */
  #select(name, label, choices) {
    return select(label, choices, String(this.#chosen[name]), (value) => this.#set({ [name]: value }));
  }

  /** @param {keyof typeof USUAL} name @param {string} label @param {string} [placeholder] */
  #input(name, label, placeholder) {
    return input(label, String(this.#chosen[name]), (value) => this.#set({ [name]: value }), { placeholder });
  }

  #which() {
    const [{ doc, check }, { which, names, tokens, decklist }] = [this.project, this.#chosen];
    const isExpansion = doc.kind === "expansion";
    /** @type {(string[] | false | null)[]} */
    const ways = [
      ["own", isExpansion ? "The expansion's cards" : "Every card"],
      isExpansion && ["all", "With the starter set"],
      ["only", "Those that I tick"],
      ["where", "Those with a value in a column"],
      ["deck", "One deck"],
      ["list", "A deck list that I paste"],
      ["changed", "Those changed since a version"],
      ["packs", "Random packs"],
      check.game && ["box", "A whole box, with tokens and rules"],
    ];
    const toggle = (/** @type {string} */ name) => (/** @type {boolean} */ isOn) =>
      this.#set({ names: isOn ? [...names, name] : names.filter((each) => each !== name) });
    const setList = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => this.#set({ decklist: target.value });
    const ticks = [...new Set(doc.cards.map((card) => nameOf(doc, card)))].filter(Boolean);
    /** @type {Words} */
    const versions = this.#versions.map(({ number, saved, summary }) => [String(number), `${when(saved)}: ${summary}`]);
    /** @type {Words} */
    const decks = (this.#preview?.decks ?? []).map((deck) => [deck, deck]);
    return [
      h("div.whole", null, this.#select("which", "Print", /** @type {Words} */ (ways.filter(Boolean)))),
      which === "only" &&
        h(
          "div.ticks.whole",
          null,
          ticks.map((name) => tick(name, names.includes(name), toggle(name))),
        ),
      which === "where" && h("div.whole", null, this.#input("where", "Column and value", "type=creature")),
      which === "deck" && h("div.whole", null, this.#select("deck", "Deck", [["", "Choose one"], ...decks])),
      which === "list" &&
        h(
          "label.field.whole",
          null,
          "Deck list",
          h("textarea", { value: decklist, oninput: setList, rows: 6, placeholder: `2 ${ticks[0] ?? "Card name"}` }),
        ),
      which === "changed" &&
        h("div.whole", null, this.#select("since", "Since", [["0", "Choose a version"], ...versions])),
      which === "packs" && [
        this.#input("packs", "Packs"),
        this.#input("pack_size", "Cards in each", "18"),
        this.#input("seed", "Seed"),
      ],
      which === "box" && this.studio.setting.draw(),
      which !== "box" &&
        doc.game &&
        h(
          "div.whole",
          null,
          tick("Add the game's tokens", tokens, (isOn) => this.#set({ tokens: isOn })),
        ),
    ];
  }

  #look() {
    const [{ doc, check }, { layouts, sizes, places }] = [this.project, offeredChoices()];
    const { look } = doc;
    const paths = Object.keys(doc.files);
    const hasTemplates = paths.some((path) => /^layouts\/[^/]*\.svg$/i.test(path));
    const usual = hasTemplates ? "My templates" : check.has_own_layout ? "The game's" : "Plain";
    /** @type {(names: string[], say?: (name: string) => string) => Words} */
    const named = (names, say = worded) => names.map((name) => [name, say(name)]);
    const isOwnSize = look.size !== "" && !sizes.includes(look.size);
    /** @type {(label: string, name: "back" | "font" | "title_font", suffixes: string) => import("../lib/dom.js").Child} */
    const file = (label, name, suffixes) => {
      const fitting = named(
        [...new Set([...paths.filter((path) => isAmong(path, suffixes)), look[name]])].filter(Boolean),
        String,
      );
      return (
        fitting.length > 0 &&
        select(label, [["", "As usual"], ...fitting], look[name], (path) => this.#setLook({ [name]: path }))
      );
    };
    const place = (/** @type {string} */ column) => {
      const set = (/** @type {string} */ chosen) => {
        const { [column]: _, ...others } = look.places;
        this.#setLook({ places: chosen ? { ...others, [column]: chosen } : others });
      };
      return select(
        capitalised(column),
        [["", `As guessed: ${check.places[column]}`], ...named(places)],
        look.places[column] ?? "",
        set,
      );
    };
    const placed = Object.keys(check.places).filter((column) => !["picture", "draft"].includes(column));
    /** @type {Words} */
    const copies = [["", "As guessed"], ["none", "One of each"], ...named(doc.columns, String)];
    return [
      select("Layout", [["", usual], ...named(layouts)], look.layout, (layout) => this.#setLook({ layout })),
      select(
        "Size",
        [["", "As drawn"], ...named(sizes), [isOwnSize ? look.size : OWN_SIZE, "Another size"]],
        look.size,
        (size) => this.#setLook({ size }),
      ),
      isOwnSize && input("Width and height", look.size, (size) => this.#setLook({ size: size || " " }, "size")),
      doc.kind === "print" && select("Copies from", copies, look.copies, (column) => this.#setLook({ copies: column })),
      file("Back", "back", PICTURES),
      file("Font", "font", FONTS),
      file("Font for names", "title_font", FONTS),
      h(
        "div.whole",
        null,
        tick("Landscape", look.landscape, (landscape) => this.#setLook({ landscape })),
      ),
      (look.layout || !check.has_own_layout) &&
        h(
          "details.whole",
          null,
          h("summary", null, "Where each column goes"),
          h("div.choices", null, placed.map(place)),
        ),
      h(
        "p.muted.whole",
        null,
        "Your own templates, backs, icons and fonts go under ",
        h("a", { href: "#files" }, "Files"),
        ".",
      ),
    ];
  }

  #paper() {
    const { format, paper, backs } = this.#chosen;
    const isSheets = paper !== "card";
    /** @type {Words} */
    const formats = [
      ["pdf", "PDF"],
      ["png", "PNG pictures, for a print service"],
      ["tts", "Tabletop Simulator"],
    ];
    /** @type {Words} */
    const papers = [
      ["a4", "A4"],
      ["letter", "Letter"],
      ["card", "A card a page, with bleed"],
    ];
    /** @type {Words} */
    const sides = [
      ["", "None"],
      ["duplex", "On the other side"],
      ["fold", "Fold-over"],
    ];
    return [
      h("div.whole", null, this.#select("format", "Format", formats)),
      format === "tts" && h("div.whole", null, this.#input("host", "Where you will host the pictures", "https://")),
      format === "pdf" && [
        this.#select("paper", "Paper size", papers),
        this.#select("backs", "Backs", isSheets ? sides : sides.slice(0, 2)),
        isSheets && this.#input("gutter", "Gutter, mm"),
        isSheets &&
          backs === "duplex" && [
            this.#input("right", "Move backs right, mm"),
            this.#input("down", "Move backs down, mm"),
          ],
      ],
    ];
  }

  #sheets() {
    const [preview, { format, paper }] = [this.#problem ? undefined : this.#preview, this.#chosen];
    const turn = (/** @type {number} */ by, /** @type {"back" | "next"} */ way, /** @type {string} */ label) => {
      const to = (preview?.sheet ?? 0) + by;
      const go = () => {
        this.#sheet = to;
        this.studio.redraw();
      };
      return button(icon(way), go, {
        "aria-label": label,
        "data-repeats": true,
        disabled: to < 0 || to >= (preview?.sheets ?? 0),
      });
    };
    const unit = format === "pdf" && paper !== "card" ? "Sheet" : "Card";
    const isBusy = this.studio.isBusy("print");
    const label = isBusy ? "Printing…" : format === "pdf" ? "Get the PDF" : "Get the pictures";
    const side = (/** @type {string} */ src, /** @type {number} */ at) =>
      h("img", { src, alt: `The ${at ? "back" : "front"} of ${unit.toLowerCase()} ${(preview?.sheet ?? 0) + 1}` });
    const enlarge = () => new Dialog(unit, () => preview?.sides.map(side), { class: "enlarged sheet" });
    return h(
      "section.preview",
      { "aria-label": "Preview", "aria-busy": this.#isStale },
      h(
        "div.heading",
        null,
        h(
          "div.row",
          null,
          turn(-1, "back", `Previous ${unit.toLowerCase()}`),
          turn(1, "next", `Next ${unit.toLowerCase()}`),
          preview &&
            h("span", null, `${unit} ${preview.sheet + 1} of ${preview.sheets} · ${counted(preview.cards, "card")}`),
        ),
        button(label, () => this.#print(), { class: "primary", disabled: isBusy }),
      ),
      problem(this.#problem),
      !this.#problem &&
        h("button.sheets", { type: "button", onclick: enlarge, title: "Enlarge" }, preview?.sides.map(side)),
      format === "pdf" && preview && h("p.muted", null, "Print it at actual size, not “fit to page”."),
      noteList([...new Set([...(preview?.notes ?? []), ...this.#warnings])]),
    );
  }
}
