import assert from "node:assert/strict";
import { test } from "node:test";
import { stored } from "../../../src/cardwright/web/static/lib/store.js";

function storageWith(items, setItem = (key, text) => Object.assign(items, { [key]: text })) {
  globalThis.window = { localStorage: { getItem: (key) => items[key] ?? null, setItem } };
  return items;
}

test("an item is kept with its version, and a damaged one gives the fallback", () => {
  const items = storageWith({ "cardwright.name": "{" });
  const name = stored("name", 1, "nobody");
  assert.equal(name.get(), "nobody");
  name.set("Ana");
  assert.deepEqual(JSON.parse(items["cardwright.name"]), { version: 1, value: "Ana" });
});

test("an item from a later version is neither read nor overwritten", () => {
  const later = JSON.stringify({ version: 2, value: ["new"] });
  const items = storageWith({ "cardwright.decks": later });
  const decks = stored("decks", 1, []);
  assert.deepEqual(decks.get(), []);
  decks.set(["old"]);
  assert.deepEqual([decks.get(), items["cardwright.decks"]], [["old"], later]);
});

test("when storage is full, an item lasts as long as the page", () => {
  storageWith({}, () => assert.fail("full"));
  stored("muted", 1, false).set(true);
  assert.equal(stored("muted", 1, false).get(), true);
});
