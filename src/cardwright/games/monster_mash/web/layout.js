import { h } from "/static/lib/dom.js";
import { Layout } from "/static/table/layout.js";
import { isCalm } from "/static/table/motion.js";
import { avatar, seatColour } from "/static/table/pieces.js";
import { bigMonster, cardsLeft, guideSteps, sign } from "./pictures.js";
import { takeSlowPresses } from "./presses.js";
import { allowSound, muted, sound } from "./sound.js";
import { Stopwatch } from "./stopwatch.js";
import { margin, showHeadStarts, timeBars } from "./times.js";

/** @import { Link } from "/static/table/link.js" */
/** @import { Table } from "/static/table/table.js" */
/** @import { GameEvent, Payload, Tap } from "/static/table/types.js" */
/** @import { Game } from "./view.js" */

const STACKS = ["stack1", "stack2", "stack3"];
// Left and right of the keyboard by turns, as the pads are on the screen.
const KEYS = [..."alvyqpzm"];
const GLIDE_MS = 450;
const SQUASH = { transform: ["scale(1.3, 0.45)", "scale(0.9, 1.12)", "scale(1.05, 0.95)", "none"] };

/** @extends {Layout<Game>} */
export default class MonsterMash extends Layout {
  styles = new URL("layout.css", import.meta.url);
  sharedScreen = true;
  enlarges = false;

  /** The last mash and the faces that it was judged on, until another card lands.
   * @type {{event: GameEvent, faces: number[]} | undefined} */
  #mashed;
  /** The last second multi, and whether another card has landed since. @type {{event: GameEvent, fresh: boolean} | undefined} */
  #discarded;

  /** @param {Table<Game>} table */
  constructor(table) {
    super(table);
    this.stopwatch = new Stopwatch(table);
    // A face that had to be fetched as it landed would lose its player the race.
    table.preload();
    allowSound();
    takeSlowPresses(table);
  }

