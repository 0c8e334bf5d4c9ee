// Reading a sheet, a rulebook or a zip: as a new project, or into one that is open.

import { reasonOf } from "../lib/api.js";
import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button, input, noteList, offeredChoices, problem, select, tick } from "./fields.js";
import { transfer } from "./transfer.js";

/** @import { Project } from "./project.js" */

export const SHEETS = ".csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods,.zip,.md";
const LARGEST_MB = 640;

/** Each kind and game that a sheet can be, as "kind game", with its label. @returns {[string, string][]} */
export function sheetKinds() {
  const games = Object.entries(offeredChoices().games);
  /** @type {(kind: string, label: string) => [string, string][]} */
  const ofEach = (kind, label) => games.map(([name, title]) => [`${kind} ${name}`, `${label} for ${title}`]);
  return [
    ...ofEach("set", "A whole set"),
    ...ofEach("expansion", "An expansion"),
    ["print ", "Cards to print, with no game"],
  ];
}

/** @param {File} file @param {Project} [project] The one whose cards it replaces */
export function importDialog(file, project) {
  const how = { kind: "", tabs: "", columns: "", hidden: false };
  let [refusal, isBusy] = ["", false];
  /** @type {{notes: string[], go: () => void} | undefined} */
  let read;
  const set = (/** @type {Partial<typeof how>} */ change) => Object.assign(how, change);

  const send = async () => {
    const [kind, game] = how.kind.split(" ");
    const query = new URLSearchParams({
      name: file.name,
      hidden_rows: String(how.hidden),
      ...(kind && { kind, game }),
    });
    for (const tab of how.tabs.split(",").filter((each) => each.trim())) query.append("tab", tab.trim());
    for (const column of how.columns.trim() ? how.columns.split(",") : []) query.append("column", column.trim());
    const response = await (project
      ? project.order(`/import?${query}`, file)
      : transfer(`/api/projects/import?${query}`, file));
    const { id, document: doc, notes } = await response.json();
    if (project) project.edit(doc);
    read = { notes, go: () => (project ? dialog.close() : location.assign(`/workshop/${id}`)) };
    if (!notes.length) read.go();
    else dialog.closed.then(read.go);
  };
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    [refusal, isBusy] = ["", true];
    dialog.redraw();
    if (file.size > LARGEST_MB * 1e6) refusal = `The file is too large: the limit is ${LARGEST_MB} MB.`;
    else await send().catch((error) => (refusal = reasonOf(error)));
    isBusy = false;
    dialog.redraw();
  };
  /** @type {[string, string]} */
  const usual = ["", project ? "As this project is now" : "Tell from the file"];
  const form = () =>
    h(
      "form.spaced",
      { onsubmit },
      project && h("p", null, "What is in the file takes the place of what is here. Undo brings it back."),
      select("What it is", [usual, ...sheetKinds()], how.kind, (kind) => set({ kind })),
      h(
        "details",
        null,
        h("summary", null, "How to read it"),
        h(
          "div.spaced",
          null,
          input("Only these tabs", how.tabs, (tabs) => set({ tabs }), { placeholder: "Spells, Creatures" }),
          input("If it has no header, its columns", how.columns, (columns) => set({ columns }), {
            placeholder: "name, type, text",
          }),
          tick("Keep hidden rows", how.hidden, (hidden) => set({ hidden })),
        ),
      ),
      problem(refusal),
      h("button.button.primary", { disabled: isBusy, autofocus: true }, isBusy ? "Reading…" : "Read the file"),
    );
  const draw = () =>
    read?.notes.length
      ? h(
          "div.spaced",
          null,
          h("p", null, "It has been read."),
          noteList(read.notes),
          button("Go on", () => dialog.close(), { class: "primary" }),
        )
      : form();
  const dialog = new Dialog(file.name, draw);
}
