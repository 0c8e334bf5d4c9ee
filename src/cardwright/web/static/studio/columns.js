// Adding a column, and renaming, sorting by, moving or deleting one.

import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { loose, sortedBy, withColumnRenamed, withColumns } from "./edits.js";
import { button, input, problem } from "./fields.js";

/** @import { Project } from "./project.js" */
/** @import { Doc } from "./types.js" */

/** @param {Project} project @param {string} [column] With none, it adds one */
export function columnDialog(project, column) {
  let [name, refusal] = [column ?? "", ""];
  const apply = (/** @type {Doc} */ doc) => {
    dialog.close();
    project.edit(doc);
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const { doc } = project;
    const wanted = name.trim();
    if (wanted && !doc.columns.some((each) => each !== column && each.toLowerCase() === wanted.toLowerCase())) {
      return apply(column ? withColumnRenamed(doc, column, wanted) : withColumns(doc, [wanted]));
    }
    refusal = "Give it a name that no other column has.";
    dialog.redraw();
  };
  const meant = Object.values(project.check.meanings).map(loose);
  const lacking = project.check.columns.map((each) => each.name).filter((each) => !meant.includes(loose(each)));
  const moved = (/** @type {number} */ by) => {
    const { doc } = project;
    const at = doc.columns.indexOf(String(column));
    return { ...doc, columns: doc.columns.toSpliced(at, 1).toSpliced(Math.max(0, at + by), 0, String(column)) };
  };
  const draw = () =>
    h(
      "form.spaced",
      { onsubmit },
      input("Name", name, (typed) => (name = typed), { maxlength: 60, required: true, autofocus: true }),
      problem(refusal),
      h("button.button.primary", null, column ? "Rename" : "Add the column"),
      column
        ? h(
            "div.row",
            null,
            button("Sort up", () => apply(sortedBy(project.doc, column, 1))),
            button("Sort down", () => apply(sortedBy(project.doc, column, -1))),
            button("Move left", () => apply(moved(-1))),
            button("Move right", () => apply(moved(1))),
            button("Delete the column", () => apply(withColumnRenamed(project.doc, column, "")), { class: "danger" }),
          )
        : lacking.length > 0 && [
            h("p.muted", null, "Or one that means something here:"),
            h(
              "div.row",
              null,
              lacking.map((each) => button(each, () => apply(withColumns(project.doc, [each])))),
            ),
          ],
    );
  const dialog = new Dialog(column ? `The column “${column}”` : "A new column", draw);
}
