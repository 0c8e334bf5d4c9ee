// Checking something as it is typed: quickly at each keystroke, and in full, with mends, once typing pauses.

import { ignored } from "../lib/player.js";
import { Latest } from "./latest.js";
import { same } from "./merge.js";

/** @import { Studio } from "./studio.js" */
/** @import { TextField } from "./text-field.js" */
/** @import { Problem } from "./types.js" */
/** @template T @typedef {{subject?: T, problems: Problem[], reads_as?: string}} Found */

const PAUSE_MS = 200;

/** @template {object} T */
export class LiveCheck {
  /** @type {Found<T>} */
  #quick = { problems: [] };
  /** @type {Found<T>} */
  #full = { problems: [] };
  #timer = 0;
  #checking = new Latest(() => this.#check().catch(ignored));
  #mending = new Latest(() => this.#findMends().catch(ignored));

  /** @param {Studio} studio @param {string} path @param {TextField} field @param {() => T | undefined} subject As it now stands */
  constructor(studio, path, field, subject) {
    this.studio = studio;
    this.path = path;
    this.field = field;
    this.subject = subject;
  }

  /** What the server made of the `subject` that it last saw. */
  get found() {
    return this.#quick.problems.length && same(this.#full.subject, this.#quick.subject) ? this.#full : this.#quick;
  }

  /** Check again, if anything that matters has changed. */
  follow() {
    const { check, isOffline } = this.studio.project;
    this.#checking.follow(this.subject(), this.field.typed, check.version, isOffline);
  }

  async #check() {
    const [subject, { typed }] = [this.subject(), this.field];
    if (!subject) return;
    const { completions, ...found } = await this.studio.project.call(this.path, { body: { ...subject, typed } });
    this.#quick = { ...found, subject };
    this.field.offer(typed, completions);
    this.studio.redraw();
    clearTimeout(this.#timer);
    if (found.problems.length) this.#timer = setTimeout(() => this.#mending.ask(), PAUSE_MS);
  }

  async #findMends() {
    const { subject } = this.#quick;
    if (!same(subject, this.subject())) return;
    this.#full = { ...(await this.studio.project.call(`${this.path}?paused=true`, { body: subject })), subject };
    this.studio.redraw();
  }
}
