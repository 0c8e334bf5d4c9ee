// What was read from a sheet: its faults, its notes and its cards.

import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { meaning } from "../lib/meaning.js";

/** @import { Card, CardSet, Fault, Parts } from "./types.js" */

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

/** The boxes that choose a workbook's tabs and its hidden rows.
 * @param {CardSet} set @param {Parts} parts @param {(parts: Parts) => void} onchoose */
export function partsOfWorkbook(set, parts, onchoose) {
  const ticked = parts.tabs.length ? parts.tabs : set.tabs.filter(({ read }) => read).map(({ name }) => name);
  /** @param {string} label @param {boolean} checked @param {Partial<Parts>} change @param {boolean} [disabled] */
  const box = (label, checked, change, disabled) => {
    const onchange = () => onchoose({ ...parts, ...change });
    return h("label.check", { key: label }, h("input", { type: "checkbox", checked, disabled, onchange }), label);
  };
  const tabs = set.tabs.map(({ name }) => {
    const others = ticked.filter((tab) => tab !== name);
    return box(
      name,
      ticked.includes(name),
      { tabs: ticked.includes(name) ? others : [...others, name] },
      ticked.includes(name) && !others.length,
    );
  });
  return [
    tabs.length > 1 && h("fieldset.tabs-read", null, h("legend", null, "Tabs with cards"), tabs),
    set.has_hidden_rows && box("Keep hidden rows", parts.hiddenRows, { hiddenRows: !parts.hiddenRows }),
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

/** @param {CardSet} set @param {string} look A query for each picture
 * @param {string} search @param {(search: string) => void} onsearch */
export function gallery(set, look, search, onsearch) {
  const wanted = search.trim().toLowerCase();
  const faulty = new Set(set.faults.map(({ card }) => card));
  const marked = (/** @type {Card} */ card) => card.blank || faulty.has(card.name);
  const shown = set.cards
    .map((card, number) => ({ card, src: `${set.address}/${number}.svg?${look}` }))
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
