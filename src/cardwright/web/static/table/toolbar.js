// The tools above the felt, and the menu behind the last of them.

import { confirmed, Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { capitalised, counted, listed, worded } from "../lib/words.js";
import { isNewTo, showGuide } from "./guide.js";
import { showInvite } from "./invite.js";
import { logLines } from "./log.js";
import { say } from "./notices.js";
import { absence, avatar } from "./pieces.js";

/** @import { Live } from "./live.js" */

let thinking = false;

/** @param {Parameters<typeof icon>[0]} name @param {string} label @param {object} props */
export const tool = (name, label, props) => h("button.tool", props, icon(name), h("span", null, label));

/** @param {Live} live */
export function toolbar(live) {
  const { table } = live;
  const { step, over, table: info } = table.payload;
  const playing = info.seat !== null && !over;
  const look = () => {
    table.looking = !table.looking;
    table.redraw();
  };
  const guide = () => showGuide(table).closed.then(() => live.refresh());
  const takeBack = () => live.call("POST", "take-back", { step });
  return [
    info.seat === null && h("span.watching", null, "Watching"),
    playing &&
      !table.layout.sharedScreen && [
        tool("hint", thinking ? "Thinking" : "Hint", { onclick: () => hint(live), disabled: !table.canMove }),
        tool("undo", "Take back", { onclick: takeBack, disabled: !info.can_take_back || !live.ready }),
      ],
    tool("zoom", "Look", { onclick: look }),
    tool("help", "Rules", { onclick: guide }),
    tool("menu", "Menu", { onclick: () => showMenu(live) }),
    playing &&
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

/** @param {Live} live */
export function showLog({ table, shown }) {
  const dialog = new Dialog("What happened", () => h("ol.log", { tabindex: 0 }, logLines(table, shown?.log ?? [])), {
    class: "history",
  });
  dialog.element.querySelector("li:last-child")?.scrollIntoView();
}

/** @param {Live} live */
function showMenu(live) {
  const { table } = live;
  const { over, table: info } = table.payload;
  const playing = info.seat !== null && !over && !info.seats[info.seat].resigned;
  const draw = (/** @type {Dialog} */ dialog) => {
    const action = (/** @type {string} */ label, /** @type {() => unknown} */ act, kind = "") => {
      const onclick = () => {
        dialog.close();
        act();
      };
      return h("button.button", { class: kind, onclick }, label);
    };
    const standIn = (/** @type {number} */ seat, /** @type {string} */ label) =>
      action(label, () => live.call("PUT", `seats/${seat}/stand-in`));
    const seats = info.seats.map((sitter, seat) => {
      const here = live.links.find((link) => link.seat === seat && link !== live.shown);
      return h(
        "li",
        null,
        avatar(seat, sitter),
        h("span.name", null, sitter.name),
        h("small", null, absence(sitter) || (sitter.bot && `${sitter.bot} bot`)),
        playing && absence(sitter) === "away" && standIn(seat, "Let a bot stand in"),
        here && !over && !table.layout.sharedScreen && action("Pass to them", () => live.handOver(here)),
      );
    });
    const options = Object.entries(info.options).filter(([name]) => name !== "max_turns");
    const facts = options.map(([name, value]) => `${worded(name)}: ${value}`);
    if (info.spectators) facts.push(capitalised(counted(info.spectators, "spectator")));
    return [
      h("ul.standings", null, seats),
      h("p.muted", null, facts.join(" · ")),
      h(
        "div.actions",
        null,
        action("What happened", () => showLog(live)),
        h("a.button", { href: `/rules/${info.game}`, target: "_blank" }, "Full rules"),
        action("Invite a watcher", () => showInvite(info.id)),
        playing && !info.seats[Number(info.seat)].stand_in && standIn(Number(info.seat), "Let a bot play for me"),
        h("a.button", { href: "/" }, playing ? "Leave for now" : "Home"),
        playing && action("Resign", () => resign(live), "danger"),
      ),
    ];
  };
  new Dialog(info.title, draw);
}

/** @param {Live} live */
async function resign(live) {
  const text = "You can't win after this. If others are still playing, a bot plays your seat to the end.";
  if (await confirmed("Resign this game?", text, "Resign")) live.call("POST", "resign");
}
