// The Files tab: the project in and out as ordinary files, its pictures, templates and fonts, and its settings.

import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { worded } from "../lib/words.js";
import { button, dropTarget, filePicker, offeredChoices, select, tick } from "./fields.js";
import { importDialog, SHEETS, sheetKinds } from "./importing.js";
import { addFiles, FONTS, isAmong, PICTURES, withFiles } from "./pictures.js";

/** @import { Studio } from "./studio.js" */
/** @import { Kind } from "./types.js" */

/** Each button's label, the folder that it fills, and what it takes. */
const SUPPLIES = [
  ["Add templates", "layouts/", ".svg"],
  ["Add icons", "icons/", PICTURES],
  ["Add fonts", "fonts/", FONTS],
  ["Add keywords.csv", "", ".csv"],
];

export class FilesTab {
  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.project = studio.project;
  }

  draw() {
    return h("div.two-sides", null, h("div.side", null, this.#inAndOut(), this.#settings()), this.#supplies());
  }

  #inAndOut() {
    const { project } = this;
    const save = (/** @type {string} */ label, /** @type {string} */ suffix) =>
      button(label, () =>
        this.studio.attempt("", async () => {
          await project.flush();
          Object.assign(document.createElement("a"), {
            href: `${project.address}/export.${suffix}`,
            download: "",
          }).click();
        }),
      );
    return h(
      "section.panel.spaced",
      null,
      h("h2", null, "Download"),
      h(
        "div.row",
        null,
        project.doc.cards.length > 0 && [save("XLSX", "xlsx"), save("CSV", "csv")],
        project.doc.kind === "rulebook" && save("rules.md", "md"),
        save("Everything, as a zip", "zip"),
      ),
      h("p.muted", null, "Edit it in a spreadsheet if you like, and bring it back. History shows what changed."),
      filePicker("Replace from a file", SHEETS, ([file]) => importDialog(file, project)),
    );
  }

  #settings() {
    const { project, studio } = this;
    const { doc } = project;
    const setKind = (/** @type {string} */ chosen) => {
      const [kind, game] = chosen.split(" ");
      project.edit({ ...doc, kind: /** @type {Kind} */ (kind), game });
    };
    const copy = async () => location.assign(`/workshop/${(await (await project.order("/copy", {})).json()).id}`);
    const erase = async () => {
      const text =
        "Its cards, pictures, reports, comments and every version go for good, and its playtest link stops working.";
      if (!(await confirmed(`Delete ${doc.title}?`, text, "Delete for good"))) return;
      await project.save();
      await project.call("", { method: "DELETE" });
      location.replace("/workshop");
    };
    return h(
      "section.panel.spaced",
      null,
      h("h2", null, "Settings"),
      project.folder && h("p.muted", null, `This project follows the folder ${project.folder}.`),
      doc.kind !== "rulebook" && select("What it is", sheetKinds(), `${doc.kind} ${doc.game}`, setKind),
      doc.game &&
        tick("Draft: text that isn't understood plays as a blank", doc.draft, (draft) =>
          project.edit({ ...doc, draft }),
        ),
      h(
        "div.row",
        null,
        button("Make a copy", () => studio.attempt("", copy)),
        !project.folder && button("Delete the project", () => studio.attempt("", erase), { class: "danger" }),
      ),
    );
  }

  #ourTemplates() {
    const { project, studio } = this;
    const copy = async (/** @type {string} */ layout) => {
      const files = await project.call(`/layouts/${layout}`, { body: {} });
      project.edit(withFiles(project.doc, files));
      studio.tell("Download front.svg, change it in Inkscape or Figma, and add it again.");
    };
    const choices = offeredChoices().layouts.map((layout) =>
      button(worded(layout), () => studio.attempt("", () => copy(layout))),
    );
    return h("div.row", null, h("span.muted", null, "Or start a template from one of ours:"), choices);
  }

  #supplies() {
    const { project, studio } = this;
    const { files } = project.doc;
    const picker = (/** @type {string[]} */ [label, folder, suffixes]) => {
      const named = (/** @type {File} */ file) => (folder ? file : new File([file], "keywords.csv"));
      const take = (/** @type {File[]} */ chosen) =>
        studio.attempt("", () => addFiles(project, folder, chosen.map(named), suffixes));
      return filePicker(label, suffixes, take, { multiple: Boolean(folder) });
    };
    const item = (/** @type {string} */ path) => {
      const name = String(path.split("/").at(-1));
      const href = `${project.address}/files/${files[path]}/${encodeURIComponent(name)}`;
      const remove = () => {
        const { [path]: _, ...rest } = project.doc.files;
        project.edit({ ...project.doc, files: rest });
      };
      return h(
        "li",
        { key: `file ${path}` },
        isAmong(path, PICTURES) ? h("img", { src: href, alt: "", loading: "lazy" }) : h("span.blank"),
        h("a", { href, download: name }, path),
        !project.folder && button(icon("close"), remove, { class: "quiet", "aria-label": `Remove ${path}` }),
      );
    };
    const about =
      "A picture goes on the card that has its name. A template is an SVG file: front.svg, back.svg, or one named after a " +
      "card type. An icon called coin.svg shows where a text says {coin}.";
    const dropped = (/** @type {File[]} */ chosen) => {
      const [{ name }] = chosen;
      if (isAmong(name, SHEETS)) return importDialog(chosen[0], project);
      if (isAmong(name, FONTS)) return studio.attempt("", () => addFiles(project, "fonts/", chosen, FONTS));
      if (/^(front|back)\.svg$/i.test(name))
        return studio.attempt("", () => addFiles(project, "layouts/", chosen, ".svg"));
      return studio.tabs.cards.addPictures(chosen);
    };
    return h(
      "section.result",
      dropTarget(dropped),
      h("h2", null, "Pictures, templates and fonts"),
      h("p.muted", null, about),
      h(
        "div.row",
        null,
        filePicker("Add pictures", PICTURES, (chosen) => studio.tabs.cards.addPictures(chosen), { multiple: true }),
        SUPPLIES.map(picker),
      ),
      !Object.keys(files).some((path) => path.startsWith("layouts/")) && this.#ourTemplates(),
      h("ul.supplies", null, Object.keys(files).sort().map(item)),
    );
  }
}
