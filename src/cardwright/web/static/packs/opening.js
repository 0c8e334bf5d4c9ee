// Opening packs: a wrapper to tear, cards that turn over one by one, and the rarest kept for last.

import "../lib/card.js";
import { reasonOf } from "../lib/api.js";
import { showCard } from "../lib/close-up.js";
import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";

/** @import { CardSet } from "../table/cardset.js" */
/** The names in a pack, commonest first, and those of them that the player didn't have.
 * @typedef {{pack: string[], new?: string[]}} Contents */

const TEAR_MS = 550;
const TURN_MS = 110;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A sealed pack, with the set's card back on its front. @param {CardSet} cards @param {string} title */
export const wrapper = (cards, title) =>
  h(
    "span.wrapper",
    { "aria-hidden": true },
    h("span.strip"),
    h("span.foil", null, h("b", null, title.split(":")[0]), h("img", { src: cards.url("back"), alt: "" })),
  );

/** A dialog that opens one pack after another. `closed` resolves when the player has finished, or has put it away. */
export class Opening {
  /** @type {Contents | undefined} */
  #contents;
  #opened = 0;
  #turned = 0;
  #isTearing = false;
  #problem = "";

  /** @param {CardSet} cards @param {string} title The game's @param {number} count
   * @param {(at: number) => Promise<Contents>} take @param {string} onward What the last button says */
  constructor(cards, title, count, take, onward) {
    this.cards = cards;
    this.title = title;
    this.count = count;
    this.take = take;
    this.onward = onward;
    this.dialog = new Dialog(this.#heading, () => this.#draw(), { class: "opening" });
    this.closed = this.dialog.closed;
  }

  get #heading() {
    return this.count > 1 ? `Pack ${this.#opened + (this.#contents ? 0 : 1)} of ${this.count}` : "A new pack";
  }

  #redraw() {
    this.dialog.title = this.#heading;
    this.dialog.redraw();
    if (!this.dialog.element.contains(document.activeElement)) {
      /** @type {HTMLElement | null} */ (this.dialog.element.querySelector("[autofocus]"))?.focus();
    }
  }

  async #tear() {
    if (this.#isTearing) return;
    this.#isTearing = true;
    this.#problem = "";
    this.#redraw();
    const torn = pause(isStill() ? 0 : TEAR_MS);
    const contents = await this.take(this.#opened).catch((error) => {
      this.#problem = reasonOf(error);
    });
    await Promise.all([torn, contents && this.cards.decoded(contents.pack)]);
    this.#isTearing = false;
    if (contents) return this.#deal(contents);
    this.#redraw();
  }

  /** @param {Contents} contents */
  async #deal(contents) {
    const allButOne = contents.pack.length - 1;
    this.#contents = contents;
    this.#opened++;
    this.#turned = isStill() ? allButOne : 0;
    this.#redraw();
    while (this.#contents === contents && this.#turned < allButOne) {
      await pause(this.#turned ? TURN_MS : TEAR_MS);
      if (this.#contents === contents) this.#turnUpTo(Math.min(this.#turned + 1, allButOne));
    }
  }

  /** @param {number} count */
  #turnUpTo(count) {
    this.#turned = Math.max(this.#turned, count);
    this.#redraw();
  }

  #next() {
    if (this.#opened === this.count) return this.dialog.close();
    this.#contents = undefined;
    this.#redraw();
  }

  #draw() {
    if (!this.#contents) {
      const tear = { onclick: () => void this.#tear(), class: this.#isTearing && "torn", autofocus: true };
      const call = this.#isTearing ? "Opening…" : "Tear it open";
      return [
        h("button.unopened", tear, wrapper(this.cards, this.title), h("span.call", null, call)),
        this.#problem && h("p.problem", { role: "alert" }, this.#problem),
      ];
    }
    const { pack, new: fresh } = this.#contents;
    const isDone = this.#turned === pack.length;
    const found = `${pack.at(-1)}! ${fresh ? `${counted(fresh.length, "new card")} for your album.` : "Tap a card to read it."}`;
    const act = () => (isDone ? this.#next() : this.#turnUpTo(pack.length));
    const label = !isDone ? "Turn it over" : this.#opened < this.count ? "Next pack" : this.onward;
    return [
      h("ul.pack", null, pack.map((name, at) => this.#card(name, at, fresh?.includes(name))).reverse()),
      h(
        "footer",
        null,
        h("p", { role: "status" }, isDone ? found : "The rarest card comes last."),
        h("button.button.primary", { onclick: act, autofocus: true }, label),
      ),
    ];
  }

  /** @param {string} name @param {number} at @param {boolean | undefined} isNew */
  #card(name, at, isNew) {
    const { cards } = this;
    const face = cards.named(name);
    const isUp = at < this.#turned;
    const onclick = () => (isUp ? void showCard(cards, face) : this.#turnUpTo(at + 1));
    return h(
      "li",
      { key: `${this.#opened}:${name}`, class: [cards.faces[face].rarity, isUp && "up"], style: { "--at": at } },
      h(
        "button",
        { onclick, "aria-label": isUp ? `${name}${isNew ? ", new" : ""}` : "A face-down card" },
        h("cw-card", { back: cards.url("back"), face: isUp && cards.url(face) }),
      ),
      isUp && isNew && h("span.new", { "aria-hidden": true }, "New"),
    );
  }
}
