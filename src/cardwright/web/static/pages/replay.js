// The replay viewer: a finished game, move by move, with every secret shown.

import { api, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { seatsAt } from "../lib/memory.js";
import { met } from "../lib/player.js";
import { CardSet } from "../table/cardset.js";
import { showGuide } from "../table/guide.js";
import { layTable } from "../table/lay.js";
import { drawLog, drawTicker, showHistory } from "../table/log.js";
import { announce } from "../table/notices.js";
import { resignationsIn, sentence } from "../table/sentences.js";
import { tool } from "../table/toolbar.js";

/** @import { Table } from "../table/table.js" */
/** @import { GameEvent, Payload, TableInfo, View } from "../table/types.js" */
/** @typedef {{seat: number | null, move: string | null, events: GameEvent[], view: View}} Frame */
/** @typedef {{game: string, title: string, rules: string, names: string[], faces: string, frames: Frame[]}} Recording */

const PACE_MS = 1100;

class Replay {
  /** @type {never[]} */
  links = [];
  ready = false;
  at = 0;
  /** Set by `start`. */
  table = /** @type {Table} */ (/** @type {unknown} */ (undefined));
  #timer = 0;

  /** @param {Recording} recording @param {number | null} mine The seat that this browser played */
  constructor({ game, title, rules, names, faces, frames }, mine) {
    let n = 0;
    this.frames = frames.map(({ view, events }) => ({
      view,
      events: [...events, ...resignationsIn(view)].map((event) => ({ ...event, n: ++n })),
    }));
    this.mine = mine;
    this.side = mine ?? 0;
    this.last = frames.length - 1;
    const seats = names.map((name) => ({ name, bot: null, connected: true, stand_in: false, resigned: false }));
    const blank = { id: "", code: null, options: {}, why: "", cooperative: false, brings_decks: false, decks: [] };
    const closed = { seat: null, spectators: 0, can_take_back: false, rematch: null };
    /** @type {TableInfo} */
    this.info = { ...blank, ...closed, game, title, rules, faces, seats, status: "over" };
  }

  async start() {
    const { game, faces, title } = this.info;
    this.table = await layTable(game, await CardSet.at(faces), this);
    document.body.classList.remove("waiting");
    find("h1").textContent = `Replay: ${title}`;
    const showLog = () => showHistory(this.table, this.#log);
    find("#ticker").onclick = showLog;
    render(
      find("#tools"),
      tool("list", "Log", { class: "log-tool", onclick: showLog }),
      this.info.seats.length > 1 && tool("turn", "Next seat", { "data-repeats": true, onclick: () => this.#turn() }),
      tool("help", "Rules", { onclick: () => showGuide(this.table) }),
    );
    addEventListener("keydown", (event) => this.#key(event));
    this.#show(0);
  }

  async play() {
    return false;
  }

  aside() {
    const { table } = this;
    const { view } = this.frames[this.at];
    const told = (/** @type {GameEvent[]} */ events) => events.flatMap((event) => sentence(table, event) || []);
    if (view.over) return { prompt: [...told(resignationsIn(view)), table.usualPrompt()].join(" "), buttons: [] };
    // A move's first sentence says what it was, and the rest what came of it. Some moves have none.
    const worded = this.frames.slice(1, this.at + 1).findLast(({ events }) => told(events).length > 0);
    return { prompt: worded ? told(worded.events)[0] : "The deal", buttons: [] };
  }

  get #log() {
    return this.frames.slice(0, this.at + 1).flatMap((frame) => frame.events);
  }

  /** Look from the next seat's side of the table. */
  #turn() {
    this.side = (this.side + 1) % this.info.seats.length;
    this.#show(this.at);
  }

  /** @param {number} at */
  #show(at) {
    const { table, frames } = this;
    const onward = at === this.at + 1;
    this.at = Math.max(0, Math.min(this.last, at));
    if (this.at === this.last) this.#pause();
    const { view, events } = frames[this.at];
    const resigned = resignationsIn(view).map(({ seat }) => seat);
    /** @type {Payload} */
    const payload = {
      step: this.at,
      over: view.over,
      view,
      moves: [],
      offers: [],
      reasons: {},
      events: onward ? events : [],
      table: {
        ...this.info,
        seat: this.side === this.mine ? this.mine : null,
        seats: this.info.seats.map((sitter, seat) => ({ ...sitter, resigned: resigned.includes(seat) })),
      },
    };
    table.show(payload);
    const log = this.#log;
    drawLog(find("#log"), table, log);
    drawTicker(find("#ticker"), table, log);
    announce(events.map((event) => sentence(table, event)).join(" "));
    this.#drawControls();
  }

  /** @param {number} at */
  #go(at) {
    this.#pause();
    this.#show(at);
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = 0;
  }

  #toggle() {
    if (this.#timer) return this.#go(this.at);
    this.#timer = setInterval(() => this.#show(this.at + 1), PACE_MS);
    this.#show(this.at === this.last ? 0 : this.at + 1);
  }

  #drawControls() {
    const { at, last } = this;
    /** @param {Parameters<typeof icon>[0]} name @param {string} label @param {() => void} onclick */
    const control = (name, label, onclick) =>
      h("button.tool", { "aria-label": label, title: label, "data-repeats": true, onclick }, icon(name));
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => this.#go(Number(target.value));
    render(
      find("#controls"),
      control("first", "To the deal", () => this.#go(0)),
      control("back", "Previous move", () => this.#go(at - 1)),
      control(this.#timer ? "pause" : "play", this.#timer ? "Pause" : "Play", () => this.#toggle()),
      control("next", "Next move", () => this.#go(at + 1)),
      control("last", "To the end", () => this.#go(last)),
      h("input", { type: "range", min: 0, max: last, value: String(at), "aria-label": "Move", oninput }),
      h("span.count", null, `${at} / ${last}`),
    );
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.defaultPrevented || event.target instanceof HTMLInputElement || document.querySelector("dialog[open]"))
      return;
    const to = { ArrowLeft: this.at - 1, ArrowRight: this.at + 1, Home: 0, End: this.last }[event.key];
    if (to !== undefined) this.#go(to);
  }
}

/** @param {Promise<Recording>} coming @param {number | null} mine */
async function watch(coming, mine = null) {
  try {
    await new Replay(await coming, mine).start();
  } catch (error) {
    document.body.classList.add("waiting");
    Object.assign(find("#problem"), { textContent: reasonOf(error), hidden: false });
  }
}

const chooser = /** @type {HTMLInputElement} */ (find("#file"));
chooser.onchange = () => chooser.files?.length && watch(api("/api/replays", { body: chooser.files[0] }));

const id = document.body.dataset.table;
if (id) met.then(() => watch(api(`/api/tables/${id}/replay`), seatsAt(id)[0]?.seat));
else document.body.classList.add("waiting");
