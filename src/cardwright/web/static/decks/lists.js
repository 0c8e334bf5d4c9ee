// Plain lists, in and out. The server reads and writes them.

import { reasonOf } from "../lib/api.js";
import { judge } from "../lib/decks.js";
import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";

/** @import { Deck } from "./box.js" */

const LARGEST_FILE = 60_000;

/** A file's text, as Notepad or a spreadsheet may have saved it. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Ask for a list, and pass it on as a new deck. @param {import("../lib/decks.js").Cards} game @param {(deck: Deck) => void} imported */
export function importList(game, imported) {
  const form = { name: "Imported deck", text: "", problem: "" };
  const update = (/** @type {Partial<typeof form>} */ change) => {
    Object.assign(form, { problem: "" }, change);
    dialog.redraw();
  };
  const open = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const file = target.files?.[0];
    if (!file) return;
    if (file.size > LARGEST_FILE) return update({ problem: "That file is too large to be a deck list." });
    update({ text: await textOf(file), name: file.name.replace(/\.\w+$/, "") || form.name });
  };
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      const { cards } = await judge(game, form.text);
      if (!cards.length) return update({ problem: "That list has no cards in it. Put one on each line." });
      imported({ name: form.name, cards });
      dialog.close();
    } catch (error) {
      update({ problem: reasonOf(error) });
    }
  };
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => update({ text: target.value });
  const dialog = new Dialog("Import a list", () =>
    h(
      "form.list-form",
      { onsubmit },
      h(
        "label.field",
        null,
        "Paste it, one card a line",
        h("textarea", { rows: 10, value: form.text, oninput, spellcheck: "false", autofocus: true }),
      ),
      h(
        "label.field",
        null,
        "Or open a text file",
        h("input", { type: "file", accept: ".txt,.csv,text/plain", onchange: open }),
      ),
      form.problem && h("p.problem", { role: "alert" }, form.problem),
      h("button.button.primary", null, "Import as a new deck"),
    ),
  );
}

/** @param {string} name @param {string} list */
export function exportList(name, list) {
  const href = URL.createObjectURL(new Blob([list], { type: "text/plain" }));
  let copied = false;
  const copy = async () => {
    dialog.element.querySelector("textarea")?.select();
    // The clipboard interface needs HTTPS, which a home network lacks.
    copied = await (navigator.clipboard?.writeText(list) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    dialog.redraw();
  };
  const dialog = new Dialog("Export as a list", () =>
    h(
      "div.list-form",
      null,
      h("label.field", null, name, h("textarea", { rows: 12, readonly: true, value: list })),
      h(
        "div.row",
        null,
        h("a.button.primary", { href, download: `${name}.txt` }, "Download"),
        h("button.button", { onclick: copy }, copied ? "Copied" : "Copy"),
      ),
    ),
  );
  dialog.closed.then(() => URL.revokeObjectURL(href));
}
