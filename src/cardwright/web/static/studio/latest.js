/** Work that is asked for faster than it can be done. One is under way at a time, and another follows if it is wanted. */
export class Latest {
  /** @type {Promise<void> | null} */
  #working = null;
  #isWanted = false;
  #about = "";

  /** @param {() => Promise<unknown>} work It looks for itself at how things now stand */
  constructor(work) {
    this.work = work;
  }

  /** Resolves once the work has caught up. None is done at once, so it is safe to ask in the middle of drawing. */
  ask() {
    this.#isWanted = true;
    this.#working ??= Promise.resolve().then(() => this.#catchUp());
    return this.#working;
  }

  async #catchUp() {
    try {
      while (this.#isWanted) {
        this.#isWanted = false;
        await this.work();
      }
    } finally {
      this.#working = null;
    }
  }

  /** Ask, unless these are as they were the last time. @param {unknown[]} things */
  follow(...things) {
    const about = JSON.stringify(things);
    if (about !== this.#about) this.ask();
    this.#about = about;
  }
}
