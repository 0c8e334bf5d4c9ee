// What a table has when it plays a designer's project: a way back to it, or a comment for them.

import { api, reasonOf } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { seatsAt } from "../lib/memory.js";

/** To the card that was being edited, if that is where this page came from. @param {string} project */
export function backToProject(project) {
  if (document.referrer.endsWith(`/workshop/${project}`) && history.length > 1) history.back();
  else location.assign(`/workshop/${project}`);
}

/** It outlasts the dialog, which may be closed and opened again. */
const comment = { text: "", said: "" };

/** @param {string} id The table's @param {number | null} seat @param {() => void} redraw */
export function commentForm(id, seat, redraw) {
  const token = seatsAt(id).find((held) => held.seat === seat)?.token;
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const sending = api(`/api/tables/${id}/comment`, { method: "PUT", body: { text: comment.text }, token });
    comment.said = await sending.then(() => "Sent. Thank you!", reasonOf);
    redraw();
  };
  const oninput = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => (comment.text = target.value);
  const field = h("textarea", { value: comment.text, oninput, rows: 2, maxlength: 1000, required: true });
  return (
    token &&
    h(
      "form.spaced",
      { onsubmit, style: { "margin-bottom": "1rem" } },
      h("label.field", null, "A comment for the designer, if you like", field),
      h("div.row", null, h("button.button", null, "Send the comment"), h("span", { role: "status" }, comment.said)),
    )
  );
}
