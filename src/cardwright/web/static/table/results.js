import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { capitalised, listed } from "../lib/words.js";
import { commentForm } from "./project.js";
import { player } from "./standings.js";

/** @import { Rematch } from "./rematch.js" */
/** @import { Table } from "./table.js" */

/** Who won, in a few words. @param {Table} table */
export function verdict(table) {
  const { winners, unfinished, players } = table.view;
  const { cooperative, status } = table.payload.table;
  if (status === "stopped" || status === "read-only") return "This game can't go on.";
  if (unfinished) return "The game ran out of turns.";
  const isMe = (/** @type {number} */ seat) => seat === table.seat && table.links.length === 1;
  if (players === 1 && !winners.length) return `${isMe(0) ? "You" : table.name(0)} lost.`;
  if (cooperative && players > 1) return winners.length ? "The team wins!" : "The team lost.";
  if (!winners.length) return "Nobody wins.";
  if (winners.length === players && players > 1) return "Everybody wins!";
  const names = winners.map((seat) => (isMe(seat) ? "you" : table.name(seat)));
  return `${capitalised(listed(names))} ${names.length === 1 && !isMe(winners[0]) ? "wins" : "win"}!`;
}

/** How the game ended, and who gave it up. @param {Table} table */
function ending(table) {
  const { view, payload } = table;
  const resigned = payload.table.seats.flatMap(({ resigned }, seat) => (resigned ? seat : []));
  const names = resigned.map((seat) => (seat === table.seat && table.links.length === 1 ? "you" : table.name(seat)));
  const who = capitalised(listed(names));
  if (view.ending === "resigned") return `${who} resigned.`;
  const how = view.ending && `${capitalised(view.ending)}.`;
  return resigned.length ? `${how} ${who} resigned earlier, and so could not win.` : how;
}

/** The seats from first to last. Whoever resigned comes after all who played on. @param {Table} table */
function ranked({ view: { winners, scores }, payload }) {
  const { seats } = payload.table;
  const playedOn = [...seats.keys()].filter((seat) => !seats[seat].resigned);
  // Some games are won by the lowest score, and the winners' scores show which kind this is.
  const lowWins = winners.some((winner) => playedOn.some((seat) => scores[seat] > scores[winner]));
  const group = (/** @type {number} */ seat) => (winners.includes(seat) ? 0 : seats[seat].resigned ? 2 : 1);
  return [...seats.keys()].sort(
    (one, other) => group(one) - group(other) || (scores[other] - scores[one]) * (lowWins ? -1 : 1),
  );
}

/** @param {Table} table @param {Rematch} rematch */
export function showResults(table, rematch) {
  const { id, seats, why, score_name } = table.payload.table;
  const row = (/** @type {number} */ seat) => {
    const won = table.view.winners.includes(seat);
    const notes = [won && seats.length > 1 && "winner", seats[seat].resigned && "resigned", seats[seat].deck];
    return h(
      "li",
      { class: won && "winner" },
      player(seat, seats[seat], notes, won),
      h("strong", null, table.layout.score(seat)),
    );
  };
  const draw = (/** @type {Dialog} */ dialog) => [
    h("p.ending", null, why || ending(table)),
    h("p.score-name", null, score_name),
    h("ol.standings", null, ranked(table).map(row)),
    table.layout.results(),
    table.payload.lesson && h("p", null, table.payload.lesson.ending),
    table.payload.table.playtest && commentForm(id, table.seat, () => dialog.redraw()),
    h("p.note", { role: "status" }, rematch.news),
    h(
      "div.row",
      null,
      rematch.buttons.map(({ label, act, primary }) =>
        h("button.button", { class: primary && "primary", onclick: act, autofocus: primary }, label),
      ),
      h("a.button", { href: `/t/${id}/replay` }, "Watch the replay"),
      h("a.button", { href: `/api/tables/${id}/record`, download: true }, "Save the game"),
      h("a.button", { href: "/" }, "Other games"),
    ),
  ];
  return new Dialog(verdict(table), draw, { class: "results" });
}