  /** The links of the people who play at this screen. */
  get #players() {
    return this.table.links.filter((link) => link.seat !== null);
  }

  get #phase() {
    return this.table.payload.over ? "over" : this.table.view.facts.phase;
  }

  /** @param {Payload<Game> | undefined} previous */
  updated(previous) {
    const { table } = this;
    this.stopwatch.update();
    if (previous && table.view.turns < previous.view.turns) this.#mashed = this.#discarded = undefined;
    for (const event of table.events) {
      if (event.kind === "flip") {
        this.#mashed = undefined;
        if (this.#discarded) this.#discarded.fresh = false;
      } else if (event.kind === "discard") {
        this.#discarded = { event, fresh: true };
      } else if (event.kind === "mash" || event.kind === "mistake") {
        const faces = STACKS.flatMap((key) => previous?.view.zones[key].cards[0]?.face ?? []);
        this.#mashed = { event, faces };
        this.#squash(".masher");
      }
      sound(event.kind);
    }
    // A card lands at once, so that it shows at the same moment whatever the screen's motion setting.
    this.glideMs = this.#phase === "window" || table.events.some(({ kind }) => kind === "flip") ? 0 : GLIDE_MS;
  }

  draw() {
    const { table } = this;
    const players = this.#players;
    const shared = players.length > 1;
    const seats = shared ? [...table.view.scores.keys()] : table.seatsFromMe;
    const away = seats.filter((seat) => !players.some((link) => link.seat === seat));
    const side = (/** @type {number} */ parity) =>
      players.filter((_, at) => at % 2 === parity).map((link) => this.#pad(link));
    return h(
      "div.mash",
      { class: shared && "shared", "data-window": this.stopwatch.running || null },
      h(
        "div.rivals",
        null,
        away.map((seat) => this.#plate(seat)),
      ),
      shared && [h("div.pads.near", null, side(0)), h("div.pads.far", null, side(1))],
      h(
        "div.stacks",
        null,
        STACKS.map((key) => this.#stack(key)),
      ),
      h("div.middle", null, this.#monster(), this.#outcome()),
      h(
        "div.foot",
        null,
        this.#discardPile(),
        players.length === 1 && this.#plate(Number(players[0].seat)),
        this.#tools(),
      ),
    );
  }

  /** @param {string} key */
  #stack(key) {
    const { table } = this;
    const giving = this.#phase === "give";
    const pointed = table.canMove && !table.picker.taps.length && this.isLit(this.#tapFor(key));
    const gone = this.#discarded?.fresh && `stack${this.#discarded.event.word}` === key && this.#discarded.event;
    return h(
      "div.stack",
      { style: { ...seatColour(table.seat ?? 0), "--under": Math.max(0, table.zone(key).count - 1) } },
      h(
        "div.pointer",
        { class: [pointed && "shown", giving && "away"] },
        avatar(table.seat ?? 0, table.payload.table.seats[table.seat ?? 0]),
        sign("down"),
      ),
      table.pile(key, giving ? {} : { spot: key }),
      gone && table.picture(gone.cards[0].face ?? null, { class: "vanishing" }),
    );
  }

  /** A stack is flipped onto as a place, and given away by its top card. @param {string} key @returns {Tap} */
  #tapFor(key) {
    return this.#phase === "give" ? (this.table.zone(key).cards[0]?.id ?? key) : key;
  }

  /** @param {number} seat */
  #plate(seat) {
    const { table } = this;
    const headStart = table.payload.race?.head_starts[seat];
    const key = `p${seat}.hand`;
    const { count } = table.zone(key);
    const status =
      headStart > 0
        ? h(
            "span.start",
            { title: "Head start" },
            sign("timer"),
            h("span.unseen", null, "Head start of "),
            `${headStart} ms`,
          )
        : "";
    return h(
      "div.seat",
      { class: this.#phase !== "window" && table.view.to_act.includes(seat) && "turn" },
      table.plate(seat, { score: count, status, extra: cardsLeft(table, seat), zones: [key] }),
    );
  }

  /** @param {Link} link */
  #pad(link) {
    const seat = Number(link.seat);
    const key = KEYS[this.#players.indexOf(link)].toUpperCase();
    const props = {
      ...this.#mashable(link),
      "aria-label": `Mash for ${this.table.name(seat)}, key ${key}`,
      "data-pad": seat,
    };
    return h(
      "div.place",
      { style: seatColour(seat) },
      h("button.pad", props, bigMonster(this.#mood(seat)), h("kbd", null, key), this.#tooSoon(link)),
      this.#plate(seat),
    );
  }

  #monster() {
    const { table } = this;
    const [me, another] = this.#players;
    const { race } = table.payload;
    const window = this.stopwatch.running;
    const ms = race?.window_ms + Math.max(0, ...this.#players.map((link) => race?.head_starts[Number(link.seat)]));
    const clock = h(
      "div.clock",
      null,
      window > 0 && h("div", { key: `clock:${window}`, style: { "--ms": `${ms}ms` } }),
    );
    const body = [bigMonster(this.#mood()), clock];
    // Around one screen, a monster in the middle would be mashed to no purpose.
    if (another) return clock;
    if (!me) return h("div.masher", null, body);
    return h("button.masher", { ...this.#mashable(me), "aria-label": "Mash, space bar" }, body, this.#tooSoon(me));
  }

  /** @param {number} [seat] Whose pad it is on; none for the one in the middle */
  #mood(seat) {
    const event = this.#mashed?.event;
    if (event && (seat ?? event.seat) === event.seat) return event.kind === "mash" ? "glad" : "dizzy";
    return this.#phase === "window" ? "watching" : "calm";
  }

  /** A finger counts as it lands. A click with no pointer comes from a screen reader or the Enter key. @param {Link} link */
  #mashable(link) {
    return {
      class: this.stopwatch.hasAnswered(link) && "answered",
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#mash(link, event),
      onclick: (/** @type {MouseEvent} */ event) => event.detail === 0 && this.#mash(link, event),
      oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    };
  }

  /** @param {Link} link */
  #tooSoon(link) {
    return (
      link.payload?.race?.call === "too-early" && h("span.too-soon", { role: "status" }, sign("timer"), "Too soon!")
    );
  }

  /** @param {Link} link @param {Event} event */
  #mash(link, event) {
    this.stopwatch.answer(link, "mash", event.timeStamp);
    this.#squash(`.masher, [data-pad="${link.seat}"]`);
    sound("squash");
    this.table.redraw();
  }

  /** @param {string} selector */
  #squash(selector) {
    if (isCalm()) return;
    for (const monster of this.table.felt.querySelectorAll(`:is(${selector}) .big-monster`)) {
      monster.animate(SQUASH, { duration: 420, easing: "ease-out" });
    }
  }

  /** The last mash: the cards as they were, right or wrong, and everyone's time. The times stay for one more card. */
  #outcome() {
    const { table } = this;
    const result = table.payload.race?.result;
    const mashes = result && table.view.turns <= result.window + 1 ? result.mashes : undefined;
    if (!this.#mashed && !mashes) return null;
    const right = this.#mashed?.event.kind === "mash";
    const judged = this.#mashed?.faces.map((face) => table.picture(face));
    return h(
      "div.outcome",
      { class: [!this.#mashed && "past", right && "right"] },
      judged &&
        h(
          "div.judged",
          null,
          judged,
          sign(right ? "yes" : "no"),
          h("span.unseen", null, right ? "A match" : "No match"),
        ),
      mashes && [h("p.margin", { role: "status" }, margin(table, mashes)), timeBars(table, mashes)],
    );
  }

  #discardPile() {
    const { count } = this.table.zone("discard");
    const top = this.table.picture(this.#discarded?.event.cards[0].face ?? null);
    return h("div.discard", { "data-zone": "discard" }, count > 0 && [top, h("span", null, `${count} out`)]);
  }

  #tools() {
    const { table } = this;
    const [me] = this.#players;
    const toggle = () => {
      muted.set(!muted.get());
      table.redraw();
    };
    return h(
      "div.knobs",
      null,
      me &&
        h(
          "button",
          { "aria-label": "Head starts", title: "Head starts", onclick: () => this.#evenOut(me) },
          sign("timer"),
        ),
      h(
        "button",
        { "aria-label": "Mute", title: "Mute", "aria-pressed": muted.get(), onclick: toggle },
        sign(muted.get() ? "muted" : "sound"),
      ),
    );
  }

  /** @param {Link} link */
  #evenOut(link) {
    this.reading(true);
    showHeadStarts(this.table, link).closed.then(() => this.reading(false));
  }

  /** @param {boolean} isOpen */
  reading(isOpen) {
    this.stopwatch.pause(isOpen);
  }

  prompt() {
    const { table } = this;
    if (this.#phase === "window") return "Same colour, background or monster? Mash!";
    const usual = table.picker.taps.length ? "Now tap who gets it." : table.usualPrompt();
    return this.#players.length > 1 && table.offers.length ? `${table.name(Number(table.seat))}: ${usual}` : usual;
  }

  /** On a shared screen nobody may end the others' look, so only a lone player can pass. */
  buttons() {
    const [me, another] = this.#players;
    if (this.#phase !== "window") return this.table.usualButtons();
    if (!me || another) return [];
    const pass = () => {
      this.stopwatch.answer(me, "wait", performance.now());
      this.table.redraw();
    };
    return [{ label: "No match", act: pass, disabled: this.stopwatch.hasAnswered(me) }];
  }

  confirms() {
    return false;
  }

  /** A stray tap must not open an enlarged card over the next window. @param {Tap} tap */
  tap(tap) {
    const { table } = this;
    const moves = table.picker.after(tap);
    if (this.#phase === "give" && table.canMove && moves.length === 1) return Boolean(table.play(moves[0].move));
    if (moves.length || this.#phase === "give") return !table.canMove || (typeof tap === "string" && !moves.length);
    const reason = table.payload.reasons[table.view.zones[tap]?.cards[0]?.id];
    if (this.#phase === "flip" && table.canMove && reason) table.say(reason);
    return true;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const players = this.#players;
    const key = event.key.toLowerCase();
    const stack = STACKS[Number(key) - 1];
    const onButton = event.target instanceof HTMLButtonElement && this.#phase !== "window";
    const masher = players.length > 1 ? players[KEYS.indexOf(key)] : key === " " && !onButton && players[0];
    if (event.repeat || !players.length) return Boolean(masher);
    if (masher) this.#mash(masher, event);
    else if (stack) this.table.tap(this.#tapFor(stack));
    else if (key === "n" && this.#phase === "window") this.buttons()[0]?.act();
    else return false;
    return true;
  }

  /** The game scores each card left as -1. @param {number} seat */
  score(seat) {
    return `${Math.abs(this.table.view.scores[seat])} left`;
  }

  guide() {
    const seats = this.#players.map((link) => Number(link.seat));
    return guideSteps(this.table, seats.length > 1 ? seats : []);
  }
}
