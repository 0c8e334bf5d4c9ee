// Sparks lies as any game would. It adds a picture guide.

import Generic from "/static/layouts/generic.js";

export default class Sparks extends Generic {
  guide() {
    const cards = (...names) => names.map((name) => this.table.picture(name));
    return [
      { title: "Spells act once", text: "Play one card a turn. A spell is then discarded.", picture: cards("Zap", "Mend") },
      { title: "Allies stay", text: "An ally keeps working until it leaves play.", picture: cards("Ember", "Nurse") },
    ];
  }
}
