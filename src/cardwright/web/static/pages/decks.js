import { Builder } from "../decks/builder.js";
import { api, Refusal, reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { met } from "../lib/player.js";
import { CardSet } from "../table/cardset.js";
import { Setup } from "./setup.js";

/** @import { GameInfo } from "../table/types.js" */

const RETRY_MS = 3000;

const root = find("#builder");
/** The cards are those of a playtest, or of the set that `?cards=` names, or else the usual ones. */
const link = new URLSearchParams(location.search).get("playtest");

/** Start a game against a bot. @param {GameInfo} game @param {string} deck */
function play(game, deck) {
  const setup = new Setup(game);
  setup.places[0].deck.pick(deck);
  return setup.start();
}

async function load() {
  try {
    /** @type {GameInfo} */
    const game = await api(
      link ? `/api/playtests/${encodeURIComponent(link)}` : `/api/games/${root.dataset.game}${location.search}`,
    );
    await met;
    new Builder(root, game, await CardSet.at(game.faces), (deck) => play(game, deck));
  } catch (error) {
    render(root, h("p.problem", { role: "alert" }, reasonOf(error)));
    if (error instanceof Refusal && error.status === 0) setTimeout(load, RETRY_MS);
  }
}

load();
