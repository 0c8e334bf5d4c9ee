// The coach's words in a guided game. The server offers only the moves that they describe.

import { h } from "../lib/dom.js";

/** @import { Live } from "./live.js" */

/** @param {Live} live */
export function coaching(live) {
  const { lesson } = live.table.payload;
  if (!lesson?.step) return null;
  const { number, title, text, task } = lesson.step;
  const skip = { onclick: () => live.call("DELETE", "lesson"), title: "Play on by yourself" };
  return [
    h("progress", { max: lesson.steps, value: number, "aria-label": `Step ${number} of ${lesson.steps}` }),
    h(
      "div.words",
      { "aria-live": "polite" },
      h(
        "div",
        { key: `step:${number}` },
        h("h2", null, title),
        h("p", null, text),
        h("p.task", null, live.table.offers.length ? task : "Coach is playing…"),
      ),
    ),
    h("button.skip", skip, "Skip lesson"),
  ];
}
