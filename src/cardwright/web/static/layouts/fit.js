// Finds the largest cards with which a table fits its felt.

const LARGEST = 124;
const SMALLEST = 34;
const STEP = 0.95;
// Cards grow again only by this much or more, so that they don't change size with every move.
const WORTH_GROWING = 1.25;

/** Sets `--unit`, a card's width, on the felt's child. If even the smallest cards overflow, the felt scrolls. */
export class Fit {
  #unit = LARGEST;
  #room = "";

  /** Call once the felt is drawn. @param {HTMLElement} felt */
  to(felt) {
    const table = felt.firstElementChild;
    if (!(table instanceof HTMLElement)) return;
    table.removeAttribute("data-scrolls");
    const fits = (/** @type {number} */ unit) => {
      table.style.setProperty("--unit", `${unit}px`);
      return table.offsetHeight <= felt.clientHeight + 1;
    };
    const room = `${felt.offsetWidth}x${felt.offsetHeight}`;
    const grown = this.#unit * WORTH_GROWING;
    if (room !== this.#room || (grown <= LARGEST && fits(grown))) this.#unit = LARGEST;
    this.#room = room;
    while (!fits(this.#unit) && this.#unit > SMALLEST) this.#unit = Math.floor(this.#unit * STEP);
    table.toggleAttribute("data-scrolls", !fits(this.#unit));
  }
}
