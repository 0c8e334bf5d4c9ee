/**
 * @typedef {{cell: string, card: string, message: string, suggestion: string}} Fault
 * @typedef {{name: string, text: string, plays_as: string, reads_as: string, count: number, blank: boolean}} Card
 * @typedef {import("../table/types.js").GameOption} Option
 * @typedef {{name: string, players: number[], default_players: number, options: Option[]}} Game
 * @typedef {{address: string, game: Game | null, verdict: string, printable: boolean, playable: boolean,
 *   draft_would_play: boolean, faults: Fault[], notes: string[], cards: Card[],
 *   tabs: {name: string, read: boolean}[], has_hidden_rows: boolean, layouts: string[], sizes: string[]}} CardSet
 * @typedef {{tabs: string[], hiddenRows: boolean}} Parts With no tabs, the server chooses.
 * @typedef {{running: boolean, played: number, games: number, problem: string}} Progress
 */

export {};
