// What the narrator adds to a view.

export type Game = {
  facts: {
    passing: "left" | "across" | "right" | null;
    hearts_broken: boolean;
    /** The cards just passed to the viewer. */
    received?: number[];
  };
  card: {
    /** The seat that played it to the trick. */
    by: number;
  };
};
