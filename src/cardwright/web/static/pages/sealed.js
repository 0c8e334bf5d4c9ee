// The page at /t/ID/packs: each seat that this browser holds opens its packs and builds a deck, out of the others' sight.

import { PoolBuilder } from "../decks/pool-builder.js";
import { reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { met } from "../lib/player.js";
import { stored } from "../lib/store.js";
import { listed } from "../lib/words.js";
import { Opening } from "../packs/opening.js";
import { CardSet } from "../table/cardset.js";
import { passTo } from "../table/hand-over.js";
import { Session } from "../table/session.js";

/** @import { Link } from "../table/link.js" */
/** @import { TableInfo } from "../table/types.js" */

const root = find("#sealed");
const id = String(root.dataset.table);
const toTable = () => location.replace(`/t/${id}`);

/** The deck being built, and the packs that it is from, for when the server has restarted and forgotten it. */
const draft = stored("sealed-draft", 1, { packs: "", deck: /** @type {string[]} */ ([]) });

await met;
const session = new Session(id);
let begun = false;

session.addEventListener("update", (event) => {
  const info = /** @type {CustomEvent<Link>} */ (event).detail.payload?.table;
  const link = session.links.find(({ seat }) => seat !== null && !info?.seats[seat].built);
  if (!info?.building || !link) return toTable();
  const ready = info.seats.flatMap(({ name, built }) => (built ? String(name) : []));
  const waiting = ready.length ? ` ${listed(ready)} ${ready.length > 1 ? "are" : "is"} ready.` : "";
  find("#news").textContent = `Nobody else sees your packs.${waiting}`;
  if (begun) return;
  begun = true;
  build(link, info).catch((error) => render(root, h("p.problem", { role: "alert" }, reasonOf(error))));
});

/** @param {Link} link @param {TableInfo} info */
async function build(link, info) {
  if (session.held.length > 1) {
    const seat = Number(link.seat);
    await passTo(seat, info.seats[seat], "It is your turn to open packs and build. Everyone else, look away.");
    find("h1").textContent = `${info.seats[seat].name}, build your sealed deck`;
  }
  /** @type {[CardSet, {packs: string[][], suggestion: string[], draft: string[] | null}]} */
  const [cards, held] = await Promise.all([CardSet.at(info.faces), link.call("GET", "packs")]);
  const { packs, suggestion } = held;
  if (held.draft) draft.set({ packs: String(packs), deck: held.draft });
  if (draft.get().packs !== String(packs)) {
    await new Opening(cards, info.title, packs.length, async (at) => ({ pack: packs[at] }), "Build a deck").closed;
    draft.set({ packs: String(packs), deck: [] });
  }
  const names = packs.flat();
  const pool = {
    copies: Object.fromEntries(names.map((name) => [name, names.filter((other) => other === name).length])),
    judge(/** @type {string[]} */ deck) {
      draft.set({ packs: String(packs), deck });
      return link.call("POST", "deck", { deck });
    },
    suggest: async () => suggestion,
    onward: "Play it",
    async finish(/** @type {string[]} */ deck) {
      await link.call("PUT", "deck", { deck });
      toTable();
    },
  };
  new PoolBuilder(root, cards, pool, draft.get().deck);
}
