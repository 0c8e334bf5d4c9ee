// The page at /collection/GAME: packs to open, the ladder of rivals, the album, and the deck that plays the ladder.

import { Album } from "../collection/album.js";
import { ladder } from "../collection/ladder.js";
import { PoolBuilder } from "../decks/pool-builder.js";
import { reasonOf } from "../lib/api.js";
import { find, h, render } from "../lib/dom.js";
import { asPlayer } from "../lib/player.js";
import { stored } from "../lib/store.js";
import { capitalised, counted } from "../lib/words.js";
import { Opening, wrapper } from "../packs/opening.js";
import { CardSet } from "../table/cardset.js";

/** @import { Collection, Rival } from "../collection/types.js" */
/** @import { Request } from "../lib/api.js" */

const TABS = ["rivals", "album", "deck"];

const root = find("#collection");
const { game, title = "", faces = "" } = root.dataset;
/** The number of the pack that this tab is showing. */
const tearing = stored(`tearing.${game}`, 1, -1, "sessionStorage");

/** Requests go one at a time, so that the last change to the deck is the one that is kept. @type {Promise<any>} */
let queue = Promise.resolve();

/** @param {string} route @param {Request} [request] */
function call(route, request) {
  const send = () => asPlayer(`/api/me/collections/${game}${route}`, request);
  queue = queue.then(send, send);
  return queue;
}

class Page {
  problem = "";
  /** @type {PoolBuilder | undefined} */
  builder;

  /** @param {CardSet} cards @param {Collection} mine */
  constructor(cards, mine) {
    this.cards = cards;
    this.mine = mine;
    const trade = async (/** @type {string} */ name) => this.show(await call("/trades", { body: { name } }));
    this.album = new Album(cards, () => this.mine, this.draw.bind(this), trade);
    addEventListener("hashchange", () => this.refresh());
    addEventListener("pageshow", ({ persisted }) => persisted && this.refresh());
    this.show(mine);
    if (tearing.get() === mine.opened) this.openPacks(true);
  }

  get tab() {
    return TABS.find((tab) => location.hash === `#${tab}` && !this.mine.starting) ?? TABS[0];
  }

  refresh() {
    return call("").then((mine) => this.show(mine), this.complain);
  }

  complain = (/** @type {unknown} */ error) => {
    this.problem = reasonOf(error);
    this.draw();
    scrollTo(0, 0);
  };

  /** @param {Collection} mine */
  show(mine) {
    Object.assign(this, { mine, problem: "" }).draw();
    const bench = find("#builder");
    bench.hidden = this.tab !== "deck";
    if (bench.hidden) return;
    const pool = {
      copies: mine.cards,
      judge: (/** @type {string[]} */ deck) => call("/deck", { method: "PUT", body: { deck } }),
      suggest: async () => (await call("/suggestion")).deck,
      onward: "To the rivals",
      finish: async () => location.assign("#rivals"),
    };
    if (this.builder) Object.assign(this.builder, { pool }).open({ ...this.builder.deck, cards: mine.deck });
    else this.builder = new PoolBuilder(bench, this.cards, pool, mine.deck);
  }

  /** @param {boolean} again Whether to begin with the last pack, which a reload kept the player from seeing */
  async openPacks(again = false) {
    const { opened, unopened, last_pack: pack } = this.mine;
    const take = async (/** @type {number} */ at) => {
      if (again && at === 0) return { pack };
      tearing.set(opened + at + (again ? 0 : 1));
      return call("/packs", { method: "POST" });
    };
    await new Opening(this.cards, title, unopened + Number(again), take, "Done").closed;
    tearing.remove();
    await this.refresh();
  }

  /** @param {Rival} rival */
  challenge({ name }) {
    return call("/games", { body: { name } }).then(({ id }) => location.assign(`/t/${id}`), this.complain);
  }

  draw() {
    const { mine, tab } = this;
    const link = (/** @type {string} */ each) =>
      h("a", { href: `#${each}`, "aria-current": each === tab ? "page" : null }, capitalised(each));
    const unready = h(
      "p.problem",
      null,
      "Your deck isn't ready to play. ",
      h("a", { href: "#deck" }, "Finish it"),
      ".",
    );
    render(
      root,
      this.shelf(),
      this.problem && h("p.problem", { role: "alert" }, this.problem),
      !mine.starting && h("nav.tabs", { "aria-label": "Your collection" }, TABS.map(link)),
      tab === "rivals" && !mine.starting && !mine.playable && unready,
      tab === "rivals" && ladder(mine, this.cards, (rival) => this.challenge(rival)),
      tab === "album" && this.album.draw(),
    );
  }

  /** How full the album is, and the packs that are waiting. */
  shelf() {
    const { unopened, starting, cards, prices, rivals } = this.mine;
    const held = Object.keys(cards).length;
    const all = held + Object.keys(prices).length;
    const beaten = `${rivals.filter(({ wins }) => wins).length} of ${rivals.length} rivals beaten`;
    const packs = Array.from({ length: Math.min(unopened, 3) }, () => wrapper(this.cards, title));
    return h(
      "section.shelf",
      { "aria-label": "Progress" },
      h(
        "div",
        null,
        h("p.tally", null, h("b", null, held), ` of ${all} cards`),
        h("progress", { max: all, value: held, "aria-label": "Cards collected" }),
        h(
          "p",
          null,
          starting ? "Open your first packs, and a deck is made from them. Beat rivals to win more." : beaten,
        ),
      ),
      unopened > 0 &&
        h(
          "div.waiting-packs",
          null,
          h("div.stack", null, packs),
          h("button.button.primary", { onclick: () => this.openPacks() }, `Open ${counted(unopened, "pack")}`),
        ),
    );
  }
}

Promise.all([CardSet.at(faces), call("")]).then(
  ([cards, mine]) => new Page(cards, mine),
  (error) => render(root, h("p.problem", { role: "alert" }, reasonOf(error))),
);
