// One card: its face as it is typed, a field for each cell, and what its text will do.

import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { ignored } from "../lib/player.js";
import { capitalised } from "../lib/words.js";
import { cellOf, nameColumn, nameOf } from "./edits.js";
import { button, filePicker, stressed } from "./fields.js";
import { Latest } from "./latest.js";
import { LiveCheck } from "./live-check.js";
import { artColumn, PICTURES } from "./pictures.js";
import { faultySpans } from "./spans.js";
import { TextField } from "./text-field.js";
import { transfer } from "./transfer.js";

/** @import { CardsTab } from "./cards.js" */
/** @import { Card, Problem } from "./types.js" */

const LONGEST_SHORT_CELL = 14;

export class CardEditor {
  #face = { id: "", url: "" };
  #drawing = new Latest(() => this.#drawFace().catch(ignored));

  /** @param {CardsTab} tab */
  constructor(tab) {
    this.tab = tab;
    this.project = tab.project;
    this.text = new TextField("card-text", (text) => tab.setCell(this.#textColumn, text), tab.redraw);
    const typed = () => tab.card && { ...tab.card, columns: this.project.doc.columns };
    this.live = new LiveCheck(tab.studio, "/card", this.text, typed);
  }

  /** What was last found of this card as it was typed, if anything. @param {Card} card */
  #found({ id }) {
    const { subject, ...found } = this.live.found;
    return subject?.id === id ? { ...found, cells: subject.cells } : null;
  }

  get #textColumn() {
    const { meanings } = this.project.check;
    return Object.keys(meanings).find((column) => meanings[column] === "text") ?? "text";
  }

