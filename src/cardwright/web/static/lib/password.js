// Asking for the host's password.

import { Dialog } from "./dialog.js";
import { h } from "./dom.js";

/** Resolves to whether the server took one.
 * @param {(password: string) => Promise<string>} attempt Resolves to what was wrong, if anything */
export async function askForPassword(attempt) {
  let problem = "";
  const onsubmit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const field = /** @type {HTMLInputElement} */ (dialog.element.querySelector("input"));
    problem = await attempt(field.value);
    if (!problem) return dialog.close("given");
    dialog.redraw();
    field.select();
  };
  const field = { type: "password", required: true, autofocus: true, autocomplete: "current-password" };
  const draw = () =>
    h(
      "form.spaced",
      { onsubmit },
      h("p", null, "The host has set a password for opening tables and for the Workshop. Guests need only a link."),
      h("label.field", null, "Password", h("input", field)),
      problem && h("p.problem", { role: "alert" }, problem),
      h("button.button.primary", null, "Continue"),
    );
  const dialog = new Dialog("This server has a password", draw, { class: "question" });
  return (await dialog.closed) === "given";
}
