// What the first release kept in the browser, and the server keeps now: a name, seat tokens and decks.

import { namesStored, stored } from "./store.js";

/** @import { Deck, MyTable } from "./player.js" */

const DECKS = "decks.";
const LONGEST_NAME = 60;

const name = stored("name", 1, "");
const tables = stored("tables", 1, /** @type {MyTable[]} */ ([]));
const decksAt = (/** @type {string} */ item) => stored(item, 1, /** @type {Deck[]} */ ([]));

/** What this server has yet to be given, if anything. @param {string} server */
export function belongings(server) {
  const decks = Object.fromEntries(
    namesStored(DECKS).map((item) => [item.slice(DECKS.length), decksAt(item).get().map(onlyDeck)]),
  );
  const tokens = Object.fromEntries(
    tables
      .get()
      .toReversed()
      .map(({ id, seats }) => [id, seats.map(({ token }) => token)]),
  );
  // Decks stay here too, and so do unknown tables' tokens: another data folder may be served at this address.
  const given = stored(`given.${server}`, 1, summary("", {}, []));
  if (given.get() === summary(name.get(), decks, Object.keys(tokens))) return undefined;
  const hasDecks = JSON.stringify(JSON.parse(given.get())[1]) === JSON.stringify(decks);
  return {
    name: [...name.get()].slice(0, LONGEST_NAME).join(""),
    body: { tokens, decks: hasDecks ? {} : decks },
    /** A token is dropped, or it would still open its seat after this device was signed out. @param {string[]} moved */
    handedOver(moved) {
      if (moved.length) tables.set(tables.get().filter(({ id }) => !moved.includes(id)));
      given.set(
        summary(
          name.get(),
          decks,
          Object.keys(tokens).filter((id) => !moved.includes(id)),
        ),
      );
    },
  };
}

/** For a player who deletes their data. @param {string} server */
export function eraseBelongings(server) {
  for (const item of ["name", `given.${server}`, ...namesStored(DECKS)]) stored(item, 1, null).remove();
}

/** @param {string} name @param {Record<string, Deck[]>} decks @param {string[]} tables */
const summary = (name, decks, tables) => JSON.stringify([name, decks, tables]);

/** @param {Deck} deck */
const onlyDeck = ({ name, cards }) => ({ name, cards });
