// The page at /link, on the device that a player is moving to. A link has its code after the #.

import { api, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { changeMe, me, met } from "../lib/player.js";

/** `name` is whose code it is, once the server has said. @type {{code: string, name?: string, problem: string}} */
const form = { code: "", problem: "" };

/** @param {() => Promise<unknown>} act */
async function attempt(act) {
  form.problem = "";
  await act().catch((error) => Object.assign(form, { name: undefined, problem: reasonOf(error) }));
  draw();
}

async function look() {
  await met;
  form.name = (await api("/api/links/look", { body: { code: form.code } })).name;
}

async function use() {
  changeMe(await api("/api/links/use", { body: { code: form.code } }));
  location.replace("/");
}

function askForCode() {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => (form.code = target.value);
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    attempt(look);
  };
  const field = { value: form.code, oninput, required: true, maxlength: 40, autocomplete: "off", spellcheck: "false" };
  return h(
    "form.spaced",
    { onsubmit },
    h(
      "p",
      null,
      "On the device that you have been playing on, open ",
      h("b", null, "You"),
      " and choose ",
      h("b", null, "Use another device"),
      ".",
    ),
    h("label.field", null, "The code that it shows", h("input", { ...field, autocapitalize: "characters" })),
    form.problem && h("p.problem", { role: "alert" }, form.problem),
    h("button.button.primary", null, "Continue"),
  );
}

/** @param {string} name */
const confirm = (name) =>
  h(
    "div.spaced",
    null,
    h(
      "p",
      null,
      `This device will have ${name ? `${name}'s` : "that player's"} tables, decks and results. Go on only if you made this link yourself.`,
    ),
    me.name && h("p.muted", null, `${me.name}, who plays here now, stays too. Switch between players on the You page.`),
    h(
      "div.row",
      null,
      h("button.button.primary", { onclick: () => attempt(use) }, name ? `Continue as ${name}` : "Continue"),
      h("a.button", { href: "/" }, "That isn't me"),
    ),
  );

const draw = () => render(find("#link"), form.name === undefined ? askForCode() : confirm(form.name));

function begin() {
  form.code = location.hash.slice(1, 41);
  // Out of the history, and off the screen.
  history.replaceState(null, "", location.pathname);
  if (form.code) attempt(look);
  else draw();
}

addEventListener("hashchange", begin);
begin();
