// The shapes that the server sends (docs/http.md), and those that layouts hand to the table.

/** @import { Child, Props } from "../lib/dom.js" */

/** What one game adds to a view: its `facts`, and the fields of a `card`. Each game's `web/view.d.ts` narrows this.
 * @typedef {{facts: Record<string, any>, card: Record<string, any>}} AnyGame */

/** @template {AnyGame} [G=AnyGame]
 * @typedef {{id: number, face?: number, name?: string, depth?: number, counters?: Record<string, number>}
 *   & Partial<G["card"]>} CardView */

/** @template {AnyGame} [G=AnyGame]
 * @typedef {{name: string, owner: number | null, pile: boolean, count: number, cards: CardView<G>[]}} ZoneView */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} View
 * @property {number} version
 * @property {string} game
 * @property {number} players
 * @property {number | null} seat
 * @property {number} turn
 * @property {number} turns
 * @property {number[]} to_act
 * @property {string} prompt
 * @property {boolean} over
 * @property {boolean} unfinished
 * @property {string} ending
 * @property {number[]} winners
 * @property {number[]} [resigned] Only in the last view of a game from which someone resigned.
 * @property {number[]} scores
 * @property {Record<string, ZoneView<G>>} zones
 * @property {G["facts"]} facts
 */

/** The card whose text is waiting for a choice, and what it has picked so far.
 * @typedef {{id: number, face: number, name: string, picks: number[]}} Effect */

/** `warning` says why a move that can't be taken back is plainly wasted.
 * @typedef {{move: string, label: string, cards: number[], spot: string, outcome: string, warning: string}} Offer */

/**
 * @typedef {object} GameEvent
 * @property {number} n
 * @property {string} kind
 * @property {string} text
 * @property {string} template
 * @property {number | null} seat
 * @property {number | null} to
 * @property {CardView[]} cards
 * @property {number} amount
 * @property {string} word
 */

/**
 * @typedef {object} Sitter
 * @property {string | null} name
 * @property {string | null} bot
 * @property {boolean} connected
 * @property {boolean} stand_in
 * @property {boolean} resigned
 * @property {number | null} [resigned_after] The number of the last event before they did.
 * @property {boolean} [awaited]
 * @property {boolean} [built]
 * @property {string | null} [deck]
 */

/**
 * @typedef {object} TableInfo
 * @property {string} id
 * @property {string | null} code
 * @property {string} game
 * @property {string} title
 * @property {string} rules The address of its rules page
 * @property {Record<string, string | number | boolean>} options
 * @property {"lobby" | "playing" | "over" | "stopped" | "read-only"} status
 * @property {string} why
 * @property {number | null} seat
 * @property {boolean} cooperative
 * @property {boolean} brings_decks
 * @property {boolean} [sealed]
 * @property {boolean} [building]
 * @property {"" | "lesson" | "ladder" | "trial"} [occasion]
 * @property {boolean} [playtest]
 * @property {string} [project] The one whose card is being tried
 * @property {string[]} decks
 * @property {Sitter[]} seats
 * @property {number} spectators
 * @property {boolean} can_take_back
 * @property {string} [why_no_take_back]
 * @property {number | null} [host]
 * @property {string} [score_name]
 * @property {string | null} rematch
 * @property {number | null} [rematch_by]
 * @property {string | null} [follows]
 * @property {string} faces
 */

/**
 * @template {AnyGame} [G=AnyGame]
 * @typedef {object} Payload
 * @property {number} step
 * @property {boolean} over
 * @property {View<G>} view Null in the lobby, which no layout sees.
 * @property {string[]} moves
 * @property {Offer[]} offers
 * @property {Record<string, string>} reasons
 * @property {GameEvent[]} events
 * @property {TableInfo} table
 * @property {any} [race]
 * @property {Lesson} [lesson]
 * @property {Timer} [timer]
 * @property {SeatRequest[]} [requests]
 */

/** @typedef {{steps: number, step: {number: number, title: string, text: string, task: string} | null, ending: string}} Lesson */
/** @typedef {{seconds: number, paused_by: number | null, running: boolean, left_ms: Record<string, number>,
 *   ran_out: {seat: number, after: number}[]}} Timer */
/** @typedef {{id: string, seat: number, deciders: number[]}} SeatRequest */

/**
 * @typedef {object} GameOption
 * @property {string} name
 * @property {string | number | boolean} default
 * @property {string} about
 * @property {string[]} words
 * @property {number | null} min
 * @property {number | null} max
 * @property {[string, string] | null} only_if
 * @property {string} alone
 * @property {boolean} is_seat
 */

/**
 * @typedef {object} GameInfo
 * @property {string} name
 * @property {string} title
 * @property {"own" | "boxed" | "more"} shelf
 * @property {string} blurb
 * @property {string} credit
 * @property {number[]} players
 * @property {number} default_players
 * @property {number | null} min_age
 * @property {number | null} minutes
 * @property {GameOption[]} options
 * @property {string[]} bots
 * @property {boolean} races
 * @property {boolean} has_lesson
 * @property {boolean} has_ladder
 * @property {boolean} brings_decks
 * @property {Record<string, string[]>} decks
 * @property {string} faces
 * @property {number} face_count
 * @property {string} [cards] The id of its set, if not the usual one
 * @property {string} [tables] Where its tables are opened, if it is a project
 */

/** A card's id or a spot's name. @typedef {number | string} Tap */

/** `at` is "top" or "bottom", and "left", "right" or neither.
 * @typedef {{text: Child, at?: string, colour?: string}} Badge */

/**
 * @typedef {object} Look
 * @property {number} [turn] Degrees clockwise.
 * @property {boolean} [down] Show the back, though the face is known.
 * @property {(Badge | false | null | undefined)[]} [badges]
 * @property {string} [label] What a screen reader says after the card's name.
 * @property {string | false | (string | false | null | undefined)[]} [class]
 * @property {Props} [style]
 * @property {Child} [children]
 * @property {boolean} [inert] Leave taps to whatever the card lies in.
 */

/** @template {AnyGame} [G=AnyGame] @typedef {Look | ((card: CardView<G>) => Look)} Looks */
/** @typedef {{label: string, act: () => unknown, note?: string, primary?: boolean, disabled?: boolean, hinted?: boolean}} Button */
/** @typedef {{title: string, text: string, picture: Child}} GuideStep */

export {};
