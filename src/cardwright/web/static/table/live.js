import { reasonOf } from "../lib/api.js";
import { find, render } from "../lib/dom.js";
import { callAttention } from "./attention.js";
import { CardSet } from "./cardset.js";
import { introduce } from "./guide.js";
import { passTo } from "./hand-over.js";
import { layTable } from "./lay.js";
import { coaching } from "./lesson.js";
import { drawLog, drawTicker } from "./log.js";
import { canBeAskedFor, chooseLostSeat } from "./lost-seats.js";
import { announce, hush, say } from "./notices.js";
import { absence } from "./pieces.js";
import { Rematch } from "./rematch.js";
import { showResults } from "./results.js";
import { sentence, timeOutsIn, withResignations } from "./sentences.js";
import { timerNews } from "./timer.js";
import { toolbar } from "./toolbar.js";

/** @import { Dialog } from "../lib/dialog.js" */
/** @import { Link } from "./link.js" */
/** @import { Session } from "./session.js" */
/** @import { Table } from "./table.js" */
/** @import { Button, Payload, TableInfo } from "./types.js" */

// Long enough to see the last move before the results cover it.
const LAST_LOOK_MS = 1400;
const MOST_CAUGHT_UP = 10;

/** A game being played: it decides whose view the screen shows, and feeds the table that seat's updates in order.
 * It fires `drawn` after each change to the screen. */
export class Live extends EventTarget {
  /** The link whose view is on the screen; none during a hand-over. @type {Link | undefined} */
  shown;
  /** Set by `start`. */
  table = /** @type {Table} */ (/** @type {unknown} */ (undefined));

  /** @type {Payload[]} */
  #queue = [];
  #draining = false;
  #told = 0;
  #ended = false;
  #rematch = new Rematch(this);

  /** @param {Session} session */
  constructor(session) {
    super();
    this.session = session;
  }

