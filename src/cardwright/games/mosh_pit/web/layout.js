// Mosh Pit: nine cards fixed to the table, and a stage that moves round them.

import { choices } from "/static/layouts/choices.js";
import { Dialog } from "/static/lib/dialog.js";
import { h } from "/static/lib/dom.js";
import { icon } from "/static/lib/icons.js";
import { Layout } from "/static/table/layout.js";
import { avatar, seatColour } from "/static/table/pieces.js";

/** @import { Child } from "/static/lib/dom.js" */
/** @import { CardView, Payload, Tap } from "/static/table/types.js" */
/** @import { Game, Shown } from "./view.js" */

const SIDES = ["north", "east", "south", "west"];

/** @param {number} cell */
const cellName = (cell) => `${"abc"[cell % 3]}${Math.floor(cell / 3) + 1}`;

/** The last round to have been scored. A match that was given up stopped in the middle of the next. @param {Payload<Game>} payload */
const lastRoundOf = ({ view }) => view.facts.round - (view.over && view.zones.grid.cards.every(({ up }) => up) ? 0 : 1);

/** @extends {Layout<Game>} */
export default class MoshPit extends Layout {
  styles = new URL("layout.css", import.meta.url);
  glideMs = 600;

  /** The stage's angle. It isn't wrapped to 360, so that the stage goes the short way round. */
  #angle = 0;

  updated() {
    const turn = SIDES.indexOf(this.table.view.facts.stage) * 90 - this.#angle;
    this.#angle += (((turn % 360) + 540) % 360) - 180;
  }

  /** A card's place matters here, so none stands in for another. */
  alike() {
    return false;
  }

  /** @param {Payload<Game>} next */
  interlude(next) {
    const dealtAgain = next.view.facts.round > this.table.view.facts.round;
    return dealtAgain ? this.#showRound(next).closed.then(() => {}) : undefined;
  }

  /** A card's text is small on a phone, so the one just peeked at is read out. */
  prompt() {
    const { table } = this;
    const last = table.links.find(({ seat }) => seat === table.seat)?.log.at(-1);
    const flipping = table.offers[0]?.move.startsWith("flip") && last?.kind === "peek" && last.seat === table.seat;
    const seen = flipping && table.columns(Number(last.cards[0].face));
    return seen
      ? [super.prompt(), h("small", null, `You saw ${seen.name}: ${seen.text || "no power."}`)]
      : super.prompt();
  }

