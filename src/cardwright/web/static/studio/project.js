// A project as this page holds it. An edit shows at once and is saved soon after; whatever was saved elsewhere
// meanwhile is merged in, and where both changed the same thing the designer is asked.

import { Refusal } from "../lib/api.js";
import { asPlayer, ignored } from "../lib/player.js";
import { stored } from "../lib/store.js";
import { Latest } from "./latest.js";
import { merged, same } from "./merge.js";
import { transfer } from "./transfer.js";

/** @import { Request } from "../lib/api.js" */
/** @import { Conflict } from "./merge.js" */
/** @import { Check, Doc, News, Run } from "./types.js" */
/** @typedef {{before: Doc, after: Doc, place: string, at: number}} Step */
/** @typedef {{changed: () => void, tell: (text: string) => void, finished: (run: Run) => void,
 *   settle: (conflicts: Conflict[]) => Promise<"mine" | "theirs">}} Page */

const SAVE_MS = 400;
const POLL_MS = { idle: 2000, running: 500 };
/** Typing in one place is undone together, up to a pause this long. */
const TYPING_MS = 1500;
const MOST_STEPS = 500;
/** So many steps outlast the page, as for a trial, if they hold no more cards than this. */
const MOST_STEPS_KEPT = 20;
const MOST_CARDS_KEPT = 3000;

export class Project {
  /** @type {Step[]} */
  done = [];
  /** @type {Step[]} */
  undone = [];
  /** @type {Run[]} */
  runs = [];
  /** Why the edits aren't saved. */
  problem = "";
  isOffline = false;
  /** Where all the edits of the last save were typed, and those since; empty if not in one place. */
  #typing = { saved: "", unsaved: /** @type {string | null} */ (null) };
  /** What was sent in a save that had no answer. @type {Doc | null} */
  #unanswered = null;
  #queue = Promise.resolve();
  #timers = { save: 0, poll: 0 };

  /** @param {string} id @param {Page} page */
  static async open(id, page) {
    const address = `/api/projects/${id}`;
    const [latest, check, runs] = await Promise.all(["", "/check", "/runs"].map((path) => asPlayer(address + path)));
    return new Project(id, page, latest, check, runs);
  }

