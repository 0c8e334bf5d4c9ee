import assert from "node:assert/strict";
import { test } from "node:test";
import { isSamePlace, isUnchanged } from "../../../src/cardwright/web/static/lib/aim.js";

const at = (x, y = 10) => ({ point: { x, y } });
const scene = (...controls) =>
  new Map(controls.map(([name, x, meaning = name]) => [name, { box: { x, y: 0, width: 100, height: 40 }, meaning }]));

test("a control that has just appeared, or changed its meaning, is not what was aimed at", () => {
  assert.equal(isUnchanged("end", at(50), scene(), scene(["end", 0])), false);
  assert.equal(isUnchanged("one", at(50), scene(["one", 0, "Cancel"]), scene(["one", 0, "End turn"])), false);
  assert.equal(isUnchanged("one", { key: "Enter" }, scene(["one", 0, "Draw"]), scene(["one", 0, "End turn"])), false);
});

test("a control that has moved counts only where it was under the finger all along", () => {
  const [then, now] = [scene(["card", 0]), scene(["card", 60])];
  assert.equal(isUnchanged("card", at(80), then, now), true);
  assert.equal(isUnchanged("card", at(130), then, now), false);
  assert.equal(isUnchanged("card", { key: "Enter" }, then, now), true);
});

test("a card that another has just uncovered counts only where it showed before", () => {
  const [then, now] = [scene(["under", 0], ["over", 30]), scene(["under", 0])];
  assert.equal(isUnchanged("under", at(10), then, now), true);
  assert.equal(isUnchanged("under", at(60), then, now), false);
});

test("a control that stays put can be hit from just outside its box", () => {
  assert.equal(isUnchanged("card", at(104), scene(["card", 0]), scene(["card", 0])), true);
});

test("two presses are in one place if they are close, within one control, or of one key", () => {
  const wide = { x: 0, y: 0, width: 300, height: 40 };
  assert.equal(isSamePlace(at(10), at(40)), true);
  assert.equal(isSamePlace(at(10), at(200)), false);
  assert.equal(isSamePlace(at(10), at(200), wide), true);
  assert.equal(isSamePlace({ key: "Enter" }, { key: "Enter" }), true);
  assert.equal(isSamePlace({ key: "Enter" }, at(10)), false);
});
