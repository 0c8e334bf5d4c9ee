// Downloading a player, loading one, and deleting one.

import { api } from "../lib/api.js";
import { eraseBelongings } from "../lib/belongings.js";
import { confirmed, Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { asPlayer, changeMe, me } from "../lib/player.js";
import { listed } from "../lib/words.js";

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
      "One file holds your name, decks, collection, results and projects, and lists your tables. Another Cardwright server can load it; the tables stay here.",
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
  const archive = await asPlayer("/api/me/archive");
  const text = JSON.stringify(archive, null, 1);
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `Cardwright - ${me.name || "player"}.json` }).click();
  /** @type {{title: string, left_out: number}[]} */
  const cut = archive.projects.filter((/** @type {{left_out: number}} */ { left_out }) => left_out);
  const advice = "Each has its own download, with all its pictures, under Files in the Workshop.";
  const titles = listed(cut.map(({ title }) => title));
  if (titles)
    new Dialog("Not everything fitted", () =>
      h("p", null, `Some pictures, old versions or reports of ${titles} were left out. ${advice}`),
    );
}

/** @param {File} file */
async function load(file) {
  await api("/api/players/archive", { body: file });
  location.reload();
}

async function erase() {
  const text =
    "Your decks, collection, results and projects go from this server and all your devices, and so do your games against bots. " +
    "You resign any game with other people, and your name is taken off it. This can't be undone.";
  if (!(await confirmed(`Delete ${me.name || "this player"}?`, text, "Delete for good"))) return;
  await asPlayer("/api/me", { method: "DELETE" });
  eraseBelongings(me.server);
  changeMe({ id: null });
  location.reload();
}
