// The player's decks. A change shows at once, and waits in this browser until the server has it.

import { asPlayer, changeMe, ignored, me, met } from "./player.js";
import { stored } from "./store.js";

/** @import { Deck } from "./player.js" */
/** `deck` takes the place of the one called `formerly`, which with no `deck` is deleted.
 * @typedef {{id: number, player: string | null, game: string, formerly: string, deck?: Deck}} Change */

const RETRY_MS = 3000;
/** Asking again won't help with these. */
const FINAL = [409, 413, 422];

const outbox = stored("unsent-decks", 1, /** @type {Change[]} */ ([]));
const unsent = () => outbox.get().filter(({ player }) => player === null || player === me.id);
const refusals = new EventTarget();
let sending = false;
let retry = 0;

/** @param {string} game */
export const keptDecks = (game) =>
  unsent()
    .filter((change) => change.game === game)
    .reduce(changed, me.decks[game] ?? []);

/** @param {Deck[]} decks @param {Change} change */
function changed(decks, { formerly, deck }) {
  if (!deck) return decks.filter(({ name }) => name !== formerly);
  const names = decks.map(({ name }) => name);
  const at = names.indexOf(names.includes(formerly) ? formerly : deck.name);
  return at < 0 ? [...decks, deck] : decks.with(at, deck);
}

/** @param {string} game @param {string} formerly @param {Deck} [deck] */
export function changeDeck(game, formerly, deck) {
  const only = deck && { name: deck.name, cards: deck.cards };
  outbox.set([...outbox.get(), { id: Math.random(), player: me.id, game, formerly, deck: only }]);
  send();
}

/** Hear why the server would not keep a change. @param {(reason: string) => void} refused */
export const watchRefusals = (refused) =>
  refusals.addEventListener("refused", (event) => refused(/** @type {CustomEvent<string>} */ (event).detail));

async function send() {
  if (sending) return;
  sending = true;
  clearTimeout(retry);
  for (let [next] = unsent(); next; [next] = unsent()) {
    const { id, game, formerly, deck } = next;
    try {
      const decks = await asPlayer(`/api/me/decks/${game}`, { body: { formerly, deck } });
      changeMe({ decks: { ...me.decks, [game]: decks } });
    } catch (error) {
      const { status, message } = ignored(error);
      if (status) refusals.dispatchEvent(new CustomEvent("refused", { detail: message }));
      if (!FINAL.includes(status)) {
        retry = setTimeout(send, RETRY_MS);
        break;
      }
    }
    outbox.set(outbox.get().filter((change) => change.id !== id));
  }
  sending = false;
}

met.then(send);
