// The page at /you: the player's name and results, their devices, the others on this one, and their data.

import { reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { asPlayer, me, met, rename, watchMe } from "../lib/player.js";
import { dataPanel } from "../you/data.js";
import { devicesPanel } from "../you/devices.js";
import { peoplePanel } from "../you/people.js";

/** @import { Device } from "../you/devices.js" */
/** Runs a panel's action, shows any refusal in that panel, and draws the page afresh.
 * @typedef {(act: () => Promise<unknown>) => Promise<void>} Attempt */

/** @type {Device[]} */
let devices = [];
/** @type {Record<string, {title: string, won: number, drew: number, lost: number}>} */
let results = {};
/** The name with any space that has just been typed after it. @type {string | undefined} */
let typed;
let problem = { panel: "", text: "" };

async function load() {
  if (me.id) [{ devices }, results] = await Promise.all([asPlayer("/api/me/devices"), asPlayer("/api/me/results")]);
}

/** @param {string} panel @returns {Attempt} */
const attemptIn = (panel) => async (act) => {
  problem = { panel, text: "" };
  try {
    await act();
    await load();
  } catch (error) {
    problem = { panel, text: reasonOf(error) };
  }
  draw();
};

/** @param {string} title @param {(attempt: Attempt) => import("../lib/dom.js").Child} contents */
const panel = (title, contents) =>
  h(
    "section.panel.spaced",
    { "aria-label": title },
    h("h2", null, title),
    contents(attemptIn(title)),
    problem.panel === title && problem.text && h("p.problem", { role: "alert" }, problem.text),
  );

/** @param {Attempt} attempt */
function playerPanel(attempt) {
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    typed = target.value;
    attempt(() => rename(target.value.trim()));
  };
  const name = h("input", {
    value: typed?.trim() === me.name ? typed : me.name,
    oninput,
    maxlength: 24,
    autocomplete: "nickname",
  });
  const rows = Object.values(results).map(({ title, won, drew, lost }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, title),
      [won, drew, lost].map((count) => h("td", null, count)),
    ),
  );
  const headings = ["Game", "Won", "Drawn", "Lost"].map((text) => h("th", { scope: "col" }, text));
  return [
    h("label.field", null, "Your name", name),
    rows.length
      ? h("table.results", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows))
      : h("p.muted", null, "Your results will be here once you have finished a game."),
  ];
}

function draw() {
  find("h1").textContent = me.name ? `You: ${me.name}` : "You";
  render(
    find("#you"),
    h("div.spaced", null, panel("Name and results", playerPanel), panel("Who is playing here?", peoplePanel)),
    h(
      "div.spaced",
      null,
      panel("Your devices", (attempt) => devicesPanel(devices, attempt)),
      panel("Your data", dataPanel),
    ),
  );
}

const reload = () => attemptIn("Name and results")(() => met);
watchMe(reload);
reload();
