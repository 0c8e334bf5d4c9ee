import { api, Refusal } from "../lib/api.js";

/** @import { GameEvent, Payload } from "./types.js" */

const BEAT_MS = 4000;
const LONGEST_WAIT_MS = 5000;
const FINAL = new Set([4401, 4403, 4404]);

/**
 * One seat's (or a spectator's) socket, kept open. It fires `update` when `payload` changes, `status` when
 * `online` does, and `message` for everything that it hears.
 */
export class Link extends EventTarget {
  /** @type {Payload | undefined} */
  payload;
  /** Everything that this viewer has been told. @type {GameEvent[]} */
  log = [];
  /** When `payload` came, by `performance.now`. */
  heardAt = 0;
  online = false;
  /** Set when the server has turned this link away for good. @type {Refusal | undefined} */
  refusal;

  /** @type {WebSocket | undefined} */
  #socket;
  #failures = 0;
  #unanswered = 0;
  #retry = 0;
  #closed = new AbortController();

  /** @param {string} id @param {{seat: number, token: string}} [held] */
  constructor(id, held) {
    super();
    this.base = `/api/tables/${encodeURIComponent(id)}`;
    this.seat = held?.seat ?? null;
    this.token = held?.token;
    const { signal } = this.#closed;
    const beats = setInterval(() => this.#beat(), BEAT_MS);
    signal.addEventListener("abort", () => clearInterval(beats));
    addEventListener("offline", () => this.#drop(), { signal });
    addEventListener("online", () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake(), { signal });
    this.#open();
  }

  /** The number of the last event heard. */
  get heard() {
    return this.log.at(-1)?.n ?? 0;
  }

  /** Whether a connection has failed, as against not having been made yet. */
  get lost() {
    return this.#failures > 0;
  }

  /** Call one of the table's routes as this seat. @param {string} method @param {string} route @param {unknown} [body] */
  call(method, route, body) {
    return api(`${this.base}/${route}`, { method, body, token: this.token });
  }

  /** Make a move at the present step. A repeat counts once, so one that may have been lost is sent again.
   * @param {string} move @param {object} [extra] */
  async move(move, extra = {}) {
    const body = { step: this.payload?.step, move, ...extra };
    return this.call("POST", "moves", body).catch((error) => {
      if (error instanceof Refusal && error.status === 0 && this.online) return this.call("POST", "moves", body);
      throw error;
    });
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#closed.abort();
    this.#hangUp();
  }

  #open() {
    this.#hangUp();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${this.base}/socket`);
    socket.onopen = () => this.send({ type: "hello", token: this.token, since: this.heard });
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#drop();
    this.#socket = socket;
  }

  /** @param {any} message */
  #hear(message) {
    this.#unanswered = 0;
    if (message.type === "error") {
      const socket = /** @type {WebSocket} */ (this.#socket);
      socket.onclose = ({ code }) => {
        if (FINAL.has(code)) this.refusal = new Refusal(message.detail, code - 4000);
        this.#drop();
      };
    } else if (message.type === "update") {
      const returned = !this.online;
      this.payload = message;
      this.heardAt = performance.now();
      this.log.push(...message.events);
      this.online = true;
      this.#failures = 0;
      this.dispatchEvent(new Event("update"));
      if (returned) this.dispatchEvent(new Event("status"));
    }
    this.dispatchEvent(new CustomEvent("message", { detail: message }));
  }

  /** A link can die without closing, as when a phone sleeps or leaves the Wi-Fi. */
  #beat() {
    if (this.#socket && ++this.#unanswered > 2) this.#drop();
    else if (this.online) this.send({ type: "beat" });
  }

  #wake() {
    if (this.#socket) this.send({ type: "beat" });
    else if (!this.refusal) this.#open();
  }

  #drop() {
    this.#hangUp();
    this.online = false;
    if (this.refusal) this.close();
    else this.#retry = setTimeout(() => this.#open(), Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++));
    this.dispatchEvent(new Event("status"));
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#unanswered = 0;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
  }
}
