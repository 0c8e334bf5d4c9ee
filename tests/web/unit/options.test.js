import assert from "node:assert/strict";
import { test } from "node:test";
import { choicesOf, offered, settled } from "../../../src/cardwright/web/static/lib/options.js";

const option = (name, usual, more) => ({ name, default: usual, words: [], min: null, max: null, alone: "", ...more });
const MODE = option("mode", "versus", { words: ["versus", "coop"], alone: "coop" });
const FIRST = option("first", "random", { words: ["random"], min: 0, max: 7, is_seat: true });
const BOSS = option("boss", true, { only_if: ["mode", "coop"] });

test("seats are counted from 1, and only those at the table are listed", () => {
  assert.deepEqual(choicesOf(FIRST, 2).flat(), ["random", "Random", 0, "Seat 1", 1, "Seat 2"]);
});

test("a wide range of numbers is not listed", () => {
  assert.equal(choicesOf(option("health", 100, { min: 1, max: 999 }), 2), null);
});

test("a choice that this many players can't have gives way", () => {
  const chosen = (name) => ({ mode: "versus", first: 3 })[name];
  assert.deepEqual(settled([MODE, FIRST], 4, chosen), { mode: "versus", first: 3 });
  assert.deepEqual(settled([MODE, FIRST], 1, chosen), { mode: "coop", first: "random" });
});

test("an option is offered only in the mode that it belongs to", () => {
  assert.deepEqual(offered([MODE, BOSS], { mode: "versus" }), [MODE]);
  assert.deepEqual(offered([MODE, BOSS], { mode: "coop" }), [MODE, BOSS]);
});
