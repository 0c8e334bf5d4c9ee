// The big monster, the signs that stand in for words, and the picture guide.

import { h } from "/static/lib/dom.js";
import { seatColour } from "/static/table/pieces.js";

/** @import { Table } from "/static/table/table.js" */
/** @import { GuideStep } from "/static/table/types.js" */

const SIGNS = {
  yes: "M4 13l5 6L20 5",
  no: "M5 5l14 14M19 5L5 19",
  down: "M12 3v17M5 13l7 8 7-8",
  onto: "M3 12h17M13 5l8 7-8 7",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9a4 4 0 010 6M18.5 6a8 8 0 010 12",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  timer: "M12 22a8 8 0 100-16 8 8 0 000 16M12 10v4l3 2M9 2h6M12 2v4",
  hand: "M8 13V5a1.5 1.5 0 013 0v6V3.5a1.5 1.5 0 013 0V11V5a1.5 1.5 0 013 0v7V8a1.5 1.5 0 013 0v7c0 4-2 7-6.5 7S6 18 3.5 13.5C3 12 5 11 6 12.5z",
};

/** @param {keyof typeof SIGNS} name */
export function sign(name) {
  return h("svg.icon.sign", { class: name, viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: SIGNS[name] }));
}

/** The squashy one. Its colour is `--skin`. @param {"calm" | "watching" | "glad" | "dizzy"} mood */
export function bigMonster(mood) {
  const eye = (/** @type {number} */ x) => {
    if (mood === "glad") return h("path.line", { d: `M${x - 15} 92q15 -24 30 0` });
    if (mood === "dizzy") return h("path.line", { d: `M${x - 12} 74l24 24m0 -24l-24 24` });
    const y = mood === "watching" ? 78 : 88;
    return [
      h("circle.white", { cx: x, cy: 86, r: mood === "watching" ? 23 : 20 }),
      h("circle.ink", { cx: x, cy: y, r: 9 }),
      h("circle.glint", { cx: x + 4, cy: y - 4, r: 3.5 }),
    ];
  };
  const mouths = {
    calm: [h("path.line", { d: "M74 124q26 20 52 0" }), h("path.white", { d: "M104 134l6 13 7-17z" })],
    watching: h("ellipse.ink", { cx: 100, cy: 132, rx: 11, ry: 12 }),
    glad: [
      h("path.ink", { d: "M66 114h68c0 50-68 50-68 0z" }),
      h("path.blush", { d: "M83 145q17 -20 34 0q-17 9 -34 0z" }),
    ],
    dizzy: h("path.line", { d: "M68 134q8 -12 16 0t16 0t16 0t16 0" }),
  };
  return h(
    "svg.big-monster",
    { viewBox: "0 0 200 180", "aria-hidden": true },
    h("path.horn", { d: "M46 52Q28 34 36 8Q48 28 72 34zM154 52Q172 34 164 8Q152 28 128 34z" }),
    h("path.skin", {
      d: "M100 26C160 26 178 74 180 116C202 122 200 146 180 146C178 176 150 178 134 170Q100 180 66 170C50 178 22 176 20 146C0 146 -2 122 20 116C22 74 40 26 100 26z",
    }),
    h("path.shine", { d: "M44 66Q54 46 76 40" }),
    [46, 154].map((x) => h("ellipse.blush", { cx: x, cy: 120, rx: 12, ry: 8 })),
    [73, 127].map(eye),
    mouths[mood],
  );
}

const MOST_BACKS = 30;

/** A seat's cards as a row of backs, to the same scale as everyone's. @param {Table} table @param {number} seat */
export function cardsLeft(table, seat) {
  const held = table.seatsFromMe.map((each) => table.zone(`p${each}.hand`).count);
  const most = Math.max(Math.ceil(table.cards.faces.length / held.length), ...held);
  const scale = Math.min(1, MOST_BACKS / most);
  const backs = Array.from({ length: Math.ceil(table.zone(`p${seat}.hand`).count * scale) }, () => h("i"));
  return h("div.cards-left", { "aria-hidden": true, style: { "--most": Math.ceil(most * scale) } }, backs);
}

/** Each picture is a sum: these cards, then that.
 * @param {Table} table @param {number[]} pads The seats that have a pad at this screen @returns {GuideStep[]} */
export function guideSteps(table, pads) {
  const cards = (/** @type {string[]} */ ...names) =>
    h(
      "div.cards",
      null,
      names.map((name) => table.picture(name)),
    );
  const backs = (/** @type {number} */ count) =>
    h(
      "div.backs",
      null,
      Array.from({ length: count }, () => table.picture(null)),
    );
  const slap = (/** @type {"yes" | "no" | ""} */ mark, seat = pads[0]) =>
    h(
      "div.slap",
      seat === undefined ? null : { class: "on-pad", style: seatColour(seat) },
      bigMonster(mark === "no" ? "dizzy" : "glad"),
      sign("hand"),
      mark && sign(mark),
    );
  const rival = h("span.avatar", { style: { "--seat": "var(--seat-1)" } }, "☺");
  const away = (/** @type {number} */ count) => h("div.then", null, slap("yes"), backs(count), sign("onto"), rival);
  const sum = (/** @type {import("/static/lib/dom.js").Children} */ ...parts) => h("div.mash-sum", null, parts);
  const ownPads = pads.map((seat) => h("div", null, slap("", seat), table.name(seat)));
  const howToMash = {
    title: "Mash your own monster",
    text: "Everyone has a monster in their own colour, at the edge of the screen. Touch yours to mash.",
    picture: sum(h("div.own-pads", null, ownPads)),
  };
  return [
    ...(pads.length ? [howToMash] : []),
    {
      title: "Flip a card",
      text: "On your turn, tap a glowing stack. The first player with no cards left wins.",
      picture: sum(
        h("div.then", null, table.picture(null), sign("onto"), h("div.slot.lit", null, table.picture("Yellow Chomp"))),
      ),
    },
    {
      title: "Same colour? Mash!",
      text: "Be first, and give one stack away. A rainbow monster is every colour.",
      picture: sum(cards("Red Flap", "Red Gloop", "Multi Stilts"), away(1)),
    },
    {
      title: "Same background? Mash!",
      text: "That gives one stack away too.",
      picture: sum(cards("Red Flap", "Blue Gloop", "Green Stilts"), away(1)),
    },
    {
      title: "Same monster? Mash!",
      text: "Now you give away all three stacks.",
      picture: sum(cards("Red Pinch", "Yellow Pinch", "Blue Pinch"), away(3)),
    },
    {
      title: "Nothing the same? Don't!",
      text: "Mash by mistake, and you pick up every stack.",
      picture: sum(
        cards("Red Flap", "Yellow Gloop", "Blue Stilts"),
        h("div.then", null, slap("no"), backs(3), sign("down")),
      ),
    },
  ];
}
