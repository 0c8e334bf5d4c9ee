import { h } from "./dom.js";

/** What an enlarged card says, and what the game takes that to mean. Words that say nothing new are left out.
 * @param {{text?: string | null, plays_as?: string | null, reads_as?: string | null}} card */
export function meaning({ text, plays_as, reads_as }) {
  const differs = reads_as && bare(reads_as) !== bare(plays_as || text || "");
  const lines = [
    ["Printed", plays_as && text?.replace(/<\/?[bi]>/g, "")],
    ["Plays as", plays_as],
    ["Reads as", differs && reads_as],
  ].filter(([, words]) => words);
  const parts = lines.flatMap(([label, words]) => [h("dt", null, label), h("dd", null, words)]);
  return parts.length > 0 && h("dl.meaning", null, parts);
}

/** @param {string} words */
function bare(words) {
  return words.toLowerCase().replace(/[\s.,-]+(?!\d)/g, "");
}