  /** @param {string} id @param {Page} page @param {News & {document: Doc, folder: string | null}} latest
   * @param {Check} check @param {Run[]} runs */
  constructor(id, page, { document: doc, folder, ...news }, check, runs) {
    this.id = id;
    this.address = `/api/projects/${id}`;
    this.page = page;
    this.folder = folder;
    this.news = news;
    this.runs = runs;
    this.doc = doc;
    /** The version that the server has, as far as this page knows. */
    this.saved = { doc, version: news.version };
    /** What the server found in it, and the document that it looked at. */
    this.checked = { check, doc };
    this.checking = new Latest(() => this.#check());
    /** So that a reload loses nothing, even with no connection. */
    this.unsent = stored(`unsent-project.${id}`, 1, /** @type {[Doc, Doc] | null} */ (null), "sessionStorage");
    this.lastSteps = stored(`project-steps.${id}`, 1, /** @type {Step[]} */ ([]), "sessionStorage");
    this.done = this.lastSteps.get();
  }

  /** Take up what a reload interrupted, and begin to follow the server. */
  start() {
    const [base, mine] = this.unsent.get() ?? [];
    if (base && mine) this.#inTurn(() => this.#merge(base, () => mine, this.saved)).then(() => this.save());
    addEventListener("pagehide", () => {
      this.#keepUnsent();
      const most = Math.min(MOST_STEPS_KEPT, Math.floor(MOST_CARDS_KEPT / (2 * this.doc.cards.length + 1)));
      this.lastSteps.set(this.done.slice(Math.max(0, this.done.length - most)));
    });
    addEventListener("beforeunload", (event) => this.isSaved || event.preventDefault());
    document.addEventListener("visibilitychange", () => (document.hidden ? this.save() : this.poll()));
    for (const kind of ["online", "focus"]) addEventListener(kind, () => this.poll());
    this.poll();
  }

  get check() {
    return this.checked.check;
  }

  get isSaved() {
    return this.doc === this.saved.doc;
  }

  /** @param {string} path @param {Request} [request] */
  call = (path, request) => asPlayer(this.address + path, request);

  /** For slow work on the project as the page now has it. Throws a Refusal. @param {string} path @param {Blob | object} body */
  async order(path, body) {
    await this.flush();
    return transfer(this.address + path, body);
  }

  /** @param {Doc} doc @param {string} place Names the field, for typing that goes on in it */
  edit(doc, place = "") {
    if (doc === this.doc) return;
    if (this.news.locked && !(same(doc.cards, this.doc.cards) && same(doc.columns, this.doc.columns))) {
      return this.page.tell(this.news.locked);
    }
    const [last, at] = [this.done.at(-1), Date.now()];
    const goesOn = place && last?.place === place && last.after === this.doc && at - last.at < TYPING_MS;
    if (goesOn) Object.assign(last, { after: doc, at });
    else this.done = [...this.done.slice(-MOST_STEPS), { before: this.doc, after: doc, place, at }];
    this.undone = [];
    this.#show(doc, place);
  }

  /** Only this page's own step is taken back, whatever has been merged in since. */
  undo() {
    const step = this.done.pop();
    if (!step) return;
    this.undone.push(step);
    this.#show(this.doc === step.after ? step.before : merged(step.after, step.before, this.doc).doc);
  }

  redo() {
    const step = this.undone.pop();
    if (!step) return;
    this.done.push({ ...step, place: "" });
    this.#show(this.doc === step.before ? step.after : merged(step.before, step.after, this.doc).doc);
  }

  /** @param {Doc} doc */
  #show(doc, place = "") {
    this.doc = doc;
    this.#typing.unsaved = (this.#typing.unsaved ?? place) === place ? place : "";
    clearTimeout(this.#timers.save);
    this.#timers.save = setTimeout(() => this.save(), place ? SAVE_MS : 0);
    this.page.changed();
  }

  /** Throws a Refusal, unless the server now has every edit. */
  async flush() {
    await this.save();
    if (!this.isSaved) throw new Refusal(`Your latest edits aren't saved. ${this.problem}`, 409);
  }

  save() {
    return this.#inTurn(async () => {
      while (!this.isSaved) await this.#send();
      this.problem = "";
    });
  }

  async #send() {
    const [doc, typing, { version: base }] = [this.doc, this.#typing.unsaved ?? "", this.saved];
    const continues = typing !== "" && typing === this.#typing.saved;
    this.#typing = { saved: "", unsaved: null };
    try {
      const { version } = await this.call(`?base=${base}&continues=${continues}`, { method: "PUT", body: doc });
      this.#typing.saved = typing;
      this.#adopt({ doc, version });
    } catch (error) {
      const { status } = ignored(error);
      if (!status) this.#unanswered ??= doc;
      if (status === 409) await this.#pull();
      if (this.saved.version === base) throw error;
    }
  }

  async #pull() {
    const { document: doc, version } = await this.call("");
    if (version === this.saved.version) return;
    if (same(doc, this.#unanswered)) return this.#adopt({ doc: this.#unanswered ?? doc, version });
    await this.#merge(this.saved.doc, () => this.doc, { doc, version });
    this.page.tell(this.folder ? "Updated from the folder." : "Updated with changes made in another tab or device.");
  }

  /** @param {Doc} base @param {() => Doc} mine @param {{doc: Doc, version: number}} theirs */
  async #merge(base, mine, theirs) {
    const { conflicts } = merged(base, mine(), theirs.doc);
    const winner = conflicts.length ? await this.page.settle(conflicts) : "mine";
    const { doc } = merged(base, mine(), theirs.doc, winner);
    this.doc = mine() === base || same(doc, theirs.doc) ? theirs.doc : doc;
    this.#typing = { saved: "", unsaved: null };
    this.#adopt(theirs);
  }

  /** @param {{doc: Doc, version: number}} saved */
  #adopt(saved) {
    this.saved = saved;
    this.#unanswered = null;
    this.checking.ask();
  }

  async #check() {
    const { doc, version } = this.saved;
    const check = await this.call("/check").catch((error) => void ignored(error));
    if (check?.version === version) this.checked = { check, doc };
    this.page.changed();
  }

  /** Saving and merging never overlap. A refusal is shown, and the next poll tries again. @param {() => Promise<void>} work */
  #inTurn(work) {
    const attempt = async () => {
      try {
        await work();
      } catch (error) {
        this.problem = ignored(error).message;
      }
      this.#keepUnsent();
      this.page.changed();
    };
    this.#queue = this.#queue.then(attempt, attempt);
    return this.#queue;
  }

  #keepUnsent() {
    if (this.isSaved) this.unsent.remove();
    else this.unsent.set([this.saved.doc, this.doc]);
  }

  async poll() {
    clearTimeout(this.#timers.poll);
    const was = JSON.stringify([this.news, this.isOffline]);
    try {
      if (!document.hidden || this.news.run) await this.#hear(await this.call("/news"));
      this.isOffline = false;
    } catch (error) {
      const { status, message } = ignored(error);
      this.isOffline = true;
      if (status) this.problem = message;
    }
    if (was !== JSON.stringify([this.news, this.isOffline])) this.page.changed();
    clearTimeout(this.#timers.poll);
    this.#timers.poll = setTimeout(() => this.poll(), this.news.run ? POLL_MS.running : POLL_MS.idle);
  }

  /** @param {News} news */
  async #hear(news) {
    if (news.last_run && news.last_run !== this.runs[0]?.id) {
      const known = this.runs[0]?.id;
      this.runs = await this.call("/runs");
      if (this.runs[0].id !== known) this.page.finished(this.runs[0]);
    }
    this.news = news;
    if (news.version > this.saved.version) this.#inTurn(() => this.#pull());
    if (this.problem) this.save();
    if (this.check.version !== this.saved.version) this.checking.ask();
  }
}
