// This screen's side of the referee (docs/referee.md): it times its players and keeps its links measured.

/** @import { Link } from "/static/table/link.js" */
/** @import { Table } from "/static/table/table.js" */
/** @import { Game } from "./view.js" */

// A mash this soon after the window was decided still goes in, so that everyone sees how close it was.
const CLOSE_SECOND_MS = 1000;

export class Stopwatch {
  /** The latest window whose cards have been on the glass. */
  #seen = { window: 0, paintedAt: 0, closedAt: 0, answered: new Set() };
  #drawn = 0;
  #paused = false;
  /** @type {WeakSet<Link>} */
  #measured = new WeakSet();

  /** @param {Table<Game>} table */
  constructor(table) {
    this.table = table;
  }

  /** Call just before each payload is drawn. */
  update() {
    const { table } = this;
    for (const link of table.links) if (link.seat !== null && !this.#measured.has(link)) this.#measure(link);
    const window = table.payload.race?.window;
    if (window !== this.#seen.window) this.#seen.closedAt ||= performance.now();
    // After a pause, the same window starts again.
    if (!window && table.view.facts.phase === "window") this.#drawn = 0;
    if (!window || window === this.#drawn) return;
    this.#drawn = window;
    queueMicrotask(async () => {
      const paintedAt = await table.painted();
      if (window !== this.#drawn) return;
      const closedAt = table.payload.race.window === window ? 0 : paintedAt;
      this.#seen = { window, paintedAt, closedAt, answered: new Set() };
      table.redraw();
    });
  }

  /** Ask the race to wait, or to go on. It waits only if every person at the table asks. @param {boolean} on */
  pause(on) {
    this.#paused = on;
    for (const link of this.table.links) link.send({ type: "pause", on });
  }

  /** The number of the open window, once its cards show; otherwise 0. */
  get running() {
    return this.#seen.closedAt ? 0 : this.#seen.window;
  }

  /** @param {Link} link */
  hasAnswered(link) {
    return this.running > 0 && this.#seen.answered.has(link);
  }

  /** A touch counts for the cards that were showing when it was made.
   * @param {Link} link @param {"mash" | "wait"} move @param {number} at The touch's `timeStamp` */
  answer(link, move, at) {
    const { window, paintedAt, closedAt, answered } = this.#seen;
    if (!window || at < paintedAt || answered.has(link) || (closedAt && at > closedAt + CLOSE_SECOND_MS)) return;
    answered.add(link);
    link.send({ type: "claim", window, move, reaction_ms: at - paintedAt });
  }

  /** @param {Link} link */
  #measure(link) {
    this.#measured.add(link);
    link.addEventListener("message", (event) => {
      const { type, n } = /** @type {CustomEvent} */ (event).detail;
      if (type === "ping") link.send({ type: "pong", n });
    });
    const greet = () => {
      link.send({ type: "measure" });
      if (this.#paused) link.send({ type: "pause", on: true });
    };
    link.addEventListener("status", () => link.online && greet());
    greet();
  }
}
