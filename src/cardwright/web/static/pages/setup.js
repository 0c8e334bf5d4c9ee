import { api, reasonOf } from "../lib/api.js";
import { DeckChoice } from "../lib/decks.js";
import { Dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { takeSeat } from "../lib/memory.js";
import { choicesOf, offered, settled } from "../lib/options.js";
import { asPlayer, me, nameIfNameless } from "../lib/player.js";
import { RaceSettings } from "../lib/race.js";
import { timerField } from "../lib/timer-field.js";
import { capitalised, worded } from "../lib/words.js";

/** @import { Held } from "../lib/player.js" */
/** @import { GameInfo, GameOption } from "../table/types.js" */

/** Who takes a seat: HERE, FRIEND or a bot's level. @typedef {{who: string, name: string, deck: DeckChoice, faults?: string}} Place */

const HERE = ":here";
const FRIEND = ":friend";

/** It stays true until the table has loaded, so that another tap makes no second one. */
let starting = false;
addEventListener("pageshow", () => (starting = false));

/** A table that is being planned. Left as it is made, it is one person against bots. */
export class Setup {
  /** @type {Dialog | undefined} */
  #dialog;
  #problem = "";
  #timer = 0;
  /** @type {string | undefined} */
  #mode;

  /** @param {GameInfo} game */
  constructor(game) {
    this.game = game;
    this.players = game.default_players;
    /** @type {Record<string, string | number | boolean>} */
    this.chosen = {};
    this.race = game.races ? new RaceSettings(() => this.#dialog?.redraw()) : undefined;
    /** @type {Place[]} */
    this.places = Array.from({ length: Math.max(...game.players) }, (_, seat) => ({
      who: seat ? "normal" : HERE,
      name: seat ? "" : me.name,
      deck: new DeckChoice(game, Object.keys(game.decks), () => this.#changed(), seat),
    }));
  }

  get options() {
    return settled(this.game.options, this.players, (name) => this.chosen[name]);
  }

  /** In sealed play a deck comes from packs, which are opened at the table. */
  get #bringsDecks() {
    return this.game.brings_decks && this.options.mode !== "sealed";
  }

  /** Make the table, fill its seats and go to it. Throws a Refusal. */
  async start() {
    if (starting) return;
    starting = true;
    try {
      const { game, players, options } = this;
      const sitting = await Promise.all(this.places.slice(0, players).map((place, seat) => this.#request(place, seat)));
      const plan = { game: game.name, cards: game.cards, players, options, timer: this.#timer };
      const { id } = await asPlayer(game.tables ?? "/api/tables", { body: plan });
      await nameIfNameless(this.places[0].name.trim());
      /** @type {Held[]} */
      const held = [];
      for (const body of sitting.filter(({ name }) => name)) held.push(await takeSeat(id, body));
      const race = this.race?.changes(players);
      if (race) await api(`/api/tables/${id}/race`, { method: "PUT", body: race, token: held[0].token });
      for (const body of sitting.filter(({ bot }) => bot)) await api(`/api/tables/${id}/bots`, { body });
      this.#dialog?.close();
      location.assign(`/t/${id}`);
    } catch (error) {
      starting = false;
      throw error;
    }
  }

  /** What to send to fill a seat; nothing for a friend's.
   * @param {Place} place @param {number} seat @returns {Promise<{seat?: number, name?: string, bot?: string}>} */
  async #request(place, seat) {
    const { who, name, deck: choice } = place;
    if (who === FRIEND) return {};
    const sitter = who === HERE ? { name: name.trim() || `Player ${seat + 1}` } : { bot: who };
    try {
      return { seat, ...sitter, ...(this.#bringsDecks && (await choice.chosen())) };
    } catch (error) {
      place.faults = reasonOf(error);
      throw error;
    }
  }

  /** @param {string} [mode] One that the player has chosen already, and isn't asked for again */
  open(mode) {
    this.#mode = mode;
    if (mode) this.chosen.mode = mode;
    this.places[1] &&= { ...this.places[1], who: FRIEND };
    const title = mode ? `${capitalised(mode)}: ${this.game.title}` : this.game.title;
    this.#dialog = new Dialog(title, () => this.#form(), { class: "setup" });
  }

  /** Whatever was refused is no longer what the form says. */
  #changed() {
    this.#problem = "";
    for (const place of this.places) place.faults = undefined;
    this.#dialog?.redraw();
  }

  #form() {
    const { game } = this;
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#changed();
      await this.start().catch((error) => {
        this.#problem = reasonOf(error);
        this.#dialog?.redraw();
        this.#dialog?.element.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
      });
    };
    const counts = game.players.map((count) => [String(count), String(count)]);
    const places = this.places.slice(0, this.players);
    const options = offered(game.options, this.options).filter(({ name }) => !(this.#mode && name === "mode"));
    // A game's first option, and those that follow from it, say what kind of game it is. The rest can wait.
    const first = game.options[0]?.name;
    const main = options.filter(({ name, only_if }) => name === first || only_if?.[0] === first);
    const rest = options.filter((option) => !main.includes(option)).map((option) => this.#option(option));
    return h(
      "form",
      { onsubmit },
      counts.length > 1 &&
        this.#select("Players", counts, String(this.players), (count) => (this.players = Number(count))),
      h(
        "div.places",
        null,
        places.map((place, seat) => this.#place(place, seat)),
      ),
      h(
        "div.options",
        null,
        main.map((option) => this.#option(option)),
        timerField(this.#timer, (seconds) => (this.#timer = seconds)),
      ),
      this.race?.fields(places.map(({ who, name }, seat) => (who === HERE && name.trim()) || `Seat ${seat + 1}`)),
      rest.length > 0 && h("details", null, h("summary", null, "House rules"), h("div.options", null, rest)),
      !places.some(({ faults }) => faults) && problem(this.#problem),
      h(
        "button.button.primary",
        null,
        places.some(({ who }) => who === FRIEND) ? "Open the table and invite" : "Start the game",
      ),
    );
  }

  /** @param {Place} place @param {number} seat */
  #place(place, seat) {
    const kinds = [
      [FRIEND, "A friend, by link or code"],
      [HERE, "Someone on this device"],
      ...this.game.bots.map((bot) => [bot, `${capitalised(bot)} bot`]),
    ];
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => (place.name = target.value);
    const name = h("input", { value: place.name, oninput, maxlength: 24, placeholder: `Player ${seat + 1}` });
    return h(
      "div.place",
      { style: { "--seat": `var(--seat-${seat % 8})` } },
      seat > 0 && this.#select(`Seat ${seat + 1}`, kinds, place.who, (who) => (place.who = who)),
      place.who === HERE && h("label.field", null, seat ? `Name of player ${seat + 1}` : "Your name", name),
      this.#bringsDecks && place.who !== FRIEND && place.deck.draw(seat ? `Deck of player ${seat + 1}` : "Your deck"),
      problem(place.faults),
    );
  }

  /** @param {GameOption} option */
  #option(option) {
    const { name, about, min, max } = option;
    const value = this.options[name];
    const set = (/** @type {string | boolean} */ chosen) => (this.chosen[name] = chosen);
    const label = about || worded(name);
    if (typeof value === "boolean") {
      const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.checked);
      return h("label.tick", null, h("input", { type: "checkbox", checked: value, onchange }), label);
    }
    const choices = choicesOf(option, this.players);
    if (!choices) {
      const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.value);
      return h(
        "label.field",
        null,
        label,
        h("input", { type: "number", min, max, required: true, value: String(value), oninput }),
      );
    }
    const asText = choices.map((choice) => choice.map(String));
    return this.#select(label, asText, String(value), set);
  }

  /** @param {string} label @param {string[][]} choices Each a value and its text @param {string} chosen @param {(value: string) => unknown} set */
  #select(label, choices, chosen, set) {
    const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => {
      set(target.value);
      this.#changed();
    };
    const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
    return h("label.field", null, label, h("select", { onchange, "aria-label": label }, options));
  }
}

/** Any lines after the first are its reasons. @param {string | undefined} text */
function problem(text) {
  if (!text) return null;
  const [first, ...reasons] = text.split("\n");
  const items = reasons.map((reason) => h("li", null, reason));
  return h("div.problem.whole", { role: "alert" }, first, items.length > 0 && h("ul", null, items));
}