  get #hasRules() {
    return this.project.doc.kind !== "print" && this.project.check.columns.some(({ name }) => name === "text");
  }

  async #drawFace() {
    const { card } = this.tab;
    if (!card) return;
    const response = await transfer(`${this.project.address}/face`, { ...card, columns: this.project.doc.columns });
    const [old, url] = [this.#face.url, URL.createObjectURL(await response.blob())];
    await Object.assign(new Image(), { src: url })
      .decode()
      .catch(() => {});
    this.#face = { id: card.id, url };
    this.tab.redraw();
    URL.revokeObjectURL(old);
  }

  /** Those found as it was typed, and those that take the whole set to see, in cells that haven't changed since.
   * @param {Card} card */
  problemsOf(card) {
    const live = this.#found(card)?.problems ?? [];
    const { check, doc } = this.project.checked;
    const then = doc.cards.find(({ id }) => id === card.id)?.cells ?? {};
    const stands = (/** @type {Problem} */ { card: id, column }) =>
      id === card.id && cellOf(then, column) === cellOf(card.cells, column) && !live.some((it) => it.column === column);
    return [...live, ...check.problems.filter(stands)];
  }

  /** @param {Card} card */
  draw(card) {
    const { doc, saved, check, isOffline } = this.project;
    this.live.follow();
    // The face waits for the check, which would otherwise share the server with it.
    this.#drawing.follow(card.id, this.live.found.subject, saved.version, isOffline);
    const problems = this.problemsOf(card);
    const [name, text, art] = [nameColumn(doc), this.#textColumn, artColumn(this.project)];
    const others = doc.columns.filter((column) => ![name, text].includes(column));
    const short = others.filter((column) => column !== art && this.#isShort(column));
    const field = (/** @type {string} */ column) => this.#field(card, column, problems);
    const unplaced = problems.filter(({ column }) => ![...doc.columns, text].includes(column));
    const notes = check.notes.filter((note) => note.card === card.id);
    return [
      h(
        "div.editor-body",
        { key: "editor" },
        h("div.summary", null, this.#picture(card), h("div.stats", null, name && field(name), short.map(field))),
        (this.#hasRules || doc.columns.includes(text)) && this.#textPart(card, problems),
        unplaced.map((fault) => this.#fault(card, fault)),
        check.replacing.includes(card.id) && h("p.muted", null, "This replaces the starter card of the same name."),
        notes.map(({ message }) => h("p.muted", null, message)),
        h("div.others", null, others.filter((column) => !short.includes(column)).map(field)),
      ),
      this.#actions(card),
    ];
  }

  /** @param {string} column */
  #known(column) {
    const { columns, meanings } = this.project.check;
    return columns.find(({ name }) => name === meanings[column]);
  }

  /** By the saved cells, so that a field doesn't move while it is typed in. @param {string} column */
  #isShort(column) {
    const known = this.#known(column);
    if (known?.prose || known?.is_list) return known.choices.length > 0;
    const others = this.project.checked.doc.cards.filter(({ id }) => id !== this.tab.selected);
    return others.slice(0, 200).every(({ cells }) => cellOf(cells, column).length <= LONGEST_SHORT_CELL);
  }

  /** @param {Card} card */
  #picture(card) {
    const alt = `The face of ${nameOf(this.project.doc, card) || "this card"}`;
    const face = () => this.#face.url && h("img", { src: this.#face.url, alt });
    const enlarge = () => new Dialog(nameOf(this.project.doc, card), face, { class: "enlarged" });
    return h(
      "div.face",
      { class: this.#face.id !== card.id && "stale", ...this.tab.takesPictures(card) },
      h("button.enlarge", { type: "button", onclick: enlarge, "aria-label": "Enlarge the card" }, face()),
      filePicker("Choose or drop a picture", PICTURES, (files) => this.tab.addPictures(files, card)),
    );
  }

  /** @param {Card} card @param {string} column @param {Problem[]} problems */
  #field(card, column, problems) {
    const [known, value, fault] = [
      this.#known(column),
      cellOf(card.cells, column),
      problems.find((it) => it.column === column),
    ];
    const set = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      known?.name === "type" && known.choices.length
        ? this.tab.setType(card, column, target.value)
        : this.tab.setCell(column, target.value);
    const isName = column === nameColumn(this.project.doc);
    const props = { id: isName && "card-name", "aria-label": capitalised(column), "aria-invalid": Boolean(fault) };
    const chosen = known?.choices.find((each) => each.toLowerCase() === value.trim().toLowerCase()) ?? value;
    const choices = known?.choices.length && !known.is_list ? [...new Set(["", ...known.choices, chosen])] : null;
    const options = choices?.map((each) => h("option", { value: each, selected: each === chosen }, each));
    const isProse = known?.prose || value.includes("\n");
    const { usual } = this.project.check;
    const list =
      !options && !isProse && !isName && Object.hasOwn(usual, column) && `usual ${column}`.replace(/\s/g, "-");
    const inputmode = known?.min === 0 && "numeric";
    const control = options
      ? h("select", { ...props, onchange: set }, options)
      : isProse
        ? h("textarea", { ...props, value, oninput: set, rows: 2 })
        : h("input", { ...props, value, oninput: set, autocomplete: "off", inputmode, list });
    return h(
      "div.cell-field",
      { key: `field ${column}`, class: (isName || isProse || fault) && "whole" },
      h("label.field", null, capitalised(column), control),
      list &&
        h(
          "datalist",
          { id: list },
          usual[column].map((word) => h("option", { value: word })),
        ),
      fault && this.#fault(card, fault),
    );
  }

  /** @param {Card} card @param {Problem[]} problems */
  #textPart(card, problems) {
    const column = this.#textColumn;
    const [value, fault] = [cellOf(card.cells, column), problems.find((each) => each.column === column)];
    const found = this.#found(card);
    const checked = cellOf((found ?? card).cells, column);
    const spans = fault ? faultySpans(checked, fault) : [];
    // A sentence that is still being typed is no fault yet, and nor are words that have changed since the check.
    const isUnfinished = this.text.offered.length > 0 || checked !== value;
    const end = isUnfinished ? checked.replace(/\s*\S*\s*$/, "").length : checked.length;
    const faulty = spans.filter(([, to]) => to <= end && value.startsWith(checked.slice(0, to)));
    const guide = { href: `/workshop/${this.project.id}/guide`, target: "_blank" };
    const reads = found && (found.reads_as || (value.trim() ? "written." : "nothing, since it has no text."));
    const placeholder = this.#hasRules ? "What it does, as you would print it" : "";
    return h(
      "div.text-part",
      null,
      h("div.heading", null, h("label", { for: "card-text" }, capitalised(column)), h("a", guide, "Language guide")),
      this.text.draw(value, faulty, { "aria-describedby": "card-meaning", placeholder }),
      this.#hasRules &&
        h(
          "div.reading",
          null,
          this.text.drawOffers(),
          h(
            "div",
            { id: "card-meaning", "aria-live": "polite" },
            fault
              ? faulty.length > 0 && this.#fault(card, fault)
              : reads && h("p.reads", null, h("strong", null, "Reads as "), reads),
          ),
        ),
    );
  }

  /** @param {Card} card @param {Problem} fault */
  #fault(card, { message, mend, column }) {
    const value = cellOf(card.cells, column);
    const isFresh = cellOf((this.#found(card) ?? card).cells, column) === value;
    const apply = () => {
      this.text.close();
      if (isFresh) this.tab.setCell(column, mend, false);
      if (column === this.#textColumn) this.text.element?.focus();
    };
    const label = [h("strong", null, "Mend"), h("span", null, stressed("ins", mend, value))];
    return h("div.fault", null, h("p", null, message), mend && button(label, apply, { class: "mend" }));
  }

  /** @param {Card} card */
  #actions(card) {
    const { tab } = this;
    const trying = tab.studio.isBusy("trial");
    const label = [icon("play"), trying ? "Dealing…" : "Try this card"];
    return h(
      "footer.row",
      null,
      this.project.doc.kind !== "print" &&
        button(label, () => tab.tryCard(card), { class: "primary", disabled: trying }),
      button("Duplicate", () => tab.duplicate(card)),
      button("Delete", () => tab.remove([card]), { class: "danger" }),
    );
  }
}
