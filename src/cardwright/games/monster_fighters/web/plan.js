// A purchase or battle being put together. Nothing is sent until it is confirmed, so it can be changed or dropped.

/** @typedef {{id: number, cost: number, worths: number[]}} QuestQuote */
/** @typedef {{id: number, move: string, power: number | null, edge: number, best: number, varies: boolean, worths: number[]}} FoeQuote */
/** The server's sums. Each list of worths matches `cards`.
 * @typedef {{cards: number[], battle: number[], quests: QuestQuote[], foes: FoeQuote[], unseen: [number, number]}} Quotes */

export class Plan {
  /** The cards to spend, in the order tapped, which is the order in which Vanguards run. @type {number[]} */
  chosen = [];

  /** @param {Quotes} quotes @param {number} target The quest or foe @param {number[] | undefined} sent Cards already spent, if the action is under way */
  constructor(quotes, target, sent) {
    this.quotes = quotes;
    this.target = target;
    this.isUnderWay = sent !== undefined;
    this.sent = sent ?? [];
  }

  get quest() {
    return this.quotes.quests.find(({ id }) => id === this.target);
  }

  get foe() {
    return this.quotes.foes.find(({ id }) => id === this.target);
  }

  /** The cost, or the foe's power if it is known. */
  get goal() {
    return this.quest?.cost ?? this.foe?.power ?? null;
  }

  get worth() {
    const worths = [...this.sent, ...this.chosen].map((card) => this.worthOf(card)).sort((a, b) => b - a);
    const counted = worths.slice(0, this.foe?.best || undefined);
    return Math.max(
      0,
      counted.reduce((sum, each) => sum + each, this.foe?.edge ?? 0),
    );
  }

  get isEnough() {
    return this.goal !== null && this.worth >= this.goal;
  }

  /** The cards that could still be added. */
  get spare() {
    return this.quotes.cards.filter((card) => !this.has(card));
  }

  /** @param {number} card */
  has(card) {
    return this.sent.includes(card) || this.chosen.includes(card);
  }

  /** @param {number} card */
  worthOf(card) {
    return (this.quest ?? this.foe)?.worths[this.quotes.cards.indexOf(card)] ?? 0;
  }

  /** @param {number} card */
  toggle(card) {
    if (this.chosen.includes(card)) this.chosen = this.chosen.filter((each) => each !== card);
    else if (!this.has(card)) this.chosen.push(card);
  }
}
