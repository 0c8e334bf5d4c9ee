// What the narrator adds to a view.

export type Game = {
  facts: {
    phase: "flip" | "window" | "give";
    /** The stack that the last card went on, from 1. */
    last: number;
    to_give: number;
  };
  card: Record<never, never>;
};
