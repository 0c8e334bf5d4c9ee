// Monster Fighters: choose what to spend here, with the server's sums, and send the moves only on a yes.

import { h } from "/static/lib/dom.js";
import { icon } from "/static/lib/icons.js";
import { Layout } from "/static/table/layout.js";
import { felt } from "./felt.js";
import { Plan } from "./plan.js";

/** @import { Button, Payload, Tap } from "/static/table/types.js" */
/** @import { Quotes } from "./plan.js" */

/** Happenings that would otherwise pass too quickly to see. */
const NEWS = new Set(["victory", "defeat", "event", "amethyst"]);

export default class MonsterFighters extends Layout {
  styles = new URL("layout.css", import.meta.url);
  glideMs = 340;

  /** @type {Plan | undefined} */
  #plan;
  #sending = false;

  /** @returns {Quotes | undefined} */
  get #quotes() {
    return this.table.offers.length ? this.table.view.facts.quotes : undefined;
  }

  /** @param {Payload | undefined} previous */
  updated(previous) {
    const { table } = this;
    const news = table.events.filter(({ kind }) => NEWS.has(kind));
    if (previous && previous !== table.payload && news.length) table.say(news.map(({ text }) => text).join(" "));
    const moved = previous?.step !== table.payload.step || previous.table.seat !== table.seat;
    if (this.#sending ? !["buy", "battle"].includes(table.view.facts.step) : moved) this.#resume();
  }

  /** Take up a purchase or battle that the server has under way, as after a reload. */
  #resume() {
    const { step, buying, chosen } = this.table.view.facts;
    const quotes = step === "buy" || step === "battle" ? this.#quotes : undefined;
    this.#plan = quotes && new Plan(quotes, buying ?? quotes.foes[0].id, chosen);
  }

  draw() {
    return felt(this.table, this.#plan);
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

  /** Copies on the board are one move, whichever spot they lie in. @type {Layout["alike"]} */
  alike(one, other) {
    return super.alike({ ...one, spot: 0, depth: 0 }, { ...other, spot: 0, depth: 0 });
  }

  /** @param {Tap} tap */
  #canAim(tap) {
    const plan = this.#plan;
    return plan?.isUnderWay
      ? Boolean(plan.foe) && plan.quotes.foes.some(({ id }) => id === tap)
      : Boolean(this.#opening(tap));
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
    if (this.#plan) table.announce(this.#sum(this.#plan));
    table.redraw();
    return true;
  }

  /** @param {number} target */
  #aim(target) {
    const quotes = this.#quotes;
    this.table.picker.taps = [];
    if (this.#plan) this.#plan.target = target;
    else this.#plan = quotes && new Plan(quotes, target, undefined);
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
    this.#sending = true;
    let going = plan.isUnderWay || (await table.play(String(this.#opening(plan.target)?.move)));
    // A copy's notation depends on which are left, so each is looked up when its turn comes.
    for (const card of plan.chosen) {
      const offer = table.offers.find(({ cards }) => this.#standsFor(cards[0], card));
      going = going && offer !== undefined && (await table.play(offer.move));
    }
    if (going) await table.play(plan.foe?.move ?? "done");
    this.#sending = false;
    this.#cancel();
  }

  /** @param {Plan} plan */
  #sum({ worth, goal, quest, foe, quotes }) {
    if (quest) return `Worth ${worth} of ${goal}`;
    return `Worth ${worth} against ${goal === null ? quotes.unseen.join(" to ") : `${foe?.varies ? "about " : ""}${goal}`}`;
  }

  prompt() {
    const plan = this.#plan;
    const canBuy = !this.table.picker.taps.length && this.table.offers.some(({ move }) => move.startsWith("buy "));
    if (!plan) return [super.prompt(), canBuy && h("small", null, "To buy a quest, tap it.")];
    const card = this.table.find(plan.target)?.card;
    const text = card?.face === undefined ? "Its condition may change the sum." : this.table.columns(card.face).text;
    const edge = plan.foe?.edge ? ` (${plan.foe.edge > 0 ? "+" : ""}${plan.foe.edge} bonus)` : "";
    const tip = plan.chosen.length || plan.sent.length ? "" : "Tap cards on your field to spend them. ";
    return [
      h("span.reckoning", { class: plan.isEnough && "enough" }, this.#sum(plan), edge),
      h("small", null, tip, h("b", null, card?.name ?? "An unseen monster"), text ? `: ${text}` : ""),
    ];
  }

  /** @returns {Button[]} */
  buttons() {
    const { table } = this;
    const plan = this.#plan;
    if (!plan) return super.buttons().map((button) => this.#opensPlan(button));
    const busy = this.#sending || !table.canMove;
    const spendAll = () => {
      plan.chosen.push(...plan.spare);
      table.redraw();
    };
    const confirm = { label: plan.quest ? "Buy" : "Fight", act: () => this.#confirm(plan), primary: true };
    return [
      ...(plan.isUnderWay ? [] : [{ label: "Cancel", act: () => this.#cancel(), disabled: busy }]),
      ...(plan.foe ? [{ label: "All in", act: spendAll, disabled: busy || !plan.spare.length }] : []),
      { ...confirm, disabled: busy || (Boolean(plan.quest) && !plan.isEnough) },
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
        title: coop ? "Beat the boss together" : "Beat the monsters first",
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
