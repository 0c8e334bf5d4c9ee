// The cards as a spreadsheet. The grid itself has the focus, and only the rows in sight are drawn.

import { h } from "../lib/dom.js";
import { counted, listed as joined } from "../lib/words.js";
import { columnDialog } from "./columns.js";
import * as edits from "./edits.js";
import { faultySpans, pieces, startFor } from "./spans.js";

/** @import { CardsTab } from "./cards.js" */
/** @import { Card, Problem } from "./types.js" */

/** As in studio-cards.css. */
const ROW_PX = 48;
const HEADER_PX = 36;
const SPARE_ROWS = 8;
const HEADER = -1;
const MOST_NAMED = 3;
const WIDTHS = { name: 9.5, prose: 22, narrowest: 3.5, widest: 8, leastText: 17, mostText: 32 };
/** What a cell of prose surely has room for, at its narrowest. */
const LETTERS_IN_SIGHT = 60;

/** A cell's words, with those at fault marked and in sight. @param {string} text @param {Problem} [fault] */
function wrapped(text, fault) {
  const spans = fault ? faultySpans(text, fault) : [];
  const start = startFor(text, spans, LETTERS_IN_SIGHT);
  const shown = pieces(
    text.slice(start),
    spans.map(([from, to]) => [from - start, to - start]),
  );
  return h(
    "div.lines",
    { class: start > 0 && "cut" },
    start > 0 && h("span.unseen", null, text.slice(0, start)),
    shown.map(([words, isFaulty]) => (isFaulty ? h("mark", null, words) : words)),
  );
}

export class Grid {
  column = 0;
  isInHeader = false;
  /** The far corner of the cells selected. @type {{row: number, column: number} | null} */
  #corner = null;
  /** What the cell that is being typed in held before. @type {string | null} */
  #before = null;
  #top = 0;

  /** @param {CardsTab} tab */
  constructor(tab) {
    this.tab = tab;
    this.project = tab.project;
    // An element that isn't a field is sent these only by way of the document.
    for (const kind of /** @type {const} */ (["copy", "cut", "paste"])) {
      document.addEventListener(kind, (event) => document.activeElement === this.#element && this.#clipboard(event));
    }
  }

  get #element() {
    return document.getElementById("grid");
  }

