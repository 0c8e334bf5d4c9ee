// The turn timer: its tool above the felt, and its news.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { listed } from "../lib/words.js";
import { say } from "./notices.js";

/** @import { Live } from "./live.js" */
/** @import { Payload, Timer } from "./types.js" */

const HURRY_MS = 10_000;
const TICK_MS = 200;

/** @param {number} ms */
function clock(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Shows `left` milliseconds, less the time `since` a moment if it has one. It ticks without the page being drawn. */
class Countdown extends HTMLElement {
  static observedAttributes = ["left", "since"];
  #face = this.attachShadow({ mode: "open" });
  #ticking = 0;

  connectedCallback() {
    this.#ticking = setInterval(() => this.attributeChangedCallback(), TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#ticking);
  }

  attributeChangedCallback() {
    const since = this.getAttribute("since");
    const left = Math.max(0, Number(this.getAttribute("left")) - (since ? performance.now() - Number(since) : 0));
    if (this.#face.textContent !== clock(left)) this.#face.textContent = clock(left);
    this.toggleAttribute("hurry", since !== null && left <= HURRY_MS);
  }
}

customElements.define("cw-countdown", Countdown);

/** The viewer's own time if they have a move to make, or else the least of anyone's. @param {Live} live */
export function timerTool(live) {
  const { timer, over, table } = live.shown?.payload ?? live.table.payload;
  if (!timer || over) return null;
  const times = Object.values(timer.left_ms);
  const own = timer.left_ms[String(table.seat)];
  const left = own ?? Math.min(timer.seconds * 1000, ...times);
  const paused = timer.paused_by !== null;
  const ticks = timer.running && times.length > 0 && live.session.online;
  const label = table.seat === null ? "Turn timer" : paused ? "Start the timer again" : "Pause the timer";
  const props = {
    class: [own !== undefined && "own", paused && "paused"],
    "data-meaning": label,
    title: label,
    onclick: () =>
      table.seat === null ? say("Only a player can pause the timer.") : live.call("PUT", "timer", { paused: !paused }),
  };
  return h(
    "button.tool.timer",
    props,
    icon(paused ? "play" : "pause"),
    h("span.unseen", null, `${label}: `),
    paused ? h("b", null, "Paused") : h("cw-countdown", { left, since: ticks ? live.shown?.heardAt : null }),
  );
}

/** What has just happened to the timer, if anything. @param {Payload} before @param {Payload} now */
export function timerNews(before, { timer, table, over }) {
  if (over || !(timer || before.timer)) return "";
  const name = (/** @type {number} */ seat) => (seat === table.seat ? "you" : String(table.seats[seat].name));
  if (!timer) return "The timer is off.";
  if (timer.seconds !== before.timer?.seconds) return `The timer is on: ${clock(timer.seconds * 1000)} for each move.`;
  if (timer.paused_by !== before.timer.paused_by) {
    if (timer.paused_by === null) return "The timer is running again.";
    return `${timer.paused_by === table.seat ? "You" : name(timer.paused_by)} paused the timer.`;
  }
  const late = lateIn(timer).filter((seat) => !lateIn(before.timer).includes(seat));
  return late.length ? `Time is up, so a bot is making this move for ${listed(late.map(name))}.` : "";
}

/** @param {Timer | undefined} timer */
const lateIn = (timer) => Object.entries(timer?.left_ms ?? {}).flatMap(([seat, left]) => (left ? [] : Number(seat)));
