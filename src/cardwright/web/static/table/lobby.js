import { api, reasonOf } from "../lib/api.js";
import { DeckChoice } from "../lib/decks.js";
import { h, render } from "../lib/dom.js";
import { myName } from "../lib/memory.js";
import { counted } from "../lib/words.js";
import { invitation, inviteTo } from "./invite.js";
import { avatar } from "./pieces.js";

/** @import { Invite } from "./invite.js" */
/** @import { Session } from "./session.js" */
/** @import { Sitter, TableInfo } from "./types.js" */

/** A table that is waiting for its seats to fill. */
export class Lobby {
  /** @type {Invite | undefined} */
  #invite;
  #problem = "";
  #busy = false;
  #level = "normal";

  /** @param {HTMLElement} root @param {Session} session @param {TableInfo} info */
  constructor(root, session, info) {
    this.root = root;
    this.session = session;
    this.info = info;
    this.name = session.held.length ? "" : myName.get();
    this.deck = new DeckChoice(info.game, info.decks, () => this.draw());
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

  draw(info = this.info) {
    this.info = info;
    const empty = info.seats.filter(({ name }) => name === null).length;
    render(
      this.root,
      h(
        "section.panel",
        null,
        h("h2", null, `Waiting for ${counted(empty, "more player")}`),
        h(
          "ul.standings",
          null,
          info.seats.map((sitter, seat) => this.#seat(sitter, seat)),
        ),
        this.#problem && h("p.problem", { role: "alert" }, this.#problem),
        this.#form(),
        this.session.held.length > 0 && this.#botForm(),
        h(
          "p.muted",
          null,
          "Play starts when every seat is taken. ",
          h("a", { href: `/rules/${info.game}`, target: "_blank" }, "Read the rules"),
          " while you wait.",
        ),
      ),
      h(
        "section.panel",
        { class: this.session.held.length > 0 && "invited" },
        h("h2", null, "Invite friends"),
        this.#invite && invitation(this.#invite),
      ),
    );
  }

  /** @param {Sitter} sitter @param {number} seat */
  #seat(sitter, seat) {
    if (sitter.name === null) return h("li.empty", null, h("span.avatar"), h("span.name", null, "Empty seat"));
    const mine = this.session.links.find((link) => link.seat === seat);
    const link = mine ?? (sitter.bot && this.session.held.length ? this.session.links[0] : undefined);
    const free = async () => {
      await link?.call("DELETE", `seats/${seat}`);
      this.session.hold(this.session.held.filter((held) => held.seat !== seat));
    };
    return h(
      "li",
      null,
      avatar(seat, sitter),
      h("span.name", null, sitter.name),
      h("small", null, mine ? "on this device" : sitter.bot && `${sitter.bot} bot`),
      link && h("button.button", { onclick: () => this.#attempt(free) }, mine ? "Leave" : "Remove"),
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
    );
  }

  /** @param {boolean} first */
  async #sit(first) {
    const { session, name } = this;
    const body = { name, deck: this.info.brings_decks ? await this.deck.deck() : undefined };
    const { seat, token } = await api(`/api/tables/${session.id}/seats`, { body });
    if (first) myName.set(name);
    this.name = "";
    session.hold([...session.held, { seat, token }]);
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
    this.#problem = "";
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
