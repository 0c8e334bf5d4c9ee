// The table's menu: who is playing, with which options, and the ways to step away.

import { reasonOf } from "../lib/api.js";
import { confirmed, Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { inWords } from "../lib/options.js";
import { timerField } from "../lib/timer-field.js";
import { capitalised, counted } from "../lib/words.js";
import { useAnotherDevice } from "../you/devices.js";
import { showInvite } from "./invite.js";
import { showHistory } from "./log.js";
import { say } from "./notices.js";
import { absence } from "./pieces.js";
import { player } from "./standings.js";

/** @import { Link } from "./link.js" */
/** @import { Live } from "./live.js" */
/** @import { GameOption, Sitter } from "./types.js" */

/** The options of this table's own rules. @type {GameOption[]} */
const OPTIONS = JSON.parse(String(document.body.dataset.options));

/** @param {Live} live */
export const showLog = ({ table, log }) => showHistory(table, log);

/** @param {Live} live */
export function showMenu(live) {
  const menu = new Dialog(live.table.payload.table.title, (dialog) => contents(live, dialog));
  live.follow(menu);
}

/** @param {Live} live @param {Dialog} dialog */
function contents(live, dialog) {
  const { table } = live;
  const { over, table: info } = table.payload;
  const playing = over ? [] : live.links.filter(({ seat }) => seat !== null && !info.seats[seat].resigned);
  const inPerson = playing.filter(({ seat }) => !info.seats[Number(seat)].stand_in);
  const action = (/** @type {string} */ label, /** @type {() => unknown} */ act, kind = "") => {
    const onclick = () => {
      dialog.close();
      act();
    };
    return h("button.button", { class: kind, onclick }, label);
  };
  const row = (/** @type {Sitter} */ sitter, /** @type {number} */ seat) => {
    const here = playing.find((link) => link.seat === seat);
    const notes = [`Seat ${seat + 1}`, sitter.bot && `${sitter.bot} bot`, absence(sitter), sitter.deck];
    const passes = here && here !== live.shown && !sitter.stand_in && !table.layout.sharedScreen;
    return h(
      "li",
      null,
      player(seat, sitter, notes),
      playing.length > 0 &&
        absence(sitter) === "away" &&
        action("Let a bot stand in", () => live.call("PUT", `seats/${seat}/stand-in`)),
      here && sitter.stand_in && action("Take the seat back", () => live.takeSeatBack(here)),
      passes && action("Pass to them", () => live.handOver(here)),
    );
  };
  const options = inWords(OPTIONS, info.options, info.seats.length);
  const host = playing.find(({ seat }) => seat === info.host);
  const standIn = live.links.length > 1 ? "Let a bot play for…" : "Let a bot play for me";
  return [
    h("ul.standings", null, info.seats.map(row)),
    info.spectators > 0 && h("p.muted", null, `${capitalised(counted(info.spectators, "spectator"))}.`),
    h(
      "div.actions",
      null,
      action("What happened", () => showLog(live)),
      h("a.button", { href: info.rules, target: "_blank" }, "Full rules"),
      action("Invite a watcher", () => showInvite(info.id)),
      playing.length > 0 &&
        action("Use another device", () => useAnotherDevice().catch((error) => say(reasonOf(error)))),
      inPerson.length > 0 && action(standIn, () => callStandIn(live, inPerson)),
      h("a.button", { href: "/" }, playing.length ? "Leave for now" : "Home"),
      playing.length > 0 && action("Resign", () => resign(live, playing), "danger"),
    ),
    host && timerField(table.payload.timer?.seconds ?? 0, (seconds) => live.call("PUT", "timer", { seconds }, host)),
    options.length > 0 &&
      h(
        "dl.chosen-options",
        null,
        options.map(([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value))),
      ),
  ];
}

/** On a shared device, ask whose seat is meant. @param {Live} live @param {string} question @param {Link[]} links */
async function whose(live, question, links) {
  if (live.links.length === 1) return links[0];
  const names = links.map(({ seat }) => live.table.name(Number(seat)));
  const draw = (/** @type {Dialog} */ dialog) =>
    h(
      "div.actions",
      null,
      names.map((name, at) => h("button.button", { onclick: () => dialog.close(String(at)) }, name)),
    );
  const answer = await new Dialog(question, draw).closed;
  return answer ? links[Number(answer)] : undefined;
}

/** @param {Live} live @param {Link[]} links */
async function callStandIn(live, links) {
  const link = await whose(live, "Who will a bot play for?", links);
  if (link) live.stepAway(link, "PUT", `seats/${link.seat}/stand-in`);
}

/** @param {Live} live @param {Link[]} links */
async function resign(live, links) {
  const link = await whose(live, "Who is resigning?", links);
  if (!link?.payload) return;
  const { seats } = link.payload.table;
  const name = live.links.length > 1 && seats[Number(link.seat)].name;
  const text =
    seats.length === 1
      ? "The game ends here, as a loss."
      : `${name || "You"} can't win after this. If others are still playing, a bot plays the seat to the end.`;
  const title = name ? `Resign for ${name}?` : "Resign this game?";
  if (await confirmed(title, text, "Resign")) live.stepAway(link, "POST", "resign");
}
