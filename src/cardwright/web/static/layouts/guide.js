// The picture guide of a game that has none of its own.

import { icon } from "../lib/icons.js";

/** @import { Table } from "../table/table.js" */
/** @import { GuideStep } from "../table/types.js" */

/** @param {Table} table @returns {GuideStep[]} */
export function guide(table) {
  const [a, b, c] = [0.2, 0.5, 0.95].map((part) => Math.floor(part * table.cards.faces.length));
  const text = document.body.dataset.blurb ?? "";
  return [
    {
      title: "The idea",
      text,
      picture: [table.picture(null, { turn: -8 }), table.picture(a), table.picture(c, { turn: 8 })],
    },
    {
      title: "Tap what glows",
      text: "The line below the table says what to do. Cards that you may play glow gold.",
      picture: [
        table.picture(a, { class: "dim" }),
        table.picture(b, { class: "lit" }),
        table.picture(c, { class: "dim" }),
      ],
    },
    {
      title: "Ask why",
      text: "Tap a card that doesn't glow to see it large, and to learn why it can't be played.",
      picture: [table.picture(c, { class: "dim" }), icon("help")],
    },
    {
      title: "Stuck?",
      text: "Hint marks in pink the move that the best bot would make.",
      picture: [icon("hint"), table.picture(b, { class: "hinted" })],
    },
  ];
}