  /** @param {TableInfo} info */
  async start({ game, faces }) {
    const { session } = this;
    this.table = await layTable(game, await CardSet.at(faces), this);
    await started(session);
    session.addEventListener("update", (event) => this.#hear(/** @type {CustomEvent<Link>} */ (event).detail));
    session.addEventListener("status", () => this.refresh());
    await this.#begin();
  }

  async #begin() {
    const first = likeliest(this.links);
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

  /** Call one of the table's routes, as the seat on screen unless another is given, and show any refusal.
   * @param {string} method @param {string} route @param {unknown} [body] */
  call(method, route, body, link = this.shown ?? this.links[0]) {
    return link.call(method, route, body).catch((error) => void say(reasonOf(error)));
  }

  /** Go back to before the last move, however many decisions it took. */
  async takeBack() {
    if (this.ready) await this.call("POST", "take-back", { step: this.table.payload.step, whole: true });
  }

  /** Leave a seat to a bot, by resigning or for a while. Its secrets don't stay on a shared screen.
   * @param {Link} link @param {string} method @param {string} route */
  async stepAway(link, method, route) {
    const answer = await this.call(method, route, undefined, link);
    const others = this.links.filter((other) => other !== link && isInPerson(other));
    if (answer?.over === false && link === this.shown && this.#passesRound && others.length) {
      await this.handOver(likeliest(others));
    }
  }

  /** @param {Link} link */
  takeSeatBack(link) {
    return this.call("DELETE", `seats/${link.seat}/stand-in`, undefined, link);
  }

  /** @returns {{prompt: string, buttons: Button[]} | undefined} */
  aside() {
    const { table } = this;
    const { over, offers, view, table: info } = table.payload;
    if (!this.session.online) return { prompt: "No moves can be made until you are connected again.", buttons: [] };
    if (over) {
      const results = { label: "Results", act: () => this.#showResults() };
      const { news, buttons } = this.#rematch;
      return { prompt: `${table.usualPrompt()} ${news}`.trim(), buttons: [results, ...buttons.slice(0, 1)] };
    }
    if (info.seat === null && info.seats.some(canBeAskedFor)) {
      const lost = { label: "I'm a player here", act: () => chooseLostSeat(this.session) };
      const prompt = this.session.unseated ? "This browser no longer holds your seat." : table.usualPrompt();
      return { prompt, buttons: [lost] };
    }
    const sitter = info.seat === null ? undefined : info.seats[info.seat];
    const next = this.#passesRound && this.links.find((link) => link !== this.shown && wantsScreen(link));
    const who = this.links.length > 1 && sitter?.name;
    if (sitter?.resigned && !next) {
      return { prompt: `${who || "You"} resigned. A bot is playing the seat out.`, buttons: [] };
    }
    if (sitter?.stand_in && !next) {
      const act = () => this.shown && this.takeSeatBack(this.shown);
      return {
        prompt: `A bot is playing for ${who || "you"}.`,
        buttons: [{ label: "Take my seat back", act, primary: true }],
      };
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

  #showResults() {
    if (!this.table.isShowing || document.querySelector("dialog.results")) return;
    hush();
    this.follow(showResults(this.table, this.#rematch));
  }

  /** Keep a dialog up to date with the table while it is open. @param {Dialog} dialog */
  follow(dialog) {
    const redraw = () => dialog.redraw();
    this.addEventListener("drawn", redraw);
    dialog.closed.then(() => this.removeEventListener("drawn", redraw));
  }

  /** Take every secret off the screen, and show another seat's view once its player has the device. @param {Link} link */
  async handOver(link) {
    if (document.querySelector("dialog.hand-over[open]")) return;
    const seat = Number(link.seat);
    const sitter = /** @type {Payload} */ (link.payload).table.seats[seat];
    this.shown = undefined;
    this.#queue = [];
    this.table.clear();
    for (const dialog of openDialogs()) dialog.close();
    hush();
    for (const place of ["#log", "#ticker", "#announcer", "#tools"]) render(find(place));
    await passTo(seat, sitter);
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
    // Another tab has changed which seats this browser holds.
    if (!this.links.includes(this.shown)) return this.session.started && this.#begin();
    if (this.table.layout.sharedScreen) {
      const newest = this.links.filter(({ heard }) => heard >= Math.max(link.heard, this.#told));
      this.shown = likeliest(newest) ?? this.shown;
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
    // An update stays in the queue until it is shown, which keeps its events out of the log.
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      const dialogs = openDialogs().length;
      const interlude = document.hidden ? undefined : (this.table.layout.interlude(next) ?? catchUp);
      // Everyone gathers round a dialog such as a scoreboard, and may still be looking when it closes.
      const gathered = this.#passesRound && !next.over && openDialogs().length > dialogs;
      if (interlude) {
        this.#draining = true;
        this.refresh();
        await interlude;
        this.#draining = false;
      }
      if (gathered) return this.handOver(likeliest(this.links));
      if (this.#queue[0] !== next) continue;
      this.#queue.shift();
      this.#show(next);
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
    const resigned = payload.table.seats.find(
      (sitter, seat) => sitter.resigned && before?.table.seats[seat].resigned === false,
    );
    if (resigned && !payload.over) say(`${resigned.name} has resigned. A bot is playing the seat out.`);
    const news = before && timerNews(before, payload);
    if (news) say(news);
    if (before && !before.table.rematch) announce(this.#rematch.news);
    if (payload.over && !this.#ended) {
      this.#ended = true;
      setTimeout(() => this.#showResults(), before ? LAST_LOOK_MS : 0);
    }
  }

  refresh() {
    this.table.redraw();
    this.#drawSurroundings();
  }

  /** What has happened, as far as the felt has shown it. */
  get log() {
    const unshown = this.#queue.flatMap(({ events }) => events)[0]?.n ?? Infinity;
    const events = this.shown?.log.filter(({ n }) => n < unshown) ?? [];
    const payload = this.table.isShowing ? this.table.payload : undefined;
    return withResignations([...events, ...timeOutsIn(events, payload?.timer)], payload?.table.seats ?? []);
  }

  #drawSurroundings() {
    const { table, shown } = this;
    if (!shown || !table.isShowing) return;
    const { log } = this;
    drawLog(find("#log"), table, log);
    drawTicker(find("#ticker"), table, log);
    render(find("#tools"), toolbar(this));
    render(find("#coach"), coaching(this));
    const call = this.#rematch.isAsked ? "Rematch?" : this.links.some(wantsScreen) ? "Your turn" : "";
    callAttention(table.payload.table.title, call);
    this.dispatchEvent(new Event("drawn"));
  }
}

const openDialogs = () => [.../** @type {NodeListOf<HTMLDialogElement>} */ (document.querySelectorAll("dialog[open]"))];

/** Whether a person plays this link's seat. @param {Link} link */
function isInPerson({ payload, seat }) {
  const sitter = seat === null ? undefined : payload?.table.seats[seat];
  return sitter !== undefined && !sitter.stand_in && !sitter.resigned;
}

/** Whether a person has a move to make at this link's seat. @param {Link} link */
const wantsScreen = (link) => isInPerson(link) && Boolean(link.payload?.moves.length);

/** The link whose view is most use now. @param {Link[]} links */
const likeliest = (links) => links.find(wantsScreen) ?? links.find(isInPerson) ?? links[0];

/** @param {Session} session */
function started(session) {
  return new Promise((resolve) => {
    const check = () => session.started && resolve(undefined);
    for (const kind of ["update", "status"]) session.addEventListener(kind, check);
    check();
  });
}
