import { choices } from "/static/layouts/choices.js";
import { Dialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { counted } from "/static/lib/words.js";
import { Layout } from "/static/table/layout.js";
import { creatureLook, guide, numbersLook } from "./pictures.js";

/** @import { CardView, GameEvent, Offer, Payload, Tap } from "/static/table/types.js" */
/** @import { Game } from "./view.js" */

const SLOTS = [0, 1, 2];
// Up to this many cards in hand lie clear of each other.
const CLEAR_HAND = 6;

/** A planet's text, less the part that has already happened. @param {string | null} text */
const lasting = (text) => (text ?? "").replace(/^When you play this,[^.]*\.\s*/, "");

/** Two sides that face each other across the planet.
 * @extends {Layout<Game>} */
export default class SonicBoom extends Layout {
  styles = new URL("layout.css", import.meta.url);

  /** The last card that ran and left play, which would otherwise be gone before anyone read it.
   * @type {GameEvent | undefined} */
  latest;

  draw() {
    const { table } = this;
    const [me, rival] = table.seatsFromMe;
    const [planet] = table.zone("planet").cards;
    return h(
      "div.sonic-boom",
      null,
      this.side(rival, "far"),
      h(
        "div.planet",
        { class: !planet && "empty" },
        h("div.slot", { "data-zone": "planet" }, planet && table.card(planet, { label: "the planet" })),
        h("span.caption", null, planet ? "Planet" : "No planet"),
        planet && h("span.lasting", null, lasting(table.columns(planet.face ?? 0).text)),
      ),
      this.side(me, "near"),
      this.spotlight(),
      choices(table, (tap) => this.isDrawn(tap)),
    );
  }

  /** @param {number} seat @param {"near" | "far"} end */
  side(seat, end) {
    const { table } = this;
    const waiting = table.zone(`p${seat}.sorceries`).count;
    const held = table.zone(`p${seat}.hand`).count;
    return [
      h("div.seat", { class: end }, this.plate(seat)),
      h("div.piles", { class: end }, table.pile(`p${seat}.deck`, { caption: "Deck" }), this.outPile(seat)),
      h("div.creatures", { class: end }, this.creatures(seat)),
      h(
        "div.sorceries",
        { class: [end, !waiting && "empty"] },
        table.fan(`p${seat}.sorceries`, { down: true, label: "waiting" }),
        h("span.caption", null, "Waiting"),
      ),
      h(
        "div.hand",
        { class: [end, held > CLEAR_HAND && "tight"], style: { "--clear": Math.min(held || 1, CLEAR_HAND) } },
        table.fan(`p${seat}.hand`, (card) => (end === "near" ? numbersLook(table, card) : {})),
      ),
    ];
  }

  /** @param {number} seat */
  plate(seat) {
    const { facts } = this.table.view;
    const health = facts[`p${seat}.health`];
    const share = Math.min(1, health / facts.starting_health);
    const blows = this.table.events.filter((event) => event.seat === seat && ["damage", "heal"].includes(event.kind));
    const change = blows.reduce((sum, { kind, amount }) => sum + (kind === "heal" ? amount : -amount), 0);
    return this.table.plate(seat, {
      score: [h("span.heart", { "aria-hidden": true }, "♥"), health, h("span.unseen", null, " health")],
      extra: [
        h("span.health", { class: share <= 0.25 && "low", style: { "--share": share } }),
        change !== 0 &&
          h(
            "span.change",
            { key: `change:${blows[0].n}`, class: change > 0 && "gain", "aria-hidden": true },
            change > 0 ? `+${change}` : `−${-change}`,
          ),
      ],
    });
  }

  /** @param {number} seat */
  creatures(seat) {
    const { table } = this;
    const { cards } = table.zone(`p${seat}.field`);
    return SLOTS.map((slot) => {
      const card = cards[slot];
      return h("div.berth", null, card && table.card(card, creatureLook(table, card, seat)));
    });
  }

  /** @param {number} seat */
  outPile(seat) {
    const { table } = this;
    const key = `p${seat}.out`;
    const { cards, count } = table.zone(key);
    const title = `${table.name(seat)}: ${counted(count, "card")} out of play`;
    const pictures = () => cards.map(({ face }) => table.picture(face ?? null));
    const browse = () => new Dialog(title, () => h("div.sonic-boom-pile", null, pictures()), { class: "wide" });
    return h(
      "div.pile",
      null,
      h(
        "div.slot",
        { "data-zone": key },
        cards
          .slice(0, 2)
          .toReversed()
          .map((card) => table.card(card, { inert: true })),
        count > 1 && h("span.badge.bottom.right", { "aria-hidden": true }, count),
        count > 0 && h("button.browse", { "aria-label": title, onclick: browse }),
      ),
      h("span.caption", null, "Out"),
    );
  }

  /** Whether a tap has a place here that is large enough for it. @param {Tap} tap */
  isDrawn(tap) {
    if (typeof tap === "string") return /^p\d$/.test(tap);
    const zone = this.table.find(tap)?.zone;
    return (
      zone?.name === "field" || zone?.name === "planet" || (zone?.name === "hand" && zone.owner === this.table.seat)
    );
  }

  spotlight() {
    if (!this.latest) return null;
    const { cards, seat, n, kind } = this.latest;
    const deed = { chaos: "drew", spring: "sprang" }[kind] ?? "played";
    const isMine = seat === this.table.seat && this.table.links.length === 1;
    return h(
      "div.spotlight",
      { key: `spotlight:${n}`, class: kind === "play" && seat === this.table.seat && "read" },
      this.table.picture(cards[0].face ?? null),
      h("span.caption", null, `${isMine ? "You" : this.table.name(seat ?? 0)} ${deed}`),
    );
  }

  /** @param {Payload<Game> | undefined} previous */
  updated(previous) {
    const { events, offers, picker, view } = this.table;
    const isSorcery = (/** @type {CardView<Game>} */ { face }) => this.table.columns(face ?? 0).type === "sorcery";
    const ran = events.findLast(
      ({ kind, cards }) => kind === "chaos" || kind === "spring" || (kind === "play" && isSorcery(cards[0])),
    );
    const isStale = this.latest && this.table.find(this.latest.cards[0].id)?.zone.name !== "out";
    this.latest = ran ?? (isStale || view.turns < (previous?.view?.turns ?? 0) ? undefined : this.latest);
    // A creature that has just gone to attack stance is about to attack, so its targets light at once.
    const turned = events.findLast(({ kind, word }) => kind === "stance" && word === "attack")?.cards[0].id;
    const canAttack = offers.some(({ move, cards }) => move.startsWith("attack ") && cards[0] === turned);
    if (turned !== undefined && canAttack && !picker.taps.length) picker.push(turned);
  }

  prompt() {
    const { picker } = this.table;
    if (picker.taps.length && !picker.continues) return "Choose what to do, or cancel.";
    const attacks = picker.offers.some(({ move, cards }) => move.startsWith("attack ") && cards[0] === picker.taps[0]);
    if (!attacks) return super.prompt();
    const rival = this.table.seatsFromMe[1];
    if (this.isLit(`p${rival}`)) return `Tap ${this.table.name(rival)} to attack them.`;
    return "Tap a lit target to see what the attack would do.";
  }

  /** A card in hand is too small to read, so it is shown large before it is used. @param {Offer} offer */
  confirms(offer) {
    return super.confirms(offer) || this.table.find(offer.cards[0])?.zone.name === "hand";
  }

  /** Two creatures that look the same still stand in different slots. @param {CardView<Game>} one @param {CardView<Game>} other */
  alike(one, other) {
    return !one.stance && super.alike(one, other);
  }

  /** @param {CardView<Game>} card */
  closeUp(card) {
    return numbersLook(this.table, card);
  }

  guide() {
    return guide(this.table);
  }
}
