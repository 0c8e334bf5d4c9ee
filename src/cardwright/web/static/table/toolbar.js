// The tools above the felt.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { listed } from "../lib/words.js";
import { isNewTo, showGuide } from "./guide.js";
import { showMenu } from "./menu.js";
import { say } from "./notices.js";
import { backToProject } from "./project.js";
import { timerTool } from "./timer.js";

/** @import { Live } from "./live.js" */

let thinking = false;

/** @param {Parameters<typeof icon>[0]} name @param {string} label @param {object} props */
export const tool = (name, label, props) => h("button.tool", props, icon(name), h("span", null, label));

/** @param {Live} live */
export function toolbar(live) {
  const { table } = live;
  const { over, table: info } = table.payload;
  const playing = info.seat !== null && !over;
  const look = () => {
    table.looking = !table.looking;
    table.redraw();
  };
  const guide = () => showGuide(table).closed.then(() => live.refresh());
  // It is never `disabled`, since a finger has no other way to ask why.
  const why = info.why_no_take_back;
  const takeBack = {
    onclick: () => (why ? say(why) : live.takeBack()),
    "aria-disabled": Boolean(why) || !live.ready,
    title: why || null,
  };
  return [
    info.seat === null && h("span.watching", null, "Watching"),
    info.project && tool("back", "Workshop", { onclick: () => backToProject(String(info.project)) }),
    timerTool(live),
    playing &&
      !table.layout.sharedScreen && [
        tool("hint", thinking ? "Thinking" : "Hint", { onclick: () => hint(live), disabled: !table.canMove }),
        tool("undo", "Take back", takeBack),
      ],
    tool("zoom", "Look", { onclick: look }),
    tool("help", "Rules", { onclick: guide }),
    tool("menu", "Menu", { onclick: () => showMenu(live) }),
    playing &&
      !info.occasion &&
      isNewTo(info.game) &&
      h("button.nudge", { onclick: guide }, "New to this? ", h("span", null, "See how to play")),
  ];
}

/** @param {Live} live */
async function hint(live) {
  if (thinking) return;
  const { table, shown } = live;
  thinking = true;
  live.refresh();
  const answer = await live.call("GET", "hint");
  thinking = false;
  const offer =
    live.shown === shown &&
    answer?.step === table.payload.step &&
    table.offers.find(({ move }) => move === answer.move);
  if (offer) {
    table.cancel();
    table.hint = offer;
    const cards = offer.cards.flatMap((id) => table.find(id)?.card ?? []);
    const named = cards.map((card) => (card.face === undefined ? "the marked card" : table.cards.title(card)));
    const more = named.filter((name) => !offer.label.includes(name));
    say(`Hint: ${offer.label}${more.length ? ` (${listed(more)})` : ""}`);
    table.announce(`The move is ${offer.move}.`);
  }
  live.refresh();
}
