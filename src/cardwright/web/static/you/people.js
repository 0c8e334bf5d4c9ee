// The people who share this device.

import { api } from "../lib/api.js";
import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { me } from "../lib/player.js";

/** @import { Attempt } from "../pages/you.js" */

/** @param {{name: string}} player */
export const nameOf = ({ name }) => name || "A player with no name";

/** @param {Attempt} attempt */
export function peoplePanel(attempt) {
  const goHome = () => location.assign("/");
  const row = (/** @type {{id: string, name: string}} */ player) => {
    const choose = () => api("/api/me/choose", { method: "POST", player: player.id }).then(goHome);
    const name = nameOf(player.id === me.id ? me : player);
    const switchTo = { onclick: () => attempt(choose), "aria-label": `Switch to ${name}` };
    return h(
      "li",
      { key: player.id },
      h("b", null, name),
      player.id === me.id ? h("span.muted", null, "Playing now") : h("button.button", switchTo, "Switch"),
    );
  };
  const add = async () => {
    const name = await askForName();
    if (name) await api("/api/players", { body: { name } }).then(goHome);
  };
  return [
    h("p.muted", null, "People who share this device each keep their own tables, decks and results."),
    me.players.length > 0 && h("ul.listing", null, me.players.map(row)),
    h("div.row", null, h("button.button", { onclick: () => attempt(add) }, "Add a person")),
  ];
}

function askForName() {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    dialog.close(dialog.element.querySelector("input")?.value.trim());
  };
  const dialog = new Dialog("Add a person", () =>
    h(
      "form.spaced",
      { onsubmit },
      h("label.field", null, "Their name", h("input", { required: true, maxlength: 24, autofocus: true })),
      h(
        "p.muted",
        null,
        "Do they already play here on another device? Then ",
        h("a", { href: "/link" }, "use a code from it"),
        ".",
      ),
      h("button.button.primary", null, "Add and switch"),
    ),
  );
  return dialog.closed;
}
