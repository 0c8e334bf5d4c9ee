// The Cards tab: every card in a grid or as faces, beside the one that is being edited.

import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { counted } from "../lib/words.js";
import { CardEditor } from "./card-editor.js";
import { columnDialog } from "./columns.js";
import * as edits from "./edits.js";
import { button, dropTarget, input } from "./fields.js";
import { Grid } from "./grid.js";
import { importDialog, SHEETS } from "./importing.js";
import { addPictures, isAmong } from "./pictures.js";

/** @import { Studio } from "./studio.js" */
/** @import { Card, Cells, Problem } from "./types.js" */

/** As in studio-cards.css. On such a screen the editor covers the list. */
const NARROW = matchMedia("(max-width: 56rem)");
const FACES_AT_FIRST = 60;

export class CardsTab {
  selected = "";
  #search = "";
  #showsFaces = false;
  #isEditing = false;
  #mostFaces = FACES_AT_FIRST;

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.project = studio.project;
    this.redraw = studio.redraw;
    this.grid = new Grid(this);
    this.editor = new CardEditor(this);
    // With nothing in focus, as on a new page, rows that are pasted can only mean new cards.
    document.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const isTyping = event.defaultPrevented || document.activeElement?.matches("input, textarea");
      if (studio.tab === this && !isTyping && text.includes("\t")) this.grid.paste(text, true);
    });
  }

  get card() {
    return this.project.doc.cards.find(({ id }) => id === this.selected);
  }

  /** The selected card stays listed while it is edited out of the search. */
  get listed() {
    const wanted = this.#search.trim().toLowerCase();
    const fits = (/** @type {Card} */ { id, cells }) =>
      id === this.selected || Object.values(cells).some((text) => text.toLowerCase().includes(wanted));
    return wanted ? this.project.doc.cards.filter(fits) : this.project.doc.cards;
  }

  /** @param {string} id */
  shown(id) {
    this.#isEditing = Boolean(id);
    this.selected = id || this.selected;
    this.grid.reveal();
  }

  /** @param {string} id */
  select(id) {
    if (id !== this.selected) this.editor.text.close();
    this.selected = id;
    if (!NARROW.matches) this.studio.notePlace(id);
  }

  /** @param {string} id */
  show(id) {
    [this.#search, this.grid.isInHeader] = ["", false];
    this.select(id);
    this.grid.reveal();
  }

  tapped() {
    if (NARROW.matches) this.openEditor();
  }

  /** On a phone it is a step that Back undoes. */
  openEditor(field = "") {
    if (NARROW.matches && !this.#isEditing) history.pushState(null, "", `#cards/${this.selected}`);
    this.#isEditing = true;
    this.redraw();
    const wanted = /** @type {HTMLInputElement | null} */ (document.getElementById(field || "card-name"));
    if (field || !NARROW.matches) wanted?.focus();
    if (field) wanted?.select();
  }

  #closeEditor() {
    this.#isEditing = false;
    if (NARROW.matches) this.studio.notePlace("");
    this.grid.reveal();
    this.grid.focus();
  }

  /** @param {string} column @param {string} text */
  setCell(column, text, isTyped = true) {
    this.project.edit(
      edits.withCell(this.project.doc, this.selected, column, text),
      isTyped ? `${this.selected} ${column}` : "",
    );
  }

  /** @param {Card} card @param {string} column @param {string} type */
  setType({ id, cells }, column, type) {
    const { blank, blanks } = this.project.check;
    const blankOf = (/** @type {string} */ each) => (Object.hasOwn(blanks, each) ? blanks[each] : {});
    const others = edits.retyped(cells, [blank, blankOf(edits.cellOf(cells, column))], blankOf(type));
    this.project.edit(edits.withCells(this.project.doc, new Map([[id, { ...others, [column]: type }]])));
  }

  /** @param {Cells} cells @param {number} [at] */
  #add(cells, at) {
    const card = edits.newCard(cells);
    this.project.edit(edits.withCards(this.project.doc, [card], at));
    if (!this.project.doc.cards.includes(card)) return;
    this.show(card.id);
    this.openEditor("card-name");
  }

  #addBlank() {
    const { doc, check } = this.project;
    this.#add({ [edits.nameColumn(doc) ?? "name"]: edits.freeName(doc, "New card"), ...check.blank });
  }

  /** @param {Card} card */
  duplicate(card) {
    const { doc } = this.project;
    const name = edits.freeName(doc, edits.nameOf(doc, card));
    // A copy in a ready-made deck would make the deck too large.
    this.#add(
      { ...card.cells, [edits.nameColumn(doc)]: name, ...(doc.game && { decks: "" }) },
      doc.cards.indexOf(card) + 1,
    );
  }

  /** @param {Card[]} cards */
  remove(cards) {
    const [{ doc }, at] = [this.project, this.listed.indexOf(cards[0])];
    const ids = cards.map(({ id }) => id);
    this.project.edit(edits.withoutCards(doc, ids));
    if (!cards.length || this.project.doc === doc) return;
    const what = cards.length > 1 ? counted(cards.length, "card") : edits.nameOf(doc, cards[0]) || "a card";
    this.studio.tell(`Deleted ${what}. Undo brings ${cards.length > 1 ? "them" : "it"} back.`);
    this.select((this.listed[at] ?? this.listed.at(-1))?.id ?? "");
    this.#closeEditor();
  }

  /** @param {Card} card */
  tryCard(card) {
    return this.studio.attempt("trial", async () => {
      const { id } = await (await this.project.order("/trial", { card: card.id, ...this.studio.setting.order })).json();
      location.assign(`/t/${id}`);
    });
  }

  /** @param {Card} [card] */
  takesPictures(card) {
    return dropTarget((files) =>
      isAmong(files[0]?.name ?? "", SHEETS) ? importDialog(files[0], this.project) : this.addPictures(files, card),
    );
  }

  /** @param {File[]} files @param {Card} [card] */
  addPictures(files, card) {
    return this.studio.attempt("pictures", async () => {
      const placed = await addPictures(this.project, files, card?.id);
      if (card && files.length === 1) return this.show(card.id);
      const rest = placed < files.length ? " The rest are under Files: name one in a card's art cell." : "";
      this.studio.tell(`${placed} of ${counted(files.length, "picture")} found a card by name.${rest}`);
    });
  }

  faultsByCard() {
    /** @type {Map<string, Problem[]>} */
    const found = new Map();
    const others = this.project.check.problems.filter(({ card }) => card !== this.selected);
    for (const fault of [...others, ...(this.card ? this.editor.problemsOf(this.card) : [])]) {
      found.set(fault.card, [...(found.get(fault.card) ?? []), fault]);
    }
    return found;
  }

  async #changeStarterCard() {
    /** @type {Cells[]} */
    const starter = await this.project.call("/starter");
    let wanted = "";
    const choose = (/** @type {Cells} */ cells) => {
      dialog.close();
      const own = edits.cardNamed(this.project.doc, cells.name);
      if (own) this.show(own.id);
      else this.#add(cells);
    };
    const search = (/** @type {string} */ typed) => {
      wanted = typed;
      dialog.redraw();
    };
    const item = (/** @type {Cells} */ cells) =>
      h(
        "li",
        null,
        h("button", { onclick: () => choose(cells) }, h("strong", null, cells.name), h("span.muted", null, cells.text)),
      );
    const fits = (/** @type {Cells} */ cells) =>
      Object.values(cells).join(" ").toLowerCase().includes(wanted.toLowerCase());
    const dialog = new Dialog("Change a starter card", () => [
      h("p.muted", null, "Your copy takes its place, for as long as it has the same name."),
      input("Find a card", wanted, search, { type: "search", autofocus: true }),
      h("ul.picks", null, starter.filter(fits).map(item)),
    ]);
  }

  draw() {
    const { doc } = this.project;
    if (!this.card) this.selected = this.listed[0]?.id ?? "";
    const { card } = this;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && this.#closeEditor();
    const keys = "Type in a cell, or paste from a spreadsheet. Shift+Enter opens the card, and Esc comes back.";
    const count = (this.#search.trim() && `${this.listed.length} of `) + counted(doc.cards.length, "card");
    return h(
      "div.cards-tab",
      { class: [this.#isEditing && card && "editing", !card && "empty"] },
      h(
        "section.list",
        { "aria-label": "All cards", ...this.takesPictures() },
        this.#toolbar(),
        doc.cards.length ? (this.#showsFaces ? this.#faces() : this.grid.draw()) : this.#empty(),
        card &&
          h("p.keys.muted", { id: "grid-keys" }, `${count}. ${this.#showsFaces ? "Drop a picture on any." : keys}`),
      ),
      card &&
        h(
          "section.editor.panel",
          { "aria-label": "This card", onkeydown },
          button([icon("back"), "All cards"], () => this.#closeEditor(), { class: "back quiet" }),
          this.editor.draw(card),
        ),
    );
  }

  #toolbar() {
    const { doc } = this.project;
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      [this.#search, this.selected] = [target.value, ""];
      this.grid.reveal();
    };
    const view = (/** @type {string} */ label, /** @type {boolean} */ faces) => {
      const choose = () => {
        this.#showsFaces = faces;
        this.grid.reveal();
      };
      return button(label, choose, { "aria-pressed": this.#showsFaces === faces });
    };
    const search = { type: "search", value: this.#search, oninput, "aria-label": "Find a card" };
    return h(
      "div.toolbar",
      null,
      button("Add a card", () => this.#addBlank(), { class: doc.cards.length ? "add" : "primary" }),
      doc.kind === "expansion" &&
        button("Change a starter card", () => this.studio.attempt("", () => this.#changeStarterCard())),
      doc.cards.length > 0 && [
        button("Add a column", () => columnDialog(this.project), { class: "wide-only" }),
        h("input", { ...search, placeholder: "Find" }),
        h("div.switch", { role: "group", "aria-label": "Show as" }, view("Grid", false), view("Faces", true)),
      ],
    );
  }

  #empty() {
    const { kind } = this.project.doc;
    const about = {
      expansion: "An expansion holds only your own cards. They are played together with the starter set.",
      rulebook: "This game uses a standard pack. For cards of its own, add some here, and take the pack out of Pieces.",
    };
    return h(
      "div.nothing",
      null,
      h("h2", null, "No cards yet"),
      (kind === "expansion" || kind === "rulebook") && h("p", null, about[kind]),
      h("p.muted", null, "Add a card, paste rows from a spreadsheet with their header, or drop a sheet here."),
    );
  }

  #faces() {
    const [{ doc, saved, address }, { listed }, faults] = [this.project, this, this.faultsByCard()];
    const tile = (/** @type {Card} */ card) => {
      const choose = () => {
        this.select(card.id);
        this.redraw();
        this.tapped();
      };
      const [name, isSaved] = [edits.nameOf(doc, card) || "No name", saved.doc.cards.some(({ id }) => id === card.id)];
      const src = `${address}/cards/${card.id}.svg?version=${saved.version}`;
      return h(
        "li",
        { key: `face ${card.id}`, ...this.takesPictures(card) },
        h(
          "button",
          { type: "button", onclick: choose, "aria-pressed": card.id === this.selected },
          isSaved ? h("img", { loading: "lazy", src, alt: name }) : name,
        ),
        faults.has(card.id) && h("span.mark", null, "Has a fault"),
      );
    };
    const more = () => {
      this.#mostFaces += FACES_AT_FIRST;
      this.redraw();
    };
    return h(
      "div.faces-box",
      null,
      h("ul.faces", { "aria-label": "Cards" }, listed.slice(0, this.#mostFaces).map(tile)),
      listed.length > this.#mostFaces && button(`Show more (${listed.length - this.#mostFaces} to go)`, more),
    );
  }
}
