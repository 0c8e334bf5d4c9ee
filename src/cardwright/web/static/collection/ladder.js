import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { capitalised, counted } from "../lib/words.js";

/** @import { CardSet } from "../table/cardset.js" */
/** @import { Collection, Rival } from "./types.js" */

/** The rivals, first to last. @param {Collection} mine @param {CardSet} cards @param {(rival: Rival) => unknown} challenge */
export function ladder({ rivals, playable, starting }, cards, challenge) {
  const rung = (/** @type {Rival} */ rival, /** @type {number} */ at) => {
    const { name, about, bot, emblem, deck_name, open, wins, prize, table } = rival;
    const label = table ? "Carry on" : wins ? "Play again" : "Challenge";
    const go = {
      onclick: () => challenge(rival),
      disabled: !playable && !table,
      class: !wins && "primary",
      "aria-label": `${label}: ${name}`,
    };
    return h(
      "li.rival",
      { class: [!open && "locked", open && !wins && "next"] },
      h("img", { src: cards.url(open ? cards.named(emblem) : "back"), alt: "", loading: "lazy" }),
      h(
        "div",
        null,
        h("h2", null, `${at + 1}. ${name}`),
        h("p.facts", null, `${deck_name} · ${capitalised(bot)} bot`),
        h("p", null, open ? about : `Beat ${rivals[at - 1].name} first.`),
        open &&
          h(
            "div.row",
            null,
            h("button.button", go, label),
            h("span.prize", null, starting ? "Open your packs first" : `Win ${counted(prize, "pack")}`),
            wins > 0 && h("span.wins", null, icon("crown"), counted(wins, "win")),
          ),
      ),
    );
  };
  return h("ol.ladder", null, rivals.map(rung));
}
