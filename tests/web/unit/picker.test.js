import assert from "node:assert/strict";
import { test } from "node:test";
import { Picker } from "../../../src/cardwright/web/static/table/picker.js";

const offer = (move, cards = [], spot = "") => ({ move, cards, spot });
const OFFERS = [
  offer("end"),
  offer("rest 1", [1]),
  offer("1 attacks 7", [1, 7]),
  offer("1 attacks p1", [1], "p1"),
  offer("play 2", [2]),
  offer("shield 2", [2]),
];
const moves = (offers) => offers.map(({ move }) => move);

test("before any tap, the complete moves are the buttons", () => {
  assert.deepEqual(moves(new Picker(OFFERS).complete), ["end"]);
});

test("a move's taps are its cards and then its spot", () => {
  const picker = new Picker(OFFERS);
  assert.deepEqual(picker.after("p1"), []);
  picker.push(1);
  assert.deepEqual([moves(picker.complete), picker.continues], [["rest 1"], true]);
  assert.deepEqual(moves(picker.completedBy("p1")), ["1 attacks p1"]);
  picker.push(7);
  assert.deepEqual([moves(picker.complete), picker.continues], [["1 attacks 7"], false]);
});

test("a tap that doesn't follow starts again, and one that fits nowhere changes nothing", () => {
  const picker = new Picker(OFFERS);
  picker.push(1);
  assert.equal(picker.push(99), false);
  assert.deepEqual(picker.taps, [1]);
  assert.equal(picker.push(2), true);
  assert.deepEqual(moves(picker.complete), ["play 2", "shield 2"]);
});

test("a copy stands in for the card on offer, unless it has moves of its own", () => {
  const picker = new Picker(OFFERS, (one, other) => one < 4 && other < 4);
  assert.deepEqual(moves(picker.after(2)), ["play 2", "shield 2"]);
  assert.ok(moves(picker.after(3)).includes("play 2"));
  assert.deepEqual(picker.after(4), []);
});
