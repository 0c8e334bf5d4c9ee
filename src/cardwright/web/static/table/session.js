import { Refusal, reasonOf } from "../lib/api.js";
import { dropSeat, seatsAt, takeSeat } from "../lib/memory.js";
import { watchMe } from "../lib/player.js";
import { Link } from "./link.js";
import { say } from "./notices.js";

/** @import { Held } from "../lib/player.js" */
/** @import { Payload } from "./types.js" */

const ECHO_MS = 5000;

/**
 * This browser at one table: a link for each seat that it holds, or else one as a spectator.
 * It passes on its links' `update` events, with the link as `detail`, and fires `status` for any other change.
 */
export class Session extends EventTarget {
  /** @type {Link[]} */
  links = [];
  sending = false;
  /** Whether a seat was taken from this browser since it last sat down. */
  unseated = false;
  /** @type {Link | undefined} */
  #leaving;

  /** @param {string} id */
  constructor(id) {
    super();
    this.id = id;
    this.#connect();
    watchMe(() => this.#connect());
  }

  get online() {
    return this.links.every((link) => link.online);
  }

  /** Whether every link has heard that play has begun, or been turned away. */
  get started() {
    return this.links.every((link) => link.payload?.view || link.refusal);
  }

  /** @returns {Held[]} */
  get held() {
    return this.links.flatMap(({ seat, token }) => (seat === null || !token ? [] : [{ seat, token }]));
  }

  /** Take a seat. Throws a Refusal. @param {object} request */
  async sit(request) {
    await takeSeat(this.id, request);
    this.unseated = false;
    this.#connect();
  }

  /** Give up a seat in the lobby. @param {Link} link */
  async leave(link) {
    this.#leaving = link;
    await link.call("DELETE", `seats/${link.seat}`);
    this.#lose(link);
  }

  /** @param {Link} link */
  #lose(link) {
    this.unseated ||= link !== this.#leaving;
    dropSeat(this.id, link.token);
    this.#connect();
  }

  #connect() {
    const seats = seatsAt(this.id);
    const before = this.links;
    this.links = (seats.length ? seats : [undefined]).map(
      (held) => before.find((link) => link.token === held?.token) ?? this.#link(held),
    );
    for (const link of before) if (!this.links.includes(link)) link.close();
  }

  /** @param {Held | undefined} held */
  #link(held) {
    const link = new Link(this.id, held);
    link.addEventListener("update", () => {
      const info = /** @type {Payload} */ (link.payload).table;
      if (info.seat !== link.seat) return this.#lose(link);
      if (this.links.includes(link)) this.dispatchEvent(new CustomEvent("update", { detail: link }));
    });
    link.addEventListener("status", () => {
      if (link.refusal?.status === 401) this.#lose(link);
      this.dispatchEvent(new Event("status"));
    });
    return link;
  }

  /** Make moves one after another. Resolves to whether all were taken. @param {Link} link @param {string[]} moves */
  async play(link, moves) {
    if (this.sending || !link.online) return false;
    this.#setSending(true);
    try {
      for (const move of moves) {
        const asked = link.payload;
        await link.move(move);
        await movedOn(link, asked);
      }
      return true;
    } catch (error) {
      const stale = error instanceof Refusal && error.status === 409;
      say(stale ? "The game moved on before that reached it. Look again." : reasonOf(error));
      return false;
    } finally {
      this.#setSending(false);
    }
  }

  /** @param {boolean} sending */
  #setSending(sending) {
    this.sending = sending;
    this.dispatchEvent(new Event("status"));
  }
}

/** Resolves when the socket has caught up with a move that was answered. @param {Link} link @param {Payload | undefined} asked */
function movedOn(link, asked) {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, ECHO_MS);
    function finish() {
      clearTimeout(timer);
      link.removeEventListener("update", check);
      resolve(undefined);
    }
    function check() {
      if (link.payload?.step !== asked?.step || !link.payload?.moves.length) finish();
    }
    link.addEventListener("update", check);
    check();
  });
}