  draw() {
    const { table } = this;
    const [me, ...rivals] = table.seatsFromMe;
    const { stage } = table.view.facts;
    const cells = table.zone("grid").cards.map((card, cell) => this.#cell(card, cell));
    const sides = SIDES.filter((side) => this.isLit(side)).map((side) => {
      const props = table.spot(side, `Stage here, to the ${side}`);
      return h("div.berth", { ...props, class: [props.class, side] }, h("span", null, "Stage here"));
    });
    const seated = table.seat !== null;
    return h(
      "div.mosh",
      { style: { "--rows": Math.ceil((rivals.length + Number(!seated)) / 3) } },
      h(
        "div.crowd",
        null,
        (seated ? rivals : table.seatsFromMe).map((seat) => this.#plate(seat)),
      ),
      pit(stage, this.#angle, cells, sides),
      h("div.own", null, seated && this.#own(me), this.#match()),
      choices(table, (tap) => this.#isDrawn(tap)),
    );
  }

  /** Whether a tap has a place here that is large enough for it. @param {Tap} tap */
  #isDrawn(tap) {
    if (typeof tap === "string") return SIDES.includes(tap) || /^p\d$/.test(tap);
    return this.table.find(tap)?.zone.name === "grid";
  }

  /** @param {CardView<Game>} card @param {number} cell */
  #cell(card, cell) {
    const { table } = this;
    const { prizes, target, effect } = table.view.facts;
    const prize = prizes.find((each) => each.cell === cell);
    const remembered = !card.up && card.face !== undefined;
    const mine =
      card.face !== undefined && this.#myLogo() !== undefined && table.columns(card.face).logo === this.#myLogo();
    const peekers = card.up ? [] : (card.seen_by ?? []).filter((seat) => seat !== table.seat);
    const dots = peekers.map((seat) => h("i", { style: seatColour(seat) }));
    const label = [
      remembered && "face down",
      cellName(cell),
      prize?.place,
      mine && "your fans",
      peekers.length && `seen by ${peekers.map((seat) => table.name(seat)).join(", ")}`,
    ];
    const look = {
      down: !card.up,
      class: [table.view.prompt && effect?.picks.includes(card.id) && "picked", effect?.id === card.id && "running"],
      label: label.filter(Boolean).join(", "),
      badges: [
        mine && !remembered && { text: "Yours", at: "bottom", colour: "#b3261e" },
        dots.length > 0 && { text: [icon("eye"), dots], at: "bottom right" },
      ],
      children: remembered && this.#memory(Number(card.face), Boolean(mine)),
    };
    const isBest = prize === prizes[0];
    const tag =
      prize && h("span.prize", { class: isBest && "best" }, target ? `+${prize.points}` : isBest ? "1st" : "2nd");
    return h(
      "div.cell",
      null,
      table.card(card, look),
      h("span.tags", { "aria-hidden": true }, h("span.where", null, cellName(cell)), tag),
    );
  }

  /** What a player remembers of a face-down card, laid over its back. @param {number} face */
  #memory(face, mine = false) {
    const words = this.table.seat === null ? "Face down" : mine ? "Yours" : "You saw";
    return h(
      "span.memory",
      { class: mine && "yours" },
      h("img", { src: this.table.cards.url(face), alt: "" }),
      h("span", null, words),
    );
  }

  #myLogo() {
    const { table } = this;
    const face = table.seat === null ? undefined : table.zone(`p${table.seat}.token`).cards[0]?.face;
    return face === undefined ? undefined : table.columns(face).logo;
  }

  /** @param {number} seat */
  #plate(seat) {
    const { table } = this;
    const [token] = table.zone(`p${seat}.token`).cards;
    const score = table.view.facts.target ? table.view.scores[seat] : undefined;
    const extra = token && seat !== table.seat && table.card(token, { label: `the token of ${table.name(seat)}` });
    return table.plate(seat, { score, extra, status: seat === table.seat ? undefined : token?.name });
  }

  /** @param {number} seat */
  #own(seat) {
    const [token] = this.table.zone(`p${seat}.token`).cards;
    const cheered = this.table.cards.faces.some((face) => face.logo === this.#myLogo() && face.type !== "token");
    return [
      this.table.card(token, { label: "your token" }),
      h(
        "div.aim",
        null,
        h("p", null, cheered ? ["Get ", h("b", null, token.name), " to the front."] : `No card here is ${token.name}.`),
        this.#plate(seat),
      ),
    ];
  }

  #match() {
    const { round, target, last_round } = this.table.view.facts;
    const review = last_round && h("button", { onclick: () => this.#showRound(this.table.payload) }, "Last round");
    return target && h("div.match", null, h("b", null, `Round ${round}`), `First to ${target}`, review);
  }

  /** @param {Payload<Game>} payload */
  #showRound(payload) {
    const { view, table: info } = payload;
    const last = view.facts.last_round;
    const faces = last?.grid.map(({ face }) => face) ?? [];
    const rows = this.#earnings(payload).map((earned, seat) =>
      h(
        "li",
        null,
        avatar(seat, info.seats[seat]),
        h("span.name", null, this.table.name(seat)),
        h("small", null, earned),
        h("strong", null, view.scores[seat]),
      ),
    );
    const draw = (/** @type {Dialog} */ dialog) => [
      last && h("div.scene.recap", null, this.#smallPit(last.stage, faces)),
      h("ul.standings", null, rows),
      h("button.button.primary", { onclick: () => dialog.close(), autofocus: true }, "Carry on"),
    ];
    return new Dialog(`Round ${lastRoundOf(payload)} is over`, draw);
  }

