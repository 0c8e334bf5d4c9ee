// Downloading a player, loading one, and deleting one.

import { api } from "../lib/api.js";
import { eraseBelongings } from "../lib/belongings.js";
import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { asPlayer, changeMe, me } from "../lib/player.js";

/** @import { Attempt } from "../pages/you.js" */

/** @param {Attempt} attempt */
export function dataPanel(attempt) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const [file] = target.files ?? [];
    if (file) attempt(() => load(file).finally(() => (target.value = "")));
  };
  return [
    h(
      "p.muted",
      null,
      "One file holds your name, decks, collection and results, and lists your tables. Another Cardwright server can load it; the tables stay here.",
    ),
    h(
      "div.row",
      null,
      me.id && h("button.button", { onclick: () => attempt(download) }, "Download my data"),
      h(
        "label.button",
        null,
        "Load a player from a file",
        h("input.unseen", { type: "file", accept: ".json,application/json", onchange }),
      ),
    ),
    me.id && h("div.row", null, h("button.button.danger", { onclick: () => attempt(erase) }, "Delete my data")),
  ];
}

async function download() {
  const text = JSON.stringify(await asPlayer("/api/me/archive"), null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `Cardwright - ${me.name || "player"}.json` }).click();
}

/** @param {File} file */
async function load(file) {
  await api("/api/players/archive", { body: file });
  location.reload();
}

async function erase() {
  const text =
    "Your decks, collection and results go from this server and all your devices, and so do your games against bots. " +
    "You resign any game with other people, and your name is taken off it. This can't be undone.";
  if (!(await confirmed(`Delete ${me.name || "this player"}?`, text, "Delete for good"))) return;
  await asPlayer("/api/me", { method: "DELETE" });
  eraseBelongings(me.server);
  changeMe({});
  location.reload();
}
