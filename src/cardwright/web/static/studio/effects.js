// What a run found: each card's effect, and the lab's proposals for those that aren't even.

import { h } from "../lib/dom.js";
import { capitalised, counted } from "../lib/words.js";
import { cardNamed, cellOf, loose, withCells } from "./edits.js";
import { button, difference, points } from "./fields.js";

/** @import { Studio } from "./studio.js" */
/** @import { Effect, Estimate, Run, Tuned } from "./types.js" */

const CARDS_AT_EACH_END = 4;
/** As in the lab: what tuning leaves alone, how far out it must be sure of, and what a report warns of. */
const [EVEN, SURELY, UNFAIR] = [0.03, 0.012, 0.05];

/** @param {Estimate} estimate */
const isUneven = ({ value, low, high }) => Math.abs(value) > EVEN && (low > SURELY || high < -SURELY);

/** @param {Estimate} estimate */
function judged(estimate) {
  const { value, low, high } = estimate;
  const word = value > 0 ? "strong" : "weak";
  if (low > UNFAIR || high < -UNFAIR) return h("span.chip.bad", null, `Too ${word}`);
  if (isUneven(estimate)) return h("span.chip", null, `A little ${word}`);
  const isVague = Math.abs(value) > EVEN || high - low > 4 * EVEN;
  return isVague ? h("span.chip", null, "Needs more games") : h("span.chip.good", null, "About even");
}

/** @param {Estimate} estimate @param {number} widest */
function range({ value, low, high }, widest) {
  const at = (/** @type {number} */ share) => `${50 + (48 * share) / widest}%`;
  const style = { "--low": at(low), "--high": at(high), "--value": at(value) };
  return h("div.row", null, h("span.range", { style }), h("span.muted", null, `${points(low)} to ${points(high)}`));
}

/** The cards that were looked at, or else the strongest and weakest.
 * @param {Studio} studio @param {Run} run @param {(names: string[]) => unknown} tune */
export function effects(studio, { cards = [], focus = [] }, tune) {
  const sorted = cards.toSorted((one, other) => other.value - one.value);
  const atEnds = sorted.filter((_, at) => at < CARDS_AT_EACH_END || at >= sorted.length - CARDS_AT_EACH_END);
  const shown = focus.length ? sorted.filter(({ name }) => focus.includes(name)) : atEnds;
  const widest = Math.max(0.08, ...shown.flatMap(({ low, high }) => [-low, high]));
  const unmeasured = focus.length - shown.length;
  const uneven = shown
    .filter((each) => isUneven(each) && cardNamed(studio.project.doc, each.name))
    .map(({ name }) => name);
  const row = (/** @type {Effect} */ effect) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, studio.linkTo(effect.name)),
      h("td.figure", null, points(effect.value)),
      h("td.wide-only", null, range(effect, widest)),
      h("td", null, judged(effect)),
    );
  const heads = [
    h("th", null, "Card"),
    h("th.figure", null, "Points"),
    h("th.wide-only", null, "95% range"),
    h("th", null, "Verdict"),
  ];
  const label = `Ask the lab to mend ${uneven.length > 1 ? `these ${uneven.length}` : uneven[0]}`;
  return [
    shown.length > 0 &&
      h(
        "table.figures",
        null,
        h("caption", null, "What a card adds to its player's chance of winning, in percentage points"),
        h("thead", null, h("tr", null, heads)),
        h("tbody", null, shown.map(row)),
      ),
    unmeasured > 0 && h("p.muted", null, `This run couldn't measure ${counted(unmeasured, "card")} of those chosen.`),
    uneven.length > 0 &&
      !studio.project.news.run &&
      h(
        "p",
        null,
        button(label, () => tune(uneven)),
      ),
  ];
}

/** @param {Tuned} one */
function unchanged({ even, in_doubt: isInDoubt }) {
  if (isInDoubt) return h("span.chip", null, "Needs more games");
  return even ? h("span.chip.good", null, "Left as it is") : h("span.chip.bad", null, "Not mended");
}

/** A card's proposals are accepted together, since they were tested together. @param {Studio} studio @param {Run} run */
export function proposals(studio, { tuned = [] }) {
  const { project } = studio;
  const { meanings } = project.check;
  const headerOf = (/** @type {string} */ column) =>
    Object.keys(meanings).find((each) => meanings[each] === column) ?? column;

  /** Whether the card stands as it did, or as proposed. @param {Tuned} one @param {"old" | "new"} side */
  const stands = ({ name, edits }, side) => {
    const card = cardNamed(project.doc, name);
    return (
      card &&
      edits.length > 0 &&
      edits.every((edit) => loose(cellOf(card.cells, headerOf(edit.column))) === loose(edit[side]))
    );
  };
  const accept = (/** @type {Tuned[]} */ chosen) => {
    const cells = (/** @type {Tuned} */ { edits }) =>
      Object.fromEntries(edits.map((edit) => [headerOf(edit.column), edit.new]));
    project.edit(
      withCells(project.doc, new Map(chosen.map((one) => [String(cardNamed(project.doc, one.name)?.id), cells(one)]))),
    );
  };
  const answer = (/** @type {Tuned} */ one) => {
    if (stands(one, "old"))
      return button("Accept", () => accept([one]), { class: "primary", "aria-label": `Accept for ${one.name}` });
    return stands(one, "new") ? h("span.chip.good", null, "Accepted") : h("span.chip", null, "Edited since");
  };
  const item = (/** @type {Tuned} */ one) =>
    h(
      "li.panel",
      null,
      h(
        "div.heading",
        null,
        h("h3", null, studio.linkTo(one.name)),
        one.edits.length > 0 ? answer(one) : unchanged(one),
      ),
      one.edits.map((edit) =>
        h("p.edit", null, h("strong", null, capitalised(edit.column)), difference(edit.old, edit.new)),
      ),
      h("p.muted", null, one.verdict),
    );
  const open = tuned.filter((one) => stands(one, "old"));
  return [
    h("ul.proposals", { "aria-label": "Proposals" }, tuned.map(item)),
    open.length > 1 &&
      h(
        "p",
        null,
        button(open.length > 2 ? `Accept all ${open.length}` : "Accept both", () => accept(open)),
      ),
  ];
}
