import { stored } from "../lib/store.js";

/** @import { Search } from "./search.js" */
/** @typedef {{deck?: string, showsDeck?: boolean, search?: Search["settings"], scroll?: number}} Place */

/** Where the builder was left. Each tab keeps its own place, and a new tab starts on the deck that was last open.
 * @param {string} game */
export function placeIn(game) {
  const inTab = stored(`builder-place.${game}`, 1, /** @type {Place | null} */ (null), "sessionStorage");
  const lastOpen = stored(`builder-deck.${game}`, 1, "");
  return {
    /** @returns {Place} */
    get: () => inTab.get() ?? { deck: lastOpen.get() },
    /** @param {Place} place */
    set(place) {
      if (place.deck !== inTab.get()?.deck) lastOpen.set(place.deck ?? "");
      inTab.set(place);
    },
  };
}
