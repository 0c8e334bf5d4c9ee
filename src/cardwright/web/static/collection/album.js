import { reasonOf } from "../lib/api.js";
import { showCard } from "../lib/close-up.js";
import { h } from "../lib/dom.js";
import { capitalised, counted } from "../lib/words.js";

/** @import { CardSet } from "../table/cardset.js" */
/** @import { Collection } from "./types.js" */

/** A pocket for every card of the set. An empty one can be filled by trading. */
export class Album {
  onlyMissing = false;

  /** @param {CardSet} cards @param {() => Collection} mine @param {() => void} changed
   * @param {(name: string) => Promise<void>} trade Throws a Refusal */
  constructor(cards, mine, changed, trade) {
    this.cards = cards;
    this.mine = mine;
    this.changed = changed;
    this.trade = trade;
  }

  draw() {
    const { prices, spares } = this.mine();
    const { faces } = this.cards;
    const isFull = Object.keys(prices).length === 0;
    const pages = [...new Set(faces.map(pageOf))].map((page) => {
      const all = [...faces.keys()].filter((face) => pageOf(faces[face]) === page);
      const missing = all.filter((face) => faces[face].name in prices);
      const pockets = (this.onlyMissing && !isFull ? missing : all).map((face) => this.#pocket(face));
      const heading = [capitalised(page), h("small", null, ` ${all.length - missing.length} of ${all.length}`)];
      return pockets.length > 0 && [h("h2", null, heading), h("ul.pockets", null, pockets)];
    });
    const onclick = () => {
      this.onlyMissing = !this.onlyMissing;
      this.changed();
    };
    const cheapest = Math.min(...Object.values(prices));
    const trading =
      spares < cheapest ? `With ${cheapest}, you can trade for a missing one.` : "Tap an empty pocket to trade for it.";
    const advice = `Repeats that your deck doesn't use are spares, and you have ${spares}. ${trading}`;
    return h(
      "div.album",
      null,
      h(
        "div.row",
        null,
        h("p", null, isFull ? "Your album is complete. Well collected!" : advice),
        !isFull && h("button.chip", { "aria-pressed": this.onlyMissing, onclick }, "Only missing cards"),
      ),
      pages,
    );
  }

  /** @param {number} face */
  #pocket(face) {
    const { cards, prices, spares } = this.mine();
    const { name, rarity } = this.cards.faces[face];
    const price = prices[name];
    const contents = price
      ? [h("span.number", null, face + 1), h("b", null, name), h("small", null, `${price} spares`)]
      : [
          h("img", { src: this.cards.url(face), alt: name, loading: "lazy" }),
          cards[name] > 1 && h("span.copies", null, `×${cards[name]}`),
        ];
    const props = {
      onclick: () => this.#show(face),
      class: [price > 0 && "empty", price <= spares && "in-reach", rarity],
    };
    return h("li", { key: `pocket:${face}` }, h("button.pocket", props, contents));
  }

  /** @param {number} face */
  #show(face) {
    const { name } = this.cards.faces[face];
    let problem = "";
    showCard(this.cards, face, (dialog) => {
      const { cards, prices, spares } = this.mine();
      const price = prices[name];
      const onclick = async () => {
        await this.trade(name).catch((error) => (problem = reasonOf(error)));
        dialog.redraw();
      };
      const standing = price ? `You have ${counted(spares, "spare card")}.` : `In your album: you have ${cards[name]}.`;
      return [
        h("p", { role: "status" }, standing),
        problem && h("p.problem", { role: "alert" }, problem),
        price > 0 && h("button.button.primary", { onclick, disabled: spares < price }, `Trade ${price} spares for it`),
      ];
    });
  }
}

/** @param {Record<string, any>} face @returns {string} */
const pageOf = ({ species, type }) => species ?? type ?? "cards";
