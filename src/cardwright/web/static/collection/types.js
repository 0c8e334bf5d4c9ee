// A collection as the server describes it (docs/http.md).

/**
 * @typedef {object} Rival
 * @property {string} name
 * @property {string} about
 * @property {string} bot
 * @property {string} emblem
 * @property {string} deck_name
 * @property {boolean} open
 * @property {number} wins
 * @property {number} prize In packs.
 * @property {string | null} table An unfinished game against them.
 */

/**
 * @typedef {object} Collection
 * @property {Record<string, number>} cards
 * @property {number} unopened
 * @property {number} opened
 * @property {string[]} last_pack
 * @property {boolean} starting Whether some of the first packs are still unopened.
 * @property {number} spares
 * @property {Record<string, number>} prices Of the missing cards, in spare ones.
 * @property {string[]} deck
 * @property {boolean} playable
 * @property {Rival[]} rivals
 */

export {};
