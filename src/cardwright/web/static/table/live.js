import { reasonOf } from "../lib/api.js";
import { Dialog } from "../lib/dialog.js";
import { find, h, render } from "../lib/dom.js";
import { holdSeats } from "../lib/memory.js";
import { callAttention } from "./attention.js";
import { CardSet } from "./cardset.js";
import { introduce } from "./guide.js";
import { layTable } from "./lay.js";
import { drawLog, drawTicker, sentence } from "./log.js";
import { announce, hush, say } from "./notices.js";
import { absence, avatar } from "./pieces.js";
import { showResults } from "./results.js";
import { toolbar } from "./toolbar.js";

/** @import { Link } from "./link.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */
/** @import { Button, Payload, TableInfo } from "./types.js" */

// Long enough to see the last move before the results cover it.
const LAST_LOOK_MS = 1400;
const MOST_CAUGHT_UP = 10;

/** A game being played: it decides whose view the screen shows, and feeds the table that seat's updates in order. */
export class Live {
  /** The link whose view is on the screen; none during a hand-over. @type {Link | undefined} */
  shown;
  /** Set by `start`. */
  table = /** @type {Table} */ (/** @type {unknown} */ (undefined));

  /** @type {Payload[]} */
  #queue = [];
  #draining = false;
  #told = 0;
  #ended = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  /** @param {TableInfo} info */
  async start({ game, faces }) {
    const { session } = this;
    this.table = await layTable(game, await CardSet.at(faces), this);
    await Promise.all(this.links.map(started));
    session.addEventListener("update", (event) => this.#hear(/** @type {CustomEvent<Link>} */ (event).detail));
    session.addEventListener("status", () => this.refresh());
    const first = this.links.find((link) => link.payload?.moves.length) ?? this.links[0];
    if (this.#passesRound && !first.payload?.over) await this.handOver(first);
    else this.#turnTo(first);
  }

  get links() {
    return this.session.links;
  }

  get ready() {
    return this.session.online && !this.session.sending && !this.#draining;
  }

  get #passesRound() {
    return this.links.length > 1 && !this.table.layout.sharedScreen;
  }

  /** @param {string[]} moves */
  async play(moves) {
    hush();
    introduce(this.table.view.game);
    const played = this.shown !== undefined && (await this.session.play(this.shown, moves));
    if (!played) this.table.cancel();
    return played;
  }

  /** Call one of the table's routes as the seat on screen, and show any refusal.
   * @param {string} method @param {string} route @param {unknown} [body] */
  call(method, route, body) {
    return (this.shown ?? this.links[0]).call(method, route, body).catch((error) => void say(reasonOf(error)));
  }

  /** @returns {{prompt: string, buttons: Button[]} | undefined} */
  aside() {
    const { table } = this;
    const { over, offers, view, table: info } = table.payload;
    if (!this.session.online) return { prompt: "No moves can be made until you are connected again.", buttons: [] };
    if (over) return { prompt: table.usualPrompt(), buttons: this.#afterwards() };
    const sitter = info.seat === null ? undefined : info.seats[info.seat];
    const next = this.#passesRound && this.links.find((link) => link !== this.shown && wantsScreen(link));
    if (sitter?.resigned && !next) return { prompt: "You resigned. A bot is playing your seat out.", buttons: [] };
    if (sitter?.stand_in && !next) {
      const act = () => this.call("DELETE", `seats/${info.seat}/stand-in`);
      return { prompt: "A bot is playing for you.", buttons: [{ label: "Take my seat back", act, primary: true }] };
    }
    if ((offers.length && !sitter?.stand_in) || this.#draining) return undefined;
    if (next) {
      const name = table.name(Number(next.seat));
      const pass = { label: `Hide and pass to ${name}`, act: () => this.handOver(next), primary: true };
      return { prompt: `${name} is next.`, buttons: [pass] };
    }
    const away = view.to_act.find((seat) => absence(info.seats[seat]) === "away");
    if (away === undefined || info.seat === null) return undefined;
    const standIn = { label: "Let a bot stand in", act: () => this.call("PUT", `seats/${away}/stand-in`) };
    return { prompt: `Waiting for ${table.name(away)}, who is away.`, buttons: [standIn] };
  }

  /** @returns {Button[]} */
  #afterwards() {
    const { seat, rematch } = this.table.payload.table;
    const results = { label: "Results", act: () => this.#showResults() };
    const again = { label: rematch ? "Go to the rematch" : "Rematch", act: () => this.#rematch(), primary: true };
    return seat !== null || rematch ? [results, again] : [results];
  }

  #showResults() {
    if (!this.table.isShowing || document.querySelector("dialog.results")) return;
    hush();
    showResults(this.table, this.table.seat === null ? undefined : () => this.#rematch());
  }

  async #rematch() {
    const id = this.table.payload.table.rematch ?? (await this.call("POST", "rematch"))?.id;
    if (!id) return;
    holdSeats(id, this.session.held);
    location.assign(`/t/${id}`);
  }

  /** Take every secret off the screen, and show another seat's view once its player has the device. @param {Link} link */
  async handOver(link) {
    const seat = Number(link.seat);
    const sitter = /** @type {Payload} */ (link.payload).table.seats[seat];
    this.shown = undefined;
    this.#queue = [];
    this.table.clear();
    hush();
    for (const place of ["#log", "#ticker", "#announcer", "#tools"]) render(find(place));
    const draw = (/** @type {Dialog} */ dialog) => [
      avatar(seat, sitter),
      h("p", null, "Everyone else, look away."),
      h("button.button.primary", { onclick: () => dialog.close() }, `I am ${sitter.name}`),
    ];
    await new Dialog(`Pass to ${sitter.name}`, draw, { class: "hand-over", sticky: true }).closed;
    this.#turnTo(link);
  }

  /** @param {Link} link */
  #turnTo(link) {
    this.shown = link;
    this.#told = link.heard;
    this.#show({ .../** @type {Payload} */ (link.payload), events: [] });
    this.refresh();
  }

  /** @param {Link} link */
  #hear(link) {
    if (!this.shown) return;
    if (this.table.layout.sharedScreen || !this.links.includes(this.shown)) {
      const newest = this.links.filter(({ heard }) => heard >= Math.max(link.heard, this.#told));
      this.shown = newest.find(({ payload }) => payload?.moves.length) ?? newest[0] ?? this.shown;
    } else if (link !== this.shown) return this.refresh();
    const events = this.shown.log.filter(({ n }) => n > this.#told);
    this.#told = this.shown.heard;
    this.#queue.push({ .../** @type {Payload} */ (this.shown.payload), events });
    this.#drain();
  }

  async #drain() {
    if (this.#draining) return;
    /** @type {Promise<void> | undefined} */
    let catchUp;
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      const interlude = document.hidden ? undefined : (this.table.layout.interlude(next) ?? catchUp);
      if (interlude) {
        this.#draining = true;
        this.refresh();
        await interlude;
        this.#draining = false;
      }
      if (this.shown) this.#show(next);
      // Moves that piled up behind an interlude are still shown one at a time.
      const behind = this.#queue.length > 0 && this.#queue.length < MOST_CAUGHT_UP && next.events.length > 0;
      catchUp = behind ? new Promise((resolve) => setTimeout(resolve, this.table.layout.glideMs)) : undefined;
    }
    this.#drawSurroundings();
  }

  /** @param {Payload} payload */
  #show(payload) {
    const { table } = this;
    const before = table.isShowing ? table.payload : undefined;
    table.show(payload);
    const asked = payload.over ? !before?.over : payload.offers.length > 0 && payload.step !== before?.step;
    announce(
      [...payload.events.map((event) => sentence(table, event)), asked ? table.usualPrompt() : ""].join(" ").trim(),
    );
    if (payload.over && !this.#ended) {
      this.#ended = true;
      setTimeout(() => this.#showResults(), before ? LAST_LOOK_MS : 0);
    }
  }

  refresh() {
    this.table.redraw();
    this.#drawSurroundings();
  }

  #drawSurroundings() {
    const { table, shown } = this;
    if (!shown || !table.isShowing) return;
    const log = shown.log.filter(({ n }) => n < (this.#queue[0]?.events[0]?.n ?? Infinity));
    drawLog(find("#log"), table, log);
    drawTicker(find("#ticker"), table, log);
    render(find("#tools"), toolbar(this));
    callAttention(table.payload.table.title, !table.payload.over && this.links.some(wantsScreen));
  }
}

/** Whether a person has a move to make at this link's seat. @param {Link} link */
function wantsScreen({ payload, seat }) {
  return seat !== null && payload !== undefined && payload.moves.length > 0 && !payload.table.seats[seat].stand_in;
}

/** Resolves once a link has heard that play has begun. @param {Link} link */
function started(link) {
  return new Promise((resolve) => {
    const check = () => (link.payload?.view || link.refusal) && resolve(undefined);
    for (const kind of ["update", "status"]) link.addEventListener(kind, check);
    check();
  });
}
