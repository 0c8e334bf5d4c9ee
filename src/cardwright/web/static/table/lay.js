import { find, loadStyles } from "../lib/dom.js";
import { showFault } from "./notices.js";
import { Table } from "./table.js";

/** @import { CardSet } from "./cardset.js" */
/** @import { Host } from "./table.js" */

/** A table with the game's own layout if the page lists one, and the generic layout if not.
 * @param {string} game @param {CardSet} cards @param {Host} host */
export async function layTable(game, cards, host) {
  const own = document.body.dataset.layouts?.split(" ").includes(game);
  const felt = find("#felt");
  try {
    const { default: Kind } = await import(own ? `../games/${game}/layout.js` : "../layouts/generic.js");
    if (!Kind) throw new Error("layout.js has no default export.");
    const table = new Table({ felt, tray: find("#tray") }, cards, Kind, host);
    if (table.layout.styles) await loadStyles(table.layout.styles);
    return table;
  } catch (error) {
    showFault(felt, error);
    throw error;
  }
}
