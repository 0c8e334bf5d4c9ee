import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { capitalised, listed } from "../lib/words.js";
import { avatar } from "./pieces.js";

/** @import { Table } from "./table.js" */

/** Who won, in a few words. @param {Table} table */
export function verdict(table) {
  const { winners, unfinished, players } = table.view;
  const { cooperative, status } = table.payload.table;
  if (status === "stopped" || status === "read-only") return "This game can't go on.";
  if (unfinished) return "The game ran out of turns.";
  if (cooperative) return winners.length ? "The team wins!" : "The team lost.";
  if (!winners.length) return "Nobody wins.";
  if (winners.length === players && players > 1) return "Everybody wins!";
  const isMe = (/** @type {number} */ seat) => seat === table.seat && table.links.length === 1;
  const names = winners.map((seat) => (isMe(seat) ? "you" : table.name(seat)));
  return `${capitalised(listed(names))} ${names.length === 1 && !isMe(winners[0]) ? "wins" : "win"}!`;
}

/** @param {Table} table @param {(() => void) | undefined} rematch */
export function showResults(table, rematch) {
  const { view, payload } = table;
  const { id, seats, why } = payload.table;
  const won = (/** @type {number} */ seat) => view.winners.includes(seat);
  const row = (/** @type {number} */ seat) =>
    h(
      "li",
      { class: won(seat) && "winner" },
      avatar(seat, seats[seat], won(seat)),
      h("span.name", null, table.name(seat)),
      h("small", null, won(seat) ? "winner" : seats[seat].resigned && "resigned"),
      h("strong", null, table.layout.score(seat)),
    );
  // Some games are won by the lowest score, and the winners' scores show which kind this is.
  const lowWins = view.winners.some((seat) => view.scores[seat] < Math.max(...view.scores));
  const ranked = [...seats.keys()].sort(
    (one, other) => +won(other) - +won(one) || (view.scores[other] - view.scores[one]) * (lowWins ? -1 : 1),
  );
  const ending = view.ending === "resigned" ? "a player resigned" : view.ending;
  const draw = () => [
    h("p.ending", null, why || (ending && `${capitalised(ending)}.`)),
    h("ol.standings", null, ranked.map(row)),
    table.layout.results(),
    h(
      "div.row",
      null,
      rematch && h("button.button.primary", { onclick: rematch, autofocus: true }, "Rematch"),
      h("a.button", { href: `/t/${id}/replay` }, "Watch the replay"),
      h("a.button", { href: `/api/tables/${id}/record`, download: true }, "Save the game"),
      h("a.button", { href: "/" }, "Other games"),
    ),
  ];
  return new Dialog(verdict(table), draw, { class: "results" });
}
