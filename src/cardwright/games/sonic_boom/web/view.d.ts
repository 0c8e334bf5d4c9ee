// What the narrator adds to a view.

import type { Effect } from "/static/table/types.js";

export type Game = {
  facts: {
    effect: Effect | null;
    [health: `p${number}.health`]: number;
    starting_health: number;
    retreating: boolean;
  };
  /** A planet has only `owner`, and a card off the field at most `attack` and `defense`. */
  card: {
    owner: number;
    controller: number;
    stance: "passive" | "attack" | "shield";
    ready: boolean;
    attack: number;
    defense: number;
    strength: number;
    cant_attack: boolean;
    attacked: boolean;
  };
};
