// A field for rules text: its faults are underlined, and it offers words that could come next.

import { h } from "../lib/dom.js";
import { pieces } from "./spans.js";

/** @import { Props } from "../lib/dom.js" */
/** @import { Span } from "./spans.js" */
/** @import { Completion } from "./types.js" */

export class TextField {
  /** The text up to the caret, while someone is typing at the end of a line. @type {string | null} */
  typed = null;
  /** @type {Completion[]} */
  #offered = [];
  /** The text that they were offered for. */
  #offeredFor = "";
  #chosen = -1;

  /** @param {string} id @param {(text: string) => void} changed @param {() => void} redraw */
  constructor(id, changed, redraw) {
    this.id = id;
    this.changed = changed;
    this.redraw = redraw;
  }

  get element() {
    return /** @type {HTMLTextAreaElement | null} */ (document.getElementById(this.id));
  }

  /** Those that still fit, since more may have been typed while they were on their way. @returns {Completion[]} */
  get offered() {
    const { typed } = this;
    if (!typed?.startsWith(this.#offeredFor) && typed !== this.#offeredFor) return [];
    const more = String(typed).length - this.#offeredFor.length;
    return this.#offered.flatMap(([words, letters]) => {
      const begun = String(typed).slice(this.#offeredFor.length - letters);
      const fits = words.toLowerCase().startsWith(begun.toLowerCase()) && words.length > begun.length;
      return fits ? [/** @type {Completion} */ ([words, letters + more])] : [];
    });
  }

  /** Tab finishes a word that has been begun, and otherwise moves on, as it does anywhere. */
  get #active() {
    const { offered } = this;
    return this.#chosen >= 0 ? Math.min(this.#chosen, offered.length - 1) : offered[0]?.[1] ? 0 : -1;
  }

  /** @param {string | null} typed @param {Completion[]} completions */
  offer(typed, completions) {
    [this.#offeredFor, this.#offered] = [typed ?? "", completions];
  }

  close() {
    [this.typed, this.#chosen] = [null, -1];
  }

  /** @param {HTMLTextAreaElement} area */
  #noteCaret({ value, selectionStart: caret, selectionEnd }) {
    const endsLine = caret === selectionEnd && (caret === value.length || value[caret] === "\n");
    [this.typed, this.#chosen] = [endsLine ? value.slice(0, caret) : null, -1];
  }

  /** @param {Completion} completion */
  #accept([words, letters]) {
    const area = this.element;
    if (!area) return;
    const caret = area.selectionEnd;
    area.setRangeText(words.endsWith(".") ? words : `${words} `, caret - letters, caret, "end");
    this.#noteCaret(area);
    this.changed(area.value);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { offered } = this;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const accepts = (event.key === "Tab" && !event.shiftKey) || (event.key === "Enter" && this.#chosen >= 0);
    if (event.isComposing) return;
    if (event.key === " " && event.ctrlKey && this.element) this.#noteCaret(this.element);
    else if (offered.length && step)
      this.#chosen = (Math.max(this.#active, -(step > 0)) + step + offered.length) % offered.length;
    else if (offered.length && accepts && this.#active >= 0) this.#accept(offered[this.#active]);
    else if (offered.length && event.key === "Escape") this.close();
    else return /^(Arrow|Home|End|Page)/.test(event.key) && this.#leave();
    event.preventDefault();
    event.stopPropagation();
    this.redraw();
  }

  #leave() {
    if (this.typed === null) return;
    this.close();
    this.redraw();
  }

  /** The field lies over a copy of its text, which carries the underlines and gives it its height.
   * @param {string} value @param {Span[]} faulty @param {Props} props */
  draw(value, faulty, props) {
    const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
      this.#noteCaret(target);
      this.changed(target.value);
    };
    const onfocus = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => {
      if (target.value) return;
      this.#noteCaret(target);
      // Focus can move in the middle of drawing.
      queueMicrotask(this.redraw);
    };
    const leave = () => queueMicrotask(() => this.#leave());
    const copy = pieces(value, faulty).map(([words, isFaulty]) => (isFaulty ? h("mark", null, words) : words));
    const area = h("textarea", {
      ...{ id: this.id, value, oninput, onfocus, onblur: leave, onpointerdown: leave },
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event),
      spellcheck: "false",
      "aria-invalid": faulty.length > 0,
      "aria-autocomplete": "list",
      "aria-controls": this.offered.length ? `${this.id}-words` : null,
      "aria-activedescendant": this.#active >= 0 ? `${this.id}-word-${this.#active}` : null,
      ...props,
    });
    return h("div.underlined", null, h("div.copy", { "aria-hidden": true }, copy, "\n"), area);
  }

  drawOffers() {
    const option = (/** @type {Completion} */ completion, /** @type {number} */ at) => {
      // The field keeps the focus.
      const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
      const props = { id: `${this.id}-word-${at}`, role: "option", "aria-selected": at === this.#active };
      return h("li", { ...props, onmousedown, onclick: () => this.#accept(completion) }, completion[0]);
    };
    const props = { id: `${this.id}-words`, role: "listbox", "aria-label": "Words that could come next" };
    return this.offered.length > 0 && h("ul.offers", props, this.offered.map(option));
  }
}
