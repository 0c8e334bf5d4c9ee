// Monster Fighters: choose what to spend here, with the server's sums, and send the moves only on a yes.

import { h } from "/static/lib/dom.js";
import { icon } from "/static/lib/icons.js";
import { Layout } from "/static/table/layout.js";
import { badges } from "./cards.js";
import { Felt } from "./felt.js";
import { Plan, quotesFor } from "./plan.js";
import { worths } from "./players.js";

/** @import { Button, CardView, Payload, Tap } from "/static/table/types.js" */
/** @import { Game, Quotes } from "./view.js" */

/** Happenings that would otherwise pass too quickly to see. */
const NEWS = new Set(["victory", "defeat", "event", "amethyst"]);

/** @extends {Layout<Game>} */
export default class MonsterFighters extends Layout {
  styles = new URL("layout.css", import.meta.url);
  glideMs = 340;

  /** @type {Plan | undefined} */
  #plan;
  #sending = false;
  #showsWhole = false;

  /** @returns {Quotes | undefined} */
  get #quotes() {
    return this.table.offers.length ? this.table.view.facts.quotes : undefined;
  }

  /** @param {Payload<Game> | undefined} previous */
  updated(previous) {
    const { table } = this;
    const news = table.events.filter(({ kind }) => NEWS.has(kind));
    if (previous && previous !== table.payload && news.length) table.say(news.map(({ text }) => text).join(" "));
    const moved = previous?.step !== table.payload.step || previous.table.seat !== table.seat;
    if (moved) this.#showsWhole = false;
    if (this.#sending ? !["buy", "battle"].includes(table.view.facts.step) : moved) this.#resume();
  }

  /** Take up a purchase or battle that the server has under way, as after a reload. */
  #resume() {
    const { step, buying } = this.table.view.facts;
    const quotes = step === "buy" || step === "battle" ? this.#quotes : undefined;
    this.#plan = quotes && new Plan(this.table, buying ?? quotes.foes[0].id);
  }

  draw() {
    const toggle = () => {
      this.#showsWhole = !this.#showsWhole;
      this.table.redraw();
    };
    return new Felt(this.table, this.#plan, { isWhole: this.#showsWhole, toggle }).draw();
  }

  /** @param {CardView<Game>} card */
  closeUp(card) {
    const quotes = this.#plan?.quotes ?? quotesFor(this.table);
    const power = quotes?.foes.find(({ id }) => id === card.id)?.power;
    return { badges: badges(power ? { figures: [{ label: "power", value: power }] } : worths(this.table, card)) };
  }

  /** The move that begins the purchase of a card, or a battle with it. @param {Tap} tap */
  #opening(tap) {
    const isFoe = this.#quotes?.foes.some(({ id }) => id === tap);
    return this.table.offers.find(({ move, cards }) =>
      isFoe ? move === "battle" : move.startsWith("buy ") && this.#standsFor(cards[0], tap),
    );
  }

  /** @param {number} offered @param {Tap} tap */
  #standsFor(offered, tap) {
    const [one, other] = [this.table.find(offered), typeof tap === "number" ? this.table.find(tap) : undefined];
    return offered === tap || Boolean(one && other && one.zone === other.zone && this.alike(one.card, other.card));
  }

  /** Copies on the board are one move, whichever spot they lie in. @type {Layout<Game>["alike"]} */
  alike(one, other) {
    return super.alike({ ...one, spot: 0, depth: 0 }, { ...other, spot: 0, depth: 0 });
  }

  /** @param {Tap} tap */
  #canAim(tap) {
    const plan = this.#plan;
    return plan ? Boolean(plan.foe) && plan.quotes.foes.some(({ id }) => id === tap) : Boolean(this.#opening(tap));
  }

  /** @param {Tap} tap */
  isLit(tap) {
    const plan = this.#plan;
    if (!plan) return this.#canAim(tap) || super.isLit(tap);
    return typeof tap === "number" && (plan.spare.includes(tap) || (tap !== plan.target && this.#canAim(tap)));
  }

  /** @param {Tap} tap */
  isPicked(tap) {
    const plan = this.#plan;
    return plan ? typeof tap === "number" && (tap === plan.target || plan.has(tap)) : super.isPicked(tap);
  }

  /** In a lesson, the server's trial of a plan offers only what the coach has asked for. @param {Tap} tap */
  isHinted(tap) {
    const wanted = this.table.payload.lesson?.step && !this.isPicked(tap) ? this.#plan?.trial?.offers : undefined;
    return wanted?.some(({ cards }) => this.#standsFor(cards[0], tap)) ?? false;
  }

  /** @param {Tap} tap */
  tap(tap) {
    const { table } = this;
    const plan = this.#plan;
    if (this.#sending) return true;
    if (typeof tap !== "number" || !table.canMove) return false;
    const card = table.find(tap)?.card;
    if (plan?.quotes.cards.includes(tap)) plan.toggle(tap);
    else if (tap === plan?.target && card?.face !== undefined) table.zoom(card);
    else if (this.#canAim(tap)) this.#aim(tap);
    else return false;
    table.redraw();
    return true;
  }

  /** @param {number} target */
  #aim(target) {
    const { table } = this;
    table.picker.taps = [];
    if (!this.#plan) this.#plan = new Plan(table, target, this.#opening(target)?.move);
    else {
      this.#plan.target = target;
      table.announce(this.#plan.sum);
    }
  }

  /** @param {KeyboardEvent} event */
  key({ key }) {
    if (key === "Escape") this.#cancel();
    return false;
  }

  #cancel() {
    if (!this.#sending) this.#resume();
    this.table.redraw();
  }

  /** @param {Plan} plan */
  async #confirm(plan) {
    const { table } = this;
    const { trial, closing } = (await plan.tried) && plan === this.#plan ? plan : {};
    if (!trial || !closing || (closing.warning && !(await table.goesAhead(closing)))) return;
    this.#sending = true;
    await table.host.play([...trial.moves, closing.move]);
    this.#sending = false;
    this.#cancel();
  }

  prompt() {
    const plan = this.#plan;
    if (plan) {
      const edge = plan.foe?.edge;
      const bonus = edge ? `That includes your own ${edge > 0 ? "+" : ""}${edge}. ` : "";
      const isEnough = plan.goal !== null && Number(plan.worth) >= plan.goal;
      return [
        h("span.reckoning", { class: isEnough && "enough" }, plan.sum),
        h("small", null, bonus, "Tap cards to spend them."),
      ];
    }
    const canBuy = !this.table.picker.taps.length && this.table.offers.some(({ move }) => move.startsWith("buy "));
    return [super.prompt(), canBuy && h("small.beside", null, " To buy a quest, tap it.")];
  }

  /** @returns {Button[]} */
  buttons() {
    const { table } = this;
    const plan = this.#plan;
    if (!plan) return super.buttons().map((button) => this.#opensPlan(button));
    const busy = this.#sending || !table.canMove;
    const spendAll = () => {
      plan.toggle(...plan.spare);
      table.redraw();
    };
    const cancel = () => (plan.isUnderWay ? table.host.takeBack?.() : this.#cancel());
    return [
      { label: "Cancel", act: cancel, disabled: busy || (plan.isUnderWay && !table.payload.table.can_take_back) },
      ...(plan.foe ? [{ label: "All in", act: spendAll, disabled: busy || !plan.spare.length }] : []),
      {
        label: plan.quest ? "Buy" : "Fight",
        act: () => this.#confirm(plan),
        primary: true,
        disabled: busy || !plan.closing,
      },
    ];
  }

  /** Battle begins a plan, and sends nothing. @param {Button} button @returns {Button} */
  #opensPlan(button) {
    const foes = this.#quotes?.foes ?? [];
    const foe = foes.find(({ power }) => power === null) ?? foes[0];
    const isBattle = this.table.offers.some(({ move, label }) => move === "battle" && label === button.label);
    return isBattle ? { ...button, act: () => this.tap(foe.id) } : button;
  }

  guide() {
    const { table } = this;
    const card = (/** @type {string | null} */ name, /** @type {string} */ badge = "") =>
      table.picture(name, { badges: [badge !== "" && { text: badge, at: "bottom" }] });
    const coop = table.payload.table.cooperative;
    return [
      {
        title: "One action, then a draw",
        text: "Your cards lie face up on your field, and stay there between turns. Each turn, draw, buy, battle, or shuffle your discard back in. Then you draw a card.",
        picture: [card(null, "deck"), icon("next"), card("Villager"), card("Town Guard")],
      },
      {
        title: "Buy better cards",
        text: "Tap a quest, then spend cards until their worth (top right) covers its cost (top left). A matching colour adds 1. What you spend comes back when you restore.",
        picture: [card("Sellsword", "+1"), card("Town Guard"), icon("next"), card("Flame Knight")],
      },
      {
        title: "Battle blind",
        text: "Commit cards before the monster is turned over. Match its power to win. It has 10 more for each of your levels, and 5 more if it is already revealed.",
        picture: [card("Iron Colossus"), card("Town Guard"), icon("next"), card(null, "?"), card("Bog Goblin")],
      },
      {
        title: coop ? `Beat the boss${table.view.players > 1 ? " together" : ""}` : "Beat the monsters first",
        text: coop
          ? "Each monster that you pile weakens the boss. Beat it before Amethysts cover every quest spot."
          : `Each monster that you beat is a level, and ${table.view.facts.monsters_to_win} win the game. Once a game, flip your token for another action.`,
        picture: (coop ? ["The 5th God", "Amethyst"] : ["Bog Goblin", "Frost Yeti", "Ash Dragon"]).map((name) =>
          card(name),
        ),
      },
    ];
  }
}
