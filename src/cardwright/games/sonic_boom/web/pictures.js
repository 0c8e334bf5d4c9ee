// How a Sonic Boom creature lies and what it shows, on the felt and in the picture guide.

import { h } from "/static/lib/dom.js";

/** @import { Child } from "/static/lib/dom.js" */
/** @import { Table } from "/static/table/table.js" */
/** @import { CardView, GuideStep, Look } from "/static/table/types.js" */
/** @import { Game } from "./view.js" */

/** @type {Record<string, number>} */
const ANGLES = { attack: 0, passive: -14, shield: 90 };

/** Today's attack and defense, laid over the printed ones. @param {Table<Game>} table @param {CardView<Game>} card */
function liveStats(table, card) {
  const printed = table.columns(card.face ?? 0);
  const stats = /** @type {const} */ (["attack", "defense"]).map((stat) => {
    const change = Math.sign(Number(card[stat]) - printed[stat]);
    return h("span.stat", { class: [stat, change < 0 && "lower", change > 0 && "higher"] }, card[stat]);
  });
  return h("span.live-stats", { "aria-hidden": true }, stats);
}

/** @param {CardView<Game>} card */
function condition({ stance, ready, strength, attacked, cant_attack }) {
  if (stance === "shield") return "Shield";
  if (stance === "passive") return ready ? "Ready" : "Resting";
  return cant_attack ? "Can’t attack" : strength ? `Strength ${strength}` : attacked ? "Spent" : "Attack";
}

/** @param {Table<Game>} table @param {CardView<Game>} card @param {number} owner @returns {Look} */
export function creatureLook(table, card, owner) {
  const controlled = card.controller !== owner;
  const nearSide = card.controller === table.seatsFromMe[0];
  const master = controlled && `controlled by ${table.name(card.controller ?? owner)}`;
  const numbers = `attack ${card.attack}, defense ${card.defense}`;
  const whose = table.seat === null ? "Taken" : nearSide ? "Yours" : "Theirs";
  const state = condition(card);
  return {
    turn: ANGLES[card.stance ?? "passive"] + (controlled && !nearSide ? 180 : 0),
    class: ["creature", controlled && "controlled", nearSide ? "ours" : "theirs", card.stance],
    style: { "--seat": `var(--seat-${card.controller})` },
    label: [numbers, `${card.stance} stance`, state !== "Shield" && state, master].filter(Boolean).join(", "),
    children: [
      liveStats(table, card),
      h("span.condition", { class: state.split(" ")[0].toLowerCase(), "aria-hidden": true }, state),
      controlled && h("span.master", { "aria-hidden": true }, `${nearSide ? "▼" : "▲"} ${whose}`),
    ],
  };
}

/** An upright card with the numbers that it has now. @param {Table<Game>} table @param {CardView<Game>} card @returns {Look} */
export function numbersLook(table, card) {
  if (card.attack === undefined) return {};
  return { label: `attack ${card.attack}, defense ${card.defense}`, children: liveStats(table, card) };
}

/** @param {Table<Game>} table @returns {GuideStep[]} */
export function guide(table) {
  /** A designer's set may lack our cards, so each has a stand-in of its type.
   * @param {string} name @param {string} type */
  const face = (name, type) => {
    const { faces } = table.cards;
    const named = faces.findIndex((each) => each.name === name);
    return Math.max(0, named < 0 ? faces.findIndex((each) => each.type === type) : named);
  };
  /** @param {number} number @param {string} stance @param {number} [attack] */
  const creature = (number, stance, attack) => {
    const printed = table.columns(number);
    const card = { id: -1, face: number, attack: attack ?? printed.attack, defense: printed.defense };
    return table.picture(number, { turn: ANGLES[stance], children: liveStats(table, card) });
  };
  /** @param {Child} picture @param {string} caption */
  const figure = (picture, caption) => h("div.figure", null, picture, h("span.caption", null, caption));
  /** @param {Child[]} parts */
  const scene = (...parts) => h("div.sonic-boom-scene", null, parts);
  const arrow = h("span.arrow", { "aria-hidden": true }, "→");
  const [minotaur, fox] = [face("Minotaur", "creature"), face("Ragged Flying Fox", "creature")];
  return [
    {
      title: "Take your opponent to 0",
      text: "You draw a card each turn and may play as many as you like. Tap a lit card to use it. You also win if your opponent has no card left to draw.",
      picture: scene(
        figure(table.picture(minotaur), "Creature"),
        figure(table.picture(face("Lightning Bolt", "sorcery")), "Sorcery"),
        figure(table.picture(face("Dark Moon", "planet")), "Planet"),
      ),
    },
    {
      title: "How a creature lies",
      text: "A new creature lies tilted: passive. Next turn it is ready, and you can stand it up to attack. After attacking it rests for a turn. On its side it is a shield.",
      picture: scene(
        figure(creature(minotaur, "passive"), "Passive"),
        figure(creature(minotaur, "attack"), "Attack"),
        figure(creature(minotaur, "shield"), "Shield"),
      ),
    },
    {
      title: "The higher attack wins",
      text: "13 beats 9: the loser is destroyed, its player loses the difference of 4, and the winner drops by 9. With no enemy left, its remaining strength can hit the player.",
      picture: scene(
        figure(creature(minotaur, "attack", 13), "Attacks"),
        figure(creature(fox, "passive", 9), "Loses"),
        arrow,
        figure(creature(minotaur, "attack", 4), "Wounded"),
      ),
    },
    {
      title: "Shields and surprises",
      text: "A shield blocks with its defense, and nobody loses health. Some sorceries wait face down and fire by themselves. A Chaos card happens the moment it is drawn.",
      picture: scene(
        figure(creature(fox, "shield"), "Shield"),
        figure(table.picture(null), "Waiting"),
        figure(table.picture(face("Coin of Fate", "chaos")), "Chaos"),
      ),
    },
  ];
}
