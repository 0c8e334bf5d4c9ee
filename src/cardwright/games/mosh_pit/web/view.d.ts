// What the narrator adds to a view.

import type { Effect } from "/static/table/types.js";

export type Side = "north" | "east" | "south" | "west";
export type Shown = { face: number; name: string };
export type Prize = { cell: number; points: number; place: string };
export type Round = { stage: Side; prizes: Prize[]; grid: Shown[]; tokens: Shown[] };

export type Game = {
  facts: {
    effect: Effect | null;
    stage: Side;
    /** The cells that score, best first. */
    prizes: Prize[];
    round: number;
    /** The points that win a match. Null in a single round. */
    target: number | null;
    last_round: Round | null;
  };
  card: { up: boolean; seen_by: number[] };
};
