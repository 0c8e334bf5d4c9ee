// The studio's dialogs: a project's faults, and edits that clash with another tab's.

import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { ignored } from "../lib/player.js";
import { cellOf, nameOf, withCell } from "./edits.js";
import { button, noteList, stressed } from "./fields.js";
import { Latest } from "./latest.js";
import { same } from "./merge.js";

/** @import { Conflict } from "./merge.js" */
/** @import { Project } from "./project.js" */
/** @import { Problem } from "./types.js" */

const MOST_SHOWN = 20;

/** @param {Conflict[]} conflicts @returns {Promise<"mine" | "theirs">} */
export async function settle(conflicts) {
  const row = (/** @type {Conflict} */ { what, mine, theirs }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, what),
      h("td", null, stressed("ins", mine, theirs)),
      h("td", null, stressed("ins", theirs, mine)),
    );
  const draw = (/** @type {Dialog} */ self) =>
    h(
      "div.spaced",
      null,
      h(
        "p",
        null,
        "You changed these here while they were being changed elsewhere. All other changes, from both sides, are kept.",
      ),
      h(
        "table.figures",
        null,
        h("thead", null, h("tr", null, h("td"), h("th", null, "Here"), h("th", null, "Elsewhere"))),
        h("tbody", null, conflicts.slice(0, MOST_SHOWN).map(row)),
      ),
      conflicts.length > MOST_SHOWN && h("p", null, `And ${conflicts.length - MOST_SHOWN} more.`),
      h(
        "div.row",
        null,
        button("Keep mine", () => self.close("mine")),
        button("Keep the other", () => self.close("theirs")),
      ),
    );
  const answer = await new Dialog("Changed in two places", draw, { sticky: true, class: "wide" }).closed;
  return answer === "mine" ? "mine" : "theirs";
}

/** Redraw it as the project changes. @param {Project} project */
export function faultsDialog(project) {
  /** Mends for text take longer to find than faults do. @type {Problem[]} */
  let mends = [];
  const mending = new Latest(async () => {
    mends = await project.call("/mends").catch((error) => ignored(error) && []);
    dialog.redraw();
  });
  const withMend = (/** @type {Problem} */ fault) => mends.find((each) => same({ ...each, mend: "" }, fault)) ?? fault;
  const item = (/** @type {Problem} */ { message, mend, card: id, column, line }) => {
    const { doc, checked } = project;
    const card = doc.cards.find((each) => each.id === id);
    const [href, place] = card
      ? [`#cards/${id}`, nameOf(doc, card) || "No name"]
      : [`#rules/${line}`, line > 0 && `Line ${line}`];
    const [now, then] = [card, checked.doc.cards.find((each) => each.id === id)].map((each) =>
      cellOf(each?.cells ?? {}, column),
    );
    const label = [h("strong", null, "Mend"), h("span", null, stressed("ins", mend, now))];
    return h(
      "li.fault",
      null,
      h("p", null, place && [h("a", { href, onclick: () => dialog.close() }, place), " "], message),
      card &&
        mend &&
        now === then &&
        button(label, () => project.edit(withCell(project.doc, id, column, mend)), { class: "mend" }),
    );
  };
  const draw = () => {
    const { doc, check } = project;
    mending.follow(check.version);
    const named = (/** @type {Problem} */ { card: id, message }) =>
      [...doc.cards.filter((card) => card.id === id).map((card) => nameOf(doc, card)), message].join(": ");
    return h(
      "div.spaced",
      null,
      check.problems.length
        ? h("ul.faults", { "aria-label": "Faults" }, check.problems.map(withMend).map(item))
        : h("p", null, "There are no faults."),
      check.draft_would_play &&
        h(
          "div.row",
          null,
          button("Play it as a draft", () => project.edit({ ...doc, draft: true })),
          h("span.muted", null, "Those cards will be marked, and their text will do nothing."),
        ),
      noteList(check.notes.map(named)),
    );
  };
  const dialog = new Dialog("Faults and notes", draw, { class: "wide" });
  return dialog;
}
