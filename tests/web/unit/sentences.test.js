import assert from "node:assert/strict";
import { test } from "node:test";
import { counted, listed, worded } from "../../../src/cardwright/web/static/lib/words.js";
import { CardSet } from "../../../src/cardwright/web/static/table/cardset.js";
import { linesOf, resignationsIn, sentence } from "../../../src/cardwright/web/static/table/sentences.js";

const tableOf = (more) => ({
  seat: 0,
  links: [{}],
  layout: { sharedScreen: false },
  cards: new CardSet([{ rank: "Q", suit: "spades" }, {}]),
  name: (seat) => ["Ana", "{amount} $&"][seat],
  ...more,
});
const told = (template, parts, table = tableOf()) =>
  sentence(table, { template, seat: 0, to: 1, cards: [], amount: 3, word: "", ...parts });

test("the viewer is you, with a capital only where a sentence starts", () => {
  assert.equal(told("{seat} was hit. {seat} hit back at {seat}."), "You were hit. You hit back at you.");
});

test("nobody is you on a screen that several play at", () => {
  assert.equal(told("{seat} mashed.", {}, tableOf({ layout: { sharedScreen: true }, links: [{}, {}] })), "Ana mashed.");
});

test("a name is never read as a template", () => {
  assert.equal(told("{to} lost {amount}."), "{amount} $& lost 3.");
});

test("a playing card is spelled out, and an unseen card has no name", () => {
  const cards = [{ id: 1, face: 0, name: "QS" }, { id: 2 }];
  assert.equal(told("{card} beat {other}.", { cards }), "The queen of spades beat a card.");
});

test("a run of unseen cards is one line, and a seen card or another seat ends the run", () => {
  const drew = (seat, card) => ({ template: "{seat} drew {card}.", seat, to: null, cards: [card] });
  const [unseen, seen] = [{ id: 2 }, { id: 1, face: 1, name: "Imp" }];
  const events = [drew(1, unseen), drew(0, unseen), drew(0, unseen), drew(0, seen), drew(0, seen), drew(0, unseen)];
  assert.deepEqual(
    linesOf(tableOf({ name: () => "Bo" }), events).map(({ text }) => text),
    ["Bo drew a card.", "You drew 2 cards.", "You drew Imp.", "You drew Imp.", "You drew a card."],
  );
});

test("a record tells who resigned, and an older one does as far as it can", () => {
  const who = (view) => resignationsIn({ players: 3, ending: "resigned", ...view }).map(({ seat }) => seat);
  assert.deepEqual(who({ resigned: [0, 2], ending: "played out", winners: [1] }), [0, 2]);
  assert.deepEqual(who({ winners: [0, 2] }), [1]);
  assert.deepEqual(who({ winners: [] }), [null]);
  assert.deepEqual(who({ ending: "played out", winners: [1] }), []);
});

test("keys, lists and counts become words", () => {
  assert.equal(worded("hearts_broken"), "Hearts broken");
  assert.equal(listed(["Ana", "Bo", "Cy"]), "Ana, Bo and Cy");
  assert.deepEqual([counted(0, "card"), counted(1, "card")], ["0 cards", "1 card"]);
});
