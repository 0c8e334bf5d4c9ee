import { Builder } from "../decks/builder.js";
import { api, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { CardSet } from "../table/cardset.js";

/** @import { GameInfo } from "../table/types.js" */

const root = find("#builder");

try {
  /** @type {GameInfo[]} */
  const games = await api("/api/games");
  const [game] = games.filter(({ name }) => name === root.dataset.game);
  new Builder(root, game, await CardSet.at(game.faces));
} catch (error) {
  render(root, h("p.problem", { role: "alert" }, reasonOf(error)));
}
