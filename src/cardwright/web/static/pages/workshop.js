// The page at /workshop: a player's projects, and ways to start one.

import { api, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { asPlayer, me, met } from "../lib/player.js";
import { counted } from "../lib/words.js";
import { dropTarget, filePicker, KINDS, offeredChoices, problem, select, when } from "../studio/fields.js";
import { importDialog, SHEETS } from "../studio/importing.js";

/** @import { Kind } from "../studio/types.js" */
/** @typedef {{id: string, title: string, kind: Kind, game: string, cards: number, changed: number, folder: string | null}} Listed */

const { games, rulebooks } = offeredChoices();
const ABOUT = {
  expansion: "New cards for one of our games. You write only yours, and they join the starter set.",
  set: "A whole set for one of our games, starting from a copy of ours.",
  rulebook: "A game of your own, written in plain sentences. Start from one that works.",
  print: "Cards for any game, with any columns, laid out and ready to cut.",
};
const VERBS = {
  expansion: "Start an expansion",
  set: "Start a card set",
  rulebook: "Start a game",
  print: "Start a sheet",
};

const usual = "sonic-boom" in games ? "sonic-boom" : Object.keys(games)[0];
const chosen = { expansion: usual, set: usual, rulebook: "high-water", print: "" };
/** @type {Listed[]} */
let projects = [];
let refusal = "";

/** @param {unknown} error */
function fail(error) {
  refusal = reasonOf(error);
  draw();
}

/** @param {Kind} kind */
function starter(kind) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return asPlayer("/api/projects", { body: { kind, game: chosen[kind] } }).then(
      ({ id }) => location.assign(`/workshop/${id}`),
      fail,
    );
  };
  const choices = Object.entries(kind === "rulebook" ? rulebooks : games);
  return h(
    "form.panel",
    { onsubmit, "aria-label": KINDS[kind], class: kind },
    h("span.emblem", { "aria-hidden": true }),
    h("h3", null, KINDS[kind]),
    h("p.muted", null, ABOUT[kind]),
    kind !== "print" &&
      select(kind === "rulebook" ? "Start from" : "Game", choices, chosen[kind], (game) => (chosen[kind] = game)),
    h("button.button", { class: kind === "expansion" && "primary" }, VERBS[kind]),
  );
}

/** @param {Listed} project */
function item({ id, title, kind, game, cards, changed, folder }) {
  const about = [game ? `${KINDS[kind]} for ${games[game] ?? game}` : KINDS[kind], cards > 0 && counted(cards, "card")];
  return h(
    "li",
    null,
    h(
      "a.panel",
      { href: `/workshop/${id}`, class: kind },
      h("span.emblem", { "aria-hidden": true }),
      h("strong", null, title || "Untitled"),
      h("span.muted", null, about.filter(Boolean).join(" · ")),
      h("span.muted", null, folder ? `Follows ${folder}` : when(changed)),
    ),
  );
}

function draw() {
  const bring = (/** @type {File[]} */ [file]) => file && importDialog(file);
  render(
    find("#workshop"),
    problem(refusal),
    projects.length > 0 &&
      h("section", null, h("h2", null, "Your projects"), h("ul.projects", null, projects.map(item))),
    h(
      "section",
      null,
      h("h2", null, "Start a project"),
      h("div.starters", null, /** @type {Kind[]} */ (Object.keys(ABOUT)).map(starter)),
      h(
        "div.drop",
        dropTarget(bring),
        filePicker("Open a file of yours", SHEETS, bring),
        h("span.muted", null, "or drop it here: CSV, TSV, XLSX, ODS, a rules.md, or a zip with its pictures"),
      ),
    ),
  );
}

async function load() {
  await met;
  projects = await api("/api/projects", { player: me.id });
  draw();
}

for (const kind of ["dragover", "drop"]) addEventListener(kind, (event) => event.preventDefault());
addEventListener("pageshow", ({ persisted }) => persisted && load().catch(fail));
load().catch(fail);