  /** What each seat's token earned in the last round, in words. @param {Payload<Game>} payload */
  #earnings({ view }) {
    if (!view.facts.last_round) return [];
    const { prizes, grid, tokens } = view.facts.last_round;
    const logo = (/** @type {Shown} */ { face }) => this.table.columns(face).logo;
    return tokens.map((token) => {
      const prize = prizes.find(({ cell }) => logo(grid[cell]) === logo(token));
      return `${token.name}: ${prize ? `${prize.place}, +${prize.points}` : "no points"}`;
    });
  }

  results() {
    const { table } = this;
    if (!table.view.facts.last_round) return this.#frontRow();
    const rows = this.#earnings(table.payload).map((earned, seat) => [
      h("dt", null, table.name(seat)),
      h("dd", null, earned),
    ]);
    return h("div.last-round", null, h("h3", null, `Round ${lastRoundOf(table.payload)}`), h("dl", null, rows));
  }

  #frontRow() {
    const { table } = this;
    const grid = table.zone("grid").cards;
    if (!grid.every(({ up }) => up)) return null;
    const holder = (/** @type {number} */ cell) =>
      table.seatsFromMe.find(
        (seat) => table.zone(`p${seat}.token`).cards[0].name === table.columns(Number(grid[cell].face)).logo,
      );
    const [centre, left, right] = table.view.facts.prizes.map(({ cell }) => cell);
    const front = [left, centre, right].map((cell) => {
      const seat = holder(cell);
      const place = cell === centre ? "Centre" : "Aisle";
      return h(
        "div.placed",
        null,
        h("span.caption", null, place),
        table.picture(Number(grid[cell].face)),
        seat === undefined ? "Nobody's" : table.name(seat),
      );
    });
    return h("div.scene.front-row", { role: "group", "aria-label": "The front row" }, front);
  }

  /** @param {string} stage @param {(number | null)[]} faces @param {number[]} lit */
  #smallPit(stage, faces, lit = []) {
    const cells = faces.map((face, cell) => this.table.picture(face, { class: lit.includes(cell) ? "lit" : "" }));
    return pit(stage, SIDES.indexOf(stage) * 90, cells, null);
  }

  guide() {
    const { table } = this;
    const { faces } = table.cards;
    const fan = Math.max(
      0,
      faces.findIndex((face) => face.logo),
    );
    const token = faces.findIndex((face) => face.type === "token" && face.logo === faces[fan].logo);
    const only = (/** @type {number} */ at) => Array.from({ length: 9 }, (_, cell) => (cell === at ? fan : null));
    return [
      {
        title: "Your fans are a secret",
        text: "Your token matches one card in the crowd. Nobody else knows which you hold.",
        picture: [table.picture(token), icon("next"), table.picture(fan)],
      },
      {
        title: "Peek, then flip",
        text: "On your turn, peek at one face-down card. Then flip that one or any other, and do what it says.",
        picture: [table.picture(null, { children: this.#memory(1) }), icon("next"), table.picture(1)],
      },
      {
        title: "Front centre wins",
        text: "When all nine are face up, the fans in the middle of the front row win. If they are nobody's, the two beside them do.",
        picture: h("div.tiny", null, this.#smallPit("north", only(1), [1])),
      },
      {
        title: "The stage can move",
        text: "Some cards shove the crowd about, and some move the stage. The front row is always the one beside it.",
        picture: h("div.tiny", null, this.#smallPit("east", only(5), [5])),
      },
    ];
  }
}

/** @param {string} side @param {number} angle @param {Child} cells @param {Child} berths */
function pit(side, angle, cells, berths) {
  const props = {
    class: side,
    style: { "--angle": `${angle}deg` },
    role: "img",
    "aria-label": `The stage is to the ${side}`,
  };
  const stage = h("div.stage", props, h("i.speaker"), h("b", null, "Stage"), h("i.speaker"));
  return h("div.pit", null, stage, h("div.cells", { role: "group", "aria-label": "The crowd" }, cells), berths);
}
