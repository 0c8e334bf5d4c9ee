import { Refusal, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { transfer } from "../workshop/files.js";
import { findings, gallery, partsOfWorkbook } from "../workshop/findings.js";
import { look, Tools } from "../workshop/tools.js";

/** @import { CardSet, Parts } from "../workshop/types.js" */

const LARGEST_FILE_MB = 640;

const picker = /** @type {HTMLInputElement} */ (find("#file"));
const game = /** @type {HTMLSelectElement} */ (find("#game"));
const draft = /** @type {HTMLInputElement} */ (find("#draft"));

/** The sheet's bytes are kept, since a browser can't read a file again once it has been saved over.
 * @type {{name: string, bytes: Promise<ArrayBuffer>} | null} */
let sheet = null;
/** @type {Tools | null} */
let tools = null;
let latest = 0;
/** @type {Parts} */
const USUAL_PARTS = { tabs: [], hiddenRows: false };
let parts = USUAL_PARTS;
/** The set last shown, whose tabs can still be chosen if reading others fails. @type {CardSet | null} */
let shown = null;

/** @param {string} name @param {Promise<ArrayBuffer>} bytes */
function choose(name, bytes) {
  // A new version of the same file keeps its choices.
  if (name !== sheet?.name) [parts, shown] = [USUAL_PARTS, null];
  sheet = { name, bytes };
  find("#chosen").textContent = `${name}. After an edit, choose it or drop it here again.`;
  return read();
}

async function read() {
  if (!sheet) return;
  const [{ name, bytes }, mine] = [sheet, ++latest];
  tools?.close();
  render(find("#findings"));
  render(find("#cards"));
  showParts();
  announce(`Reading ${name}…`, "waiting");
  try {
    const query = new URLSearchParams({ game: game.value, draft: String(draft.checked) });
    query.set("hidden_rows", String(parts.hiddenRows));
    for (const tab of parts.tabs) query.append("tab", tab);
    const response = await transfer(`/api/workshop/sets?${query}`, { method: "POST", body: await bytes });
    const set = await response.json();
    if (mine === latest) show(set, name.replace(/\.\w+$/, ""));
  } catch (error) {
    if (mine !== latest) return;
    announce(reasonOf(error), "bad");
    // A tab that was chosen may since have been renamed.
    parts = { ...parts, tabs: [] };
    showParts();
  }
}

function showParts() {
  const choose = (/** @type {Parts} */ chosen) => {
    parts = chosen;
    read();
  };
  render(find("#parts"), shown && partsOfWorkbook(shown, parts, choose));
}

/** @param {CardSet} set @param {string} name */
function show(set, name) {
  let search = "";
  const showCards = (words = search) => {
    search = words;
    render(find("#cards"), set.cards.length > 0 && gallery(set, String(look()), search, showCards));
  };
  shown = set;
  showParts();
  render(
    find("#findings"),
    findings(set, () => draft.click()),
  );
  tools = new Tools(set, name, showCards);
  showCards();
  announce(set.verdict, set.faults.length ? "bad" : "good");
  find("#verdict").scrollIntoView({ block: "nearest" });
}

/** @param {string} text @param {string} mood */
function announce(text, mood) {
  render(find("#verdict"), h("p.verdict", { class: mood }, text));
}

/** @param {File} file */
async function contents(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Refusal(`The file is too large: the limit is ${LARGEST_FILE_MB} MB.`, 413);
  }
  return file.arrayBuffer().catch(() => {
    throw new Refusal(`${file.name} can't be read. If it is a folder, make a zip of it.`, 0);
  });
}

picker.onchange = async () => {
  const file = picker.files?.[0];
  if (file) await choose(file.name, contents(file));
  // Or choosing the same file after an edit would count as no change.
  picker.value = "";
};
game.onchange = draft.onchange = read;

document.ondragover = (event) => event.preventDefault();
document.ondrop = (event) => {
  event.preventDefault();
  const file = event.dataTransfer?.files[0];
  if (file) choose(file.name, contents(file));
};

for (const button of document.querySelectorAll("[data-starter]")) {
  button.addEventListener("click", () => {
    const name = `${button.getAttribute("data-starter")}.csv`;
    game.value = "";
    choose(
      name,
      transfer(`/api/workshop/starters/${name}`).then((response) => response.arrayBuffer()),
    );
  });
}

addEventListener("pagehide", (event) => event.persisted || tools?.close());