  get #row() {
    return this.isInHeader ? HEADER : this.tab.listed.findIndex(({ id }) => id === this.tab.selected);
  }

  /** The column of rules text, or -1. As the first it would be in sight anyway. */
  get #textAt() {
    const { doc, check } = this.project;
    return doc.columns.findIndex((column, place) => place > 0 && (check.meanings[column] ?? column) === "text");
  }

  get #selection() {
    const [here, far] = [{ row: this.#row, column: this.column }, this.#corner];
    const ends = (/** @type {"row" | "column"} */ way) => [here[way], (far ?? here)[way]].sort((a, b) => a - b);
    const [[top, bottom], [left, right]] = [ends("row"), ends("column")];
    const cards = this.tab.listed.slice(Math.max(top, 0), bottom + 1);
    return { top, bottom, left, right, cards, columns: this.project.doc.columns.slice(left, right + 1) };
  }

  focus() {
    this.#element?.focus({ preventScroll: true });
  }

  /** @param {number} row @param {number} column @param {boolean} widens */
  #go(row, column, widens = false) {
    const { listed } = this.tab;
    this.#corner = widens && !this.isInHeader ? (this.#corner ?? { row: this.#row, column: this.column }) : null;
    const at = Math.min(Math.max(row, this.#corner ? 0 : HEADER), listed.length - 1);
    this.column = Math.min(Math.max(column, 0), this.project.doc.columns.length - 1);
    [this.isInHeader, this.#before] = [at === HEADER, null];
    if (listed[at]) this.tab.select(listed[at].id);
    this.reveal();
    this.focus();
  }

  /** Scroll to the cursor. */
  reveal() {
    this.tab.redraw();
    const box = this.#element?.parentElement;
    if (!box) return;
    const top = Math.max(this.#row, 0) * ROW_PX;
    box.scrollTop = Math.min(top, Math.max(box.scrollTop, top + HEADER_PX + ROW_PX + 2 - box.clientHeight));
    this.#scrolled(box);
    const cell = document.getElementById("cursor");
    if (!cell) return;
    // The name and the text stay in sight over the other columns, so a cell's place is found from the widths.
    const cells = [...(cell.parentElement?.children ?? [])].map((each) => each.getBoundingClientRect().width);
    const left = cells.slice(0, this.column).reduce((sum, width) => sum + width, 0);
    const covered = this.column < this.#textAt ? cells[this.#textAt] : 0;
    const least = left + cells[this.column] + covered - box.clientWidth;
    if (this.column === this.#textAt && box.scrollLeft <= left - cells[0]) return;
    box.scrollLeft = Math.max(least, Math.min(box.scrollLeft, left - cells[0]));
  }

  /** @param {Element} box */
  #scrolled({ scrollTop }) {
    const top = Math.floor(scrollTop / ROW_PX);
    if (Math.abs(top - this.#top) < SPARE_ROWS / 2) return;
    this.#top = top;
    this.tab.redraw();
  }

  /** @param {string} [text] What is typed in place of all that the cell holds */
  #begin(text) {
    const [card, column] = [this.tab.listed[this.#row], this.project.doc.columns[this.column]];
    if (this.isInHeader) return columnDialog(this.project, column);
    if (!card) return;
    [this.#before, this.#corner] = [edits.cellOf(card.cells, column), null];
    if (text !== undefined) this.#type(text);
    this.tab.redraw();
    const field = this.#element?.querySelector("textarea");
    field?.focus();
    field?.setSelectionRange(field.value.length, field.value.length);
  }

  /** @param {string} text */
  #type(text) {
    this.tab.setCell(this.project.doc.columns[this.column], text);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, shiftKey, ctrlKey, metaKey, altKey } = event;
    const [row, { column }, far] = [this.#row, this, ctrlKey || metaKey ? Infinity : 1];
    /** @type {Record<string, [number, number]>} */
    const moves = {
      ...{ ArrowUp: [far > 1 ? 0 : row - 1, column], ArrowDown: [row + far, column] },
      ...{ ArrowLeft: [row, column - far], ArrowRight: [row, column + far] },
      ...{ Home: [far > 1 ? 0 : row, 0], End: [far > 1 ? far : row, Infinity] },
      ...{ PageUp: [Math.max(row - 10, 0), column], PageDown: [row + 10, column] },
    };
    if (event.isComposing) return;
    if (this.#before !== null) {
      if (key === "Escape") this.#type(this.#before);
      if (key === "Escape") this.#go(row, column);
      else if (key === "Enter" && !shiftKey) this.#go(row + 1, column);
      else if (key === "Tab") this.#go(row, column + (shiftKey ? -1 : 1));
      else return;
    } else if (Object.hasOwn(moves, key)) this.#go(...moves[key], shiftKey);
    else if (key === "Enter" && shiftKey) this.tab.openEditor();
    else if (key === "Enter" || key === "F2") this.#begin();
    else if (key === "Delete" || key === "Backspace") this.#clear(far > 1);
    else if (key === "a" && far > 1) this.#selectAll();
    else if ([...key].length === 1 && (far === 1 || altKey) && !this.isInHeader) this.#begin(key);
    else return;
    event.preventDefault();
  }

  #selectAll() {
    this.#go(Infinity, Infinity);
    this.#go(0, 0, true);
  }

  #clear(wholeCards = false) {
    const { cards, columns } = this.#selection;
    const empty = Object.fromEntries(columns.map((column) => [column, ""]));
    if (wholeCards) {
      this.#corner = null;
      this.tab.remove(cards);
    } else this.project.edit(edits.withCells(this.project.doc, new Map(cards.map(({ id }) => [id, empty]))));
  }

  /** @param {ClipboardEvent} event */
  #clipboard(event) {
    event.preventDefault();
    if (event.type === "paste") return this.paste(event.clipboardData?.getData("text/plain") ?? "");
    const { cards, columns } = this.#selection;
    const rows = cards.map(({ cells }) => columns.map((column) => edits.cellOf(cells, column)));
    event.clipboardData?.setData("text/plain", edits.writeClipboard(rows));
    if (event.type === "cut") this.#clear();
  }

  /** Under their header, rows go by name. Otherwise cells go at the cursor, and one cell fills all that are selected.
   * @param {string} text @param {boolean} atEnd */
  paste(text, atEnd = false) {
    if (!text.trim()) return;
    const [{ doc, check }, { top, left, cards, columns }] = [this.project, this.#selection];
    const rows = edits.readClipboard(text);
    const header = edits.asHeader(doc, check.columns, rows[0]);
    const fills = rows.flat().length === 1 && cards.length > 0 && !atEnd;
    const block = fills ? cards.map(() => columns.map(() => rows[0][0])) : rows;
    const under = atEnd || top < 0 ? [] : this.tab.listed.slice(top);
    const pasted = header
      ? edits.withRows(doc, header, rows.slice(1))
      : edits.withBlock(doc, under, atEnd ? 0 : left, block);
    this.project.edit(pasted.doc);
    if (this.project.doc === doc) return;
    const counts = [
      pasted.added && `${counted(pasted.added, "card")} added`,
      pasted.changed && `${pasted.changed} changed`,
    ];
    const addInstead = () => {
      this.project.undo();
      this.paste(text, true);
    };
    const names = under.slice(0, pasted.changed).map((card) => edits.nameOf(doc, card));
    const lost = names.filter((name) => name && !edits.cardNamed(pasted.doc, name));
    if (!header && left === 0 && rows[0].length > 1 && lost.length) {
      const which = lost.length > MOST_NAMED ? counted(lost.length, "card") : joined(lost);
      this.tab.studio.tell(`Pasted over ${which}.`, { offer: ["Add as new cards instead", addInstead] });
    } else this.tab.studio.tell(`Pasted: ${counts.filter(Boolean).join(", ") || "nothing new"}.`);
    if (pasted.added) this.tab.show(pasted.doc.cards[doc.cards.length].id);
  }

  /** @param {MouseEvent} event */
  #pointed(event) {
    const cell = event.target instanceof Element ? event.target.closest("td, th") : null;
    const row = Number(cell?.parentElement?.getAttribute("aria-rowindex") ?? Number.NaN) - 2;
    if (!(cell instanceof HTMLTableCellElement) || Number.isNaN(row) || event.target instanceof HTMLTextAreaElement)
      return;
    const isDragging = event.type === "mouseover";
    if (isDragging && (event.buttons !== 1 || row === HEADER || document.activeElement !== this.#element)) return;
    if (event.type === "dblclick") return row === HEADER || this.#begin();
    if (event.type === "click") return row === HEADER ? this.#begin() : this.tab.tapped();
    event.preventDefault();
    this.#go(row, cell.cellIndex, event.shiftKey || isDragging);
  }

  /** In rem. @param {string} column */
  #width(column) {
    const { doc } = this.project;
    if (column === edits.nameColumn(doc)) return WIDTHS.name;
    const longest = Math.max(
      column.length,
      ...doc.cards.slice(0, 200).map(({ cells }) => edits.cellOf(cells, column).length),
    );
    return longest > 40 ? WIDTHS.prose : Math.min(Math.max(1.2 + 0.5 * longest, WIDTHS.narrowest), WIDTHS.widest);
  }

  /** In CSS. The text takes the room that the columns before it leave. */
  get #widths() {
    const rems = this.project.doc.columns.map((column) => this.#width(column));
    const before = rems.slice(0, this.#textAt).reduce((sum, width) => sum + width, 0);
    const least = `min(${WIDTHS.leastText}rem, 100cqw - ${rems[0]}rem)`;
    const text = `clamp(${least}, 100cqw - ${before}rem, ${WIDTHS.mostText}rem)`;
    return rems.map((width, place) => (place === this.#textAt ? text : `${width}rem`));
  }

  draw() {
    const [{ columns }, { listed }, row, selection] = [this.project.doc, this.tab, this.#row, this.#selection];
    this.column = Math.max(0, Math.min(this.column, columns.length - 1));
    const first = Math.max(0, Math.min(this.#top, listed.length) - SPARE_ROWS);
    const last = Math.min(listed.length, first + Math.ceil(innerHeight / ROW_PX) + 2 * SPARE_ROWS);
    const [faults, widths, textAt] = [this.tab.faultsByCard(), this.#widths, this.#textAt];
    const cursor = (/** @type {number} */ at, /** @type {number} */ place) => at === row && place === this.column;

    const cellsOf = (/** @type {Card} */ card, /** @type {number} */ at) =>
      columns.map((column, place) => {
        const text = edits.cellOf(card.cells, column);
        const fault = faults.get(card.id)?.find((each) => each.column === column);
        const isSelected =
          at >= selection.top && at <= selection.bottom && place >= selection.left && place <= selection.right;
        const props = { id: cursor(at, place) && "cursor", "aria-selected": isSelected, "aria-invalid": fault && true };
        const isTypedIn = cursor(at, place) && this.#before !== null;
        const kind = ["cell", /^[-+]?\d+$/.test(text) && "number", place === textAt && "text"];
        return h(
          "td",
          { ...props, role: "gridcell", title: fault?.message ?? (text.length > 24 && text), class: kind },
          isTypedIn ? this.#field(column, text) : wrapped(text, fault),
        );
      });
    const rows = listed.slice(first, last).map((card, at) => {
      const kind = ["row-of", first + at === row && "current", faults.has(card.id) && "faulty"];
      const props = { key: `row ${card.id}`, "aria-rowindex": first + at + 2, class: kind };
      return h("tr", { ...props, ...this.tab.takesPictures(card) }, cellsOf(card, first + at));
    });
    const heads = columns.map((column, place) =>
      h(
        "th",
        {
          id: cursor(HEADER, place) && "cursor",
          scope: "col",
          class: place === textAt && "text",
          style: { width: widths[place] },
        },
        column,
      ),
    );
    const pointed = (/** @type {MouseEvent} */ event) => void this.#pointed(event);
    const table = h(
      "table.grid",
      {
        ...{ id: "grid", role: "grid", tabindex: 0, "aria-label": "Cards", "aria-multiselectable": true },
        "aria-rowcount": listed.length + 1,
        "aria-describedby": "grid-keys",
        "aria-activedescendant": (this.isInHeader || (row >= first && row < last)) && columns.length ? "cursor" : null,
        onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event),
        ...{ onmousedown: pointed, onmouseover: pointed, onclick: pointed, ondblclick: pointed },
        style: { "--above": `${first * ROW_PX}px`, "--below": `${(listed.length - last) * ROW_PX}px` },
      },
      h("thead", null, h("tr", { "aria-rowindex": 1 }, heads)),
      h("tbody", null, rows),
    );
    const onscroll = (/** @type {{target: Element}} */ { target }) => this.#scrolled(target);
    return h("div.grid-box", { onscroll }, table);
  }

  /** @param {string} column @param {string} value */
  #field(column, value) {
    const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => this.#type(target.value);
    const onblur = () =>
      queueMicrotask(() => {
        if (this.#element?.querySelector("textarea") === document.activeElement) return;
        this.#before = null;
        this.tab.redraw();
      });
    return h("textarea", { value, oninput, onblur, rows: 1, "aria-label": column });
  }
}
