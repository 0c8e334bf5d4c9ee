// Bringing pictures, templates and fonts into a project.

import { Refusal } from "../lib/api.js";
import { cardNamed, cellOf, withCell } from "./edits.js";
import { transfer } from "./transfer.js";

/** @import { Project } from "./project.js" */
/** @import { Doc } from "./types.js" */

export const PICTURES = ".png,.jpg,.jpeg,.webp,.svg";
export const FONTS = ".ttf,.otf";
const LARGEST_MB = { picture: 20, font: 40 };

/** @param {string} name @param {string} suffixes */
export const isAmong = (name, suffixes) => suffixes.split(",").some((suffix) => name.toLowerCase().endsWith(suffix));

/** @param {Project} project */
export const artColumn = ({ check }) =>
  Object.keys(check.meanings).find((each) => check.meanings[each] === "art") ?? "art";

/** @param {File} file */
const safeName = ({ name }) =>
  name
    .replace(/[\\/:*?"<>|]/g, "-")
    .replace(/^[.~ ]+/, "")
    .slice(-120);

/** Each file with its digest. Throws a Refusal. @param {Project} project @param {File[]} files @param {string} suffixes */
async function uploaded(project, files, suffixes) {
  for (const { name, size } of files) {
    const most = isAmong(name, FONTS) ? LARGEST_MB.font : LARGEST_MB.picture;
    const kinds = suffixes.replaceAll(".", " ").toUpperCase();
    if (!isAmong(name, suffixes)) throw new Refusal(`${name} can't be used here. This takes${kinds}.`, 422);
    if (size > most * 1e6) throw new Refusal(`${name} is too large: the limit is ${most} MB.`, 413);
  }
  const found = [];
  for (const file of files) {
    /** @type {{digest: string}} */
    const { digest } = await (await transfer(`${project.address}/files`, file)).json();
    found.push({ name: safeName(file), digest });
  }
  return found;
}

/** @param {Doc} doc @param {Doc["files"]} files @returns {Doc} */
export function withFiles(doc, files) {
  // One of our layouts, once chosen, would hide the designer's own.
  const look = Object.keys(files).some((path) => path.startsWith("layouts/")) ? { ...doc.look, layout: "" } : doc.look;
  return { ...doc, look, files: { ...doc.files, ...files } };
}

/** Put files in one of the project's folders. @param {Project} project @param {string} folder @param {File[]} files
 * @param {string} suffixes */
export async function addFiles(project, folder, files, suffixes) {
  const found = await uploaded(project, files, suffixes);
  project.edit(withFiles(project.doc, Object.fromEntries(found.map(({ name, digest }) => [folder + name, digest]))));
}

/** One picture goes on the card given. Otherwise each goes on the card that is named like it, or that names it.
 * Resolves to how many found a card. @param {Project} project @param {File[]} files @param {string} [id] */
export async function addPictures(project, files, id) {
  const found = await uploaded(project, files, PICTURES);
  const column = artColumn(project);
  let [{ doc }, placed] = [project, 0];
  for (const { name, digest } of found) {
    const card = id && found.length === 1 ? id : cardNamed(doc, name.replace(/\.\w+$/, ""))?.id;
    const users = (/** @type {string} */ path) =>
      doc.cards.filter(
        (each) => each.id !== card && cellOf(each.cells, column) && path.endsWith(`/${each.cells[column]}`),
      );
    const isAnothers = card && doc.files[`art/${name}`] !== digest && users(`/art/${name}`).length > 0;
    const path = `art/${isAnothers ? `${digest.slice(0, 6)}-` : ""}${name}`;
    placed += Number(Boolean(card) || users(`/${path}`).length > 0);
    doc = withFiles(card ? withCell(doc, card, column, path) : doc, { [path]: digest });
  }
  project.edit(doc);
  return placed;
}
