import assert from "node:assert/strict";
import { test } from "node:test";
import * as edits from "../../../src/cardwright/web/static/studio/edits.js";
import { merged } from "../../../src/cardwright/web/static/studio/merge.js";
import { faultySpans, pieces, startFor } from "../../../src/cardwright/web/static/studio/spans.js";

const card = (name, cost) => ({ id: name, cells: { name, cost } });
const BASE = {
  ...{ title: "Moths", kind: "print", game: "", draft: false, files: {}, look: { size: "" } },
  ...{ columns: ["name", "cost"], cards: [card("Ash", "10"), card("Elm", "9")], rules: "one\ntwo\nthree" },
};
const rows = (doc) => doc.cards.map(({ cells }) => doc.columns.map((column) => edits.cellOf(cells, column)).join());

test("changes to different cells, cards and lines all stand", () => {
  const mine = {
    ...edits.withCards(edits.withCell(BASE, "Ash", "cost", "1"), [card("Oak", "3")]),
    rules: "1\ntwo\nthree",
  };
  const theirs = { ...edits.withoutCards(edits.withCell(BASE, "Ash", "text", "Hi"), ["Elm"]), rules: "one\ntwo\n3" };
  const { doc, conflicts } = merged(BASE, mine, theirs);
  assert.deepEqual([rows(doc), doc.rules, conflicts], [["Ash,1,Hi", "Oak,3,"], "1\ntwo\n3", []]);
});

test("one cell that both changed is a conflict, and so is a change to a card that the other deleted", () => {
  const mine = edits.withCell(edits.withCell(BASE, "Ash", "cost", "1"), "Elm", "cost", "2");
  const theirs = edits.withoutCards(edits.withCell(BASE, "Ash", "cost", ""), ["Elm"]);
  assert.deepEqual(merged(BASE, mine, theirs).conflicts, [
    { what: "Ash: cost", mine: "1", theirs: "" },
    { what: "Elm", mine: "Changed", theirs: "Deleted" },
  ]);
  assert.deepEqual(rows(merged(BASE, mine, theirs, "mine").doc), ["Ash,1", "Elm,2"]);
  assert.deepEqual(rows(merged(BASE, mine, theirs, "theirs").doc), ["Ash,"]);
});

test("a sort on one side keeps an edit on the other, and goes by value", () => {
  const { doc } = merged(BASE, edits.sortedBy(BASE, "cost", 1), edits.withCell(BASE, "Ash", "name", "Yew"));
  assert.deepEqual(rows(doc), ["Elm,9", "Yew,10"]);
});

test("the clipboard keeps quotes, tabs, line breaks and empty cells", () => {
  const cells = [
    ['"Hi" there', "two\nlines", ""],
    ['5" tall', "", "a\tb"],
  ];
  assert.deepEqual(edits.readClipboard(`${edits.writeClipboard(cells)}\r\n`), cells);
  assert.deepEqual(edits.readClipboard('"Hi" there\tx'), [['"Hi" there', "x"]]);
});

test("rows under a header go by its names, and change the cards that they name", () => {
  const known = [
    { name: "name", aliases: ["title"] },
    { name: "cost", aliases: ["price"] },
  ];
  const header = edits.asHeader(BASE, known, ["Price", "Card Name", "constructor"]);
  const { doc } = edits.withRows(BASE, header, [
    ["4", "Elm", ""],
    ["5", "Oak", "x"],
  ]);
  assert.deepEqual(rows(doc), ["Ash,10,", "Elm,4,", "Oak,5,x"]);
  assert.equal(edits.asHeader(BASE, known, ["Name", "7"]), null);
});

test("a block that is too long or too wide adds cards and columns", () => {
  const { doc } = edits.withBlock(BASE, BASE.cards.slice(1), 1, [
    ["1", "a"],
    ["2", "b"],
  ]);
  assert.deepEqual(rows(doc), ["Ash,10,", "Elm,1,a", ",2,b"]);
});

test("the words underlined are those that the mend changes, or else those that the message quotes", () => {
  const marked = (text, message, mend = "") =>
    pieces(text, faultySpans(text, { message, mend })).flatMap(([words, isMarked]) => (isMarked ? words : []));
  assert.deepEqual(marked("Drwa a crad.", "", "Draw a card."), ["Drwa", "crad"]);
  assert.deepEqual(marked("Draw a draw.", '"draw" can\'t follow "Draw a".'), ["draw"]);
  assert.deepEqual(marked("Bandage an and.", '"and" is not a word that this game knows.'), ["and"]);
  assert.deepEqual(marked("Win (twice).", "It could never happen."), ["Win (twice)."]);
});

test("a text is shown from a little before its fault, if that would be out of sight", () => {
  const text = "When this is destroyed, each player draws a crad.";
  const shown = (spans, room) => text.slice(startFor(text, spans, room));
  assert.equal(shown([[44, 48]], 48), text);
  assert.equal(shown([[44, 48]], 40), "each player draws a crad.");
  assert.equal(
    shown(
      [
        [44, 48],
        [5, 9],
      ],
      40,
    ),
    text,
  );
  assert.equal(shown([[0, 49]], 40), text);
  assert.equal(shown([], 10), text);
});

test("a rulebook's heading follows the title, unless it was made to differ", () => {
  assert.equal(edits.withTitle({ ...BASE, rules: "# Moths\n## Pieces" }, "$& Bats").rules, "# $& Bats\n## Pieces");
  assert.equal(edits.withTitle({ ...BASE, rules: "# Dusk" }, "Bats").rules, "# Dusk");
});
