// Below the felt: the prompt, its buttons, and the chooser for moves that share their taps.

import { h } from "../lib/dom.js";

/** @import { Table } from "./table.js" */
/** @import { Button } from "./types.js" */

/** @param {Table} table */
export function tray(table) {
  const aside = table.host.aside();
  const { prompt, buttons } = aside ?? { prompt: table.layout.prompt(), buttons: table.layout.buttons() };
  const mine = !aside && table.offers.length > 0;
  return [
    h("p.prompt", { class: mine && "mine" }, table.looking ? "Tap any card to see it large." : prompt),
    !aside && chooser(table),
    h("div.buttons.scrolls", null, buttons.map(button)),
  ];
}

/** @param {Button} button */
function button({ label, note, act, primary, disabled, hinted }) {
  const props = { class: [primary && "primary", hinted && "hinted"], disabled, onclick: act };
  return h("button.button", props, h("span", null, label), note && h("small", null, note));
}

/** @param {Table} table */
function chooser(table) {
  const { taps, complete, continues } = table.picker;
  if (!taps.length || !complete.length || !table.canMove) return null;
  // While there are still targets to tap, the chooser stays small so as not to cover them.
  const cards = continues ? [] : taps.flatMap((tap) => (typeof tap === "number" && table.find(tap)?.card) || []);
  const shown = cards
    .flatMap((card) => (card.face === undefined ? [] : table.picture(card.face, table.layout.closeUp(card))))
    .slice(0, 2);
  const choices = complete.map((offer) => button({ ...table.buttonFor(offer), primary: !continues }));
  return h(
    "div.chooser",
    { class: [continues && "slim", shown.length > 1 && "pair"], role: "group", "aria-label": "Choose a move" },
    shown.length > 0 && h("div.chosen", null, shown),
    h("div.choices.scrolls", null, choices),
  );
}
