import { Refusal, reasonOf } from "../lib/api.js";
import { DeckChoice } from "../lib/decks.js";
import { h, render } from "../lib/dom.js";
import { me, nameIfNameless } from "../lib/player.js";
import { counted, listed } from "../lib/words.js";
import { invitation, inviteTo } from "./invite.js";
import { askForSeat, canBeAskedFor } from "./lost-seats.js";
import { absence } from "./pieces.js";
import { player } from "./standings.js";

/** @import { Invite } from "./invite.js" */
/** @import { Session } from "./session.js" */
/** @import { Sitter, TableInfo } from "./types.js" */

const UNSEATED = "A seat that you held here has been freed, or has moved to another browser.";

/** A table that is waiting for its seats to fill, or for the players of a rematch. */
export class Lobby {
  /** @type {Invite | undefined} */
  #invite;
  #problem = "";
  #busy = false;
  #level = "normal";
  /** Who was trying to sit when the table filled. */
  #turnedAway = "";

  /** @param {HTMLElement} root @param {Session} session @param {TableInfo} info */
  constructor(root, session, info) {
    this.root = root;
    this.session = session;
    this.info = info;
    this.name = session.held.length ? "" : me.name;
    this.deck = new DeckChoice({ name: info.game, cards: info.faces.split("/").at(-1) }, info.decks, () => this.draw());
    /** The request in flight. A seat's token must be in hand before the game is shown. @type {Promise<unknown>} */
    this.settled = Promise.resolve();
    inviteTo(info.id).then(
      (invite) => {
        this.#invite = invite;
        this.draw();
      },
      (error) => this.#fail(error),
    );
  }

  /** What to tell someone for whom the game has begun without a seat that they wanted. */
  get letDown() {
    const watching = this.session.held.length ? "" : " You can stay and watch.";
    if (this.#turnedAway) return `Someone else took the last seat before ${this.#turnedAway} could.${watching}`;
    return watching && `${this.session.unseated ? UNSEATED : "The last seat has been taken."}${watching}`;
  }

  draw(info = this.info) {
    this.info = info;
    const empty = info.seats.filter(({ name }) => name === null).length;
    const awaited = info.seats.flatMap(({ name, awaited }) => (awaited ? String(name) : []));
    const missing = empty ? [...awaited, counted(empty, "more player")] : awaited;
    const builders = info.seats.flatMap(({ name, built }) => (info.building && !built ? String(name) : []));
    const seated = this.session.held.length > 0;
    render(
      this.root,
      h(
        "section.panel",
        null,
        h("h2", null, builders.length ? `Waiting for ${listed(builders)} to build` : `Waiting for ${listed(missing)}`),
        h(
          "ul.standings",
          null,
          info.seats.map((sitter, seat) => this.#seat(sitter, seat)),
        ),
        this.#problem && h("p.problem", { role: "alert" }, this.#problem),
        this.session.unseated && h("p.problem", { role: "alert" }, UNSEATED),
        empty > 0 && [this.#form(), seated && this.#botForm()],
        h(
          "p.muted",
          null,
          awaited.length
            ? "They have been asked to a rematch, which starts when all have come. "
            : info.sealed
              ? "Packs are opened when every seat is taken, and play starts when every deck is built. "
              : "Play starts when every seat is taken. ",
          h("a", { href: info.rules, target: "_blank" }, "Read the rules"),
          " while you wait.",
        ),
      ),
      h(
        "section.panel",
        { class: seated && empty > 0 && "invited" },
        h("h2", null, "Invite friends"),
        this.#invite && invitation(this.#invite),
      ),
    );
  }

  /** @param {Sitter} sitter @param {number} seat */
  #seat(sitter, seat) {
    if (sitter.name === null) return h("li.empty", null, h("span.avatar"), h("span.name", null, "Empty seat"));
    const { session, info } = this;
    const mine = session.links.find((link) => link.seat === seat);
    const asker = session.links.find((link) => link.seat !== null && (sitter.bot || link.seat === info.host));
    const free = async () => (mine ? session.leave(mine) : asker?.call("DELETE", `seats/${seat}`));
    const state = sitter.awaited ? "not here yet" : mine ? "on this device" : absence(sitter);
    const notes = [
      seat === info.host && "host",
      sitter.bot && `${sitter.bot} bot`,
      state,
      info.building && (sitter.built ? "ready" : "building a deck"),
      mine?.payload?.table.seats[seat].deck,
    ];
    return h(
      "li",
      { key: `${seat} ${sitter.name}` },
      player(seat, sitter, notes),
      (mine || asker) && h("button.button", { onclick: () => this.#attempt(free) }, mine ? "Leave" : "Remove"),
      !session.held.length &&
        canBeAskedFor(sitter) &&
        h(
          "button.button",
          { onclick: () => askForSeat(session, seat), "aria-label": `That's me: ${sitter.name}` },
          "That's me",
        ),
    );
  }

  #form() {
    const first = !this.session.held.length;
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.name = target.value;
    };
    const name = h("input", { value: this.name, oninput, required: true, maxlength: 24, autocomplete: "nickname" });
    return h(
      "form.sit",
      { onsubmit: this.#submit(() => this.#sit(first)) },
      h("label.field", null, first ? "Your name" : "Another player on this device", name),
      this.info.brings_decks && this.deck.draw("Deck"),
      h("button.button", { class: first && "primary" }, first ? "Take a seat" : "Add player"),
      this.info.brings_decks &&
        h(
          "a.whole",
          { href: `/decks/${this.info.game}?cards=${this.deck.game.cards}` },
          "Build a deck from this table's cards",
        ),
    );
  }

  /** @param {boolean} first */
  async #sit(first) {
    const { session, name } = this;
    const body = { name, ...(this.info.brings_decks && (await this.deck.chosen())) };
    if (first) await nameIfNameless(name.trim());
    await session.sit(body).catch((error) => {
      if (error instanceof Refusal && error.status === 409) this.#turnedAway = first ? "you" : name;
      throw error;
    });
    this.name = "";
  }

  #botForm() {
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      this.#level = target.value;
    };
    const levels = (this.root.dataset.bots ?? "").split(" ");
    const options = levels.map((level) => h("option", { selected: level === this.#level }, level));
    return h(
      "form.sit",
      { onsubmit: this.#submit(() => this.session.links[0].call("POST", "bots", { bot: this.#level })) },
      h("label.field", null, "Or a bot", h("select", { onchange }, options)),
      h("button.button", null, "Add bot"),
    );
  }

  /** @param {() => Promise<unknown>} act */
  #submit(act) {
    return (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#attempt(act);
    };
  }

  /** @param {() => Promise<unknown>} act */
  #attempt(act) {
    if (this.#busy) return;
    this.#busy = true;
    this.#problem = this.#turnedAway = "";
    this.settled = act()
      .catch((error) => this.#fail(error))
      .finally(() => {
        this.#busy = false;
        this.draw();
      });
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#problem = reasonOf(error);
    this.draw();
  }
}
