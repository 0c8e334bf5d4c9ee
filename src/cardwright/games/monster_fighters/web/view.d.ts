// What the narrator adds to a view.

import type { Effect } from "/static/table/types.js";

export type QuestQuote = { id: number; cost: number; worths: number[] };
/** `power` is null for a monster that the viewer hasn't seen. `worth` is the viewer's, in a battle under way. */
export type FoeQuote = {
  id: number;
  move: string;
  power: number | null;
  worth?: number;
  edge: number;
  worths: number[];
};

/** One seat's prices and powers. Each list of worths matches `cards`. */
export type Quotes = {
  seat: number;
  cards: number[];
  battle: number[];
  quests: QuestQuote[];
  foes: FoeQuote[];
  unseen: [least: number, most: number];
};

export type Game = {
  facts: {
    effect: Effect | null;
    step: "draft" | "keep" | "action" | "buy" | "battle" | "other";
    actions: number;
    spots: number;
    slots: number;
    covered: number[];
    /** The cards kept, paid or committed so far. */
    chosen?: number[];
    buying?: number;
    paid?: number;
    quotes?: Quotes;
    /** Co-op only. */
    boss_power?: number;
    /** Versus only. */
    monsters_to_win?: number;
    [level: `p${number}.level`]: number;
    [token: `p${number}.token`]: boolean;
    [inBattle: `p${number}.worth`]: number;
    [inBuying: `p${number}.buying_worth`]: number;
    [edge: `p${number}.edge`]: number;
    [included: `p${number}.included`]: string | null;
    [bossPower: `p${number}.boss_power`]: number;
  };
  card: {
    /** On the quest board, from 1. */
    spot: number;
    covered: boolean;
    /** On the monster track, from 1. */
    slot: number;
    revealed: boolean;
    /** On a field. */
    worth: number;
    buying_worth: number;
    used: true;
    just_bought: true;
  };
};
