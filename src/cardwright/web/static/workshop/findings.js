// What was read from a sheet: its faults, its notes and its cards.

import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { meaning } from "../lib/meaning.js";

/** @import { Card, CardSet, Fault } from "./types.js" */

/** @param {CardSet} set @param {() => void} useDraft */
export function findings(set, useDraft) {
  return [
    set.faults.length > 0 && h("ul.faults", { "aria-label": "Faults" }, set.faults.map(fault)),
    set.draft_would_play &&
      h(
        "p.row",
        null,
        h("button.button", { type: "button", onclick: useDraft }, "Play it as a draft"),
        h("span.muted", null, "Those cards will be marked, and their text will do nothing."),
      ),
    set.notes.length > 0 &&
      h(
        "ul.notes",
        { "aria-label": "Notes" },
        set.notes.map((note) => h("li", null, note)),
      ),
  ];
}

/** @param {Fault} fault */
function fault({ cell, card, message, suggestion }) {
  return h(
    "li",
    null,
    h("code", null, cell || "Set"),
    h(
      "span",
      null,
      card && h("strong", null, `${card}: `),
      message,
      suggestion && h("span.suggestion", null, "Did you mean ", h("q", null, suggestion), "?"),
    ),
  );
}

/** @param {CardSet} set @param {string} search @param {(search: string) => void} onsearch */
export function gallery(set, search, onsearch) {
  const wanted = search.trim().toLowerCase();
  const faulty = new Set(set.faults.map(({ card }) => card));
  const marked = (/** @type {Card} */ card) => card.blank || faulty.has(card.name);
  const shown = set.cards
    .map((card, number) => ({ card, src: `${set.address}/${number}.svg` }))
    .filter(({ card }) => `${card.name} ${card.text}`.toLowerCase().includes(wanted))
    .sort((a, b) => Number(marked(b.card)) - Number(marked(a.card)));
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => onsearch(target.value);
  return [
    h(
      "div.heading",
      null,
      h("h2", null, "Cards"),
      h("input", { type: "search", placeholder: "Find a card", "aria-label": "Find a card", value: search, oninput }),
    ),
    h(
      "ul.gallery",
      { "aria-label": "Cards" },
      shown.map(({ card, src }) => tile(card, src, faulty.has(card.name))),
    ),
    shown.length === 0 && h("p.muted", null, "No card has that in its name or its text."),
  ];
}

/** @param {Card} card @param {string} src @param {boolean} faulty */
function tile(card, src, faulty) {
  const picture = () => h("img", { loading: "lazy", src, alt: `${card.name}. ${card.text}`, width: 500, height: 700 });
  const enlarge = () => new Dialog(card.name, () => [picture(), meaning(card)], { class: "enlarged" });
  const mark = faulty ? "Has a fault" : card.blank && "Plays as a blank";
  return h(
    "li",
    { key: src },
    h("button", { type: "button", onclick: enlarge }, picture()),
    mark && h("span.mark", { class: faulty && "faulty" }, mark),
    card.count !== 1 && h("span.copies", null, `×${card.count}`),
  );
}
