/**
 * @typedef {Record<string, string>} Cells
 * @typedef {{id: string, cells: Cells}} Card
 * @typedef {"set" | "expansion" | "rulebook" | "print"} Kind
 * @typedef {{layout: string, size: string, landscape: boolean, back: string, font: string, title_font: string,
 *   copies: string, places: Record<string, string>}} Look
 * @typedef {{format: number, title: string, kind: Kind, game: string, columns: string[], cards: Card[], rules: string,
 *   files: Record<string, string>, look: Look, draft: boolean}} Doc
 *
 * @typedef {{message: string, mend: string, card: string, column: string, line: number}} Problem
 * @typedef {[words: string, letters: number]} Completion
 * @typedef {{name: string, aliases: string[], choices: string[], is_list: boolean, prose: boolean, min: number | null,
 *   max: number | null}} Column
 * @typedef {{name: string, title: string, players: number[], default_players: number, brings_decks: boolean,
 *   options: import("../table/types.js").GameOption[]}} Game
 * @typedef {{version: number, verdict: string, playable: boolean, draft_would_play: boolean, problems: Problem[],
 *   notes: Problem[], columns: Column[], meanings: Record<string, string>, places: Record<string, string>,
 *   has_own_layout: boolean, own: string[], usual: Record<string, string[]>, blank: Cells,
 *   blanks: Record<string, Cells>, replacing: string[], game: Game | null}} Check
 *
 * @typedef {{id: string, kind: "report" | "tuning", state: "waiting" | "running" | "stopping", played: number,
 *   games: number}} Progress
 * @typedef {{value: number, low: number, high: number}} Estimate
 * @typedef {Estimate & {name: string}} Effect
 * @typedef {{column: string, old: string, new: string}} Edit
 * @typedef {{name: string, edits: Edit[], even: boolean, in_doubt?: boolean, verdict: string}} Tuned
 * @typedef {{id: string, kind: "report" | "tuning", version: number, started: number, stopped?: boolean,
 *   problem?: string, games?: number, focus?: string[], cards?: Effect[], ordinary_games?: number,
 *   turns?: number | null, first_wins?: number | null,
 *   tuned?: Tuned[]}} Run
 * @typedef {{version: number, run: Progress | null, last_run: string | null, disk_problem: string, locked: string}} News
 * @typedef {{number: number, saved: number, summary: string}} Version
 *
 * @typedef {{games: Record<string, string>, rulebooks: Record<string, string>, layouts: string[], sizes: string[],
 *   places: string[]}} Choices What the server has to offer.
 * @typedef {{draw: () => import("../lib/dom.js").Child, shown?: (place: string) => void}} Tab
 */

export {};
