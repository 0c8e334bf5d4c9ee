/** Work that is asked for faster than it can be done. One is under way at a time, and another follows if it is wanted. */
export class Latest {
  #isBusy = false;
  #isWanted = false;
  #about = "";

  /** @param {() => Promise<unknown>} work It looks for itself at how things now stand */
  constructor(work) {
    this.work = work;
  }

  get isBusy() {
    return this.#isBusy;
  }

  async ask() {
    this.#isWanted = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      // So it is safe to ask in the middle of drawing.
      await null;
      while (this.#isWanted) {
        this.#isWanted = false;
        await this.work();
      }
    } finally {
      this.#isBusy = false;
    }
  }

  /** Ask, unless these are as they were the last time. @param {unknown[]} things */
  follow(...things) {
    const about = JSON.stringify(things);
    if (about !== this.#about) this.ask();
    this.#about = about;
  }
}
