// The History tab: every version, what differs between any two, and going back to one.

import { h } from "../lib/dom.js";
import { ignored } from "../lib/player.js";
import { capitalised } from "../lib/words.js";
import { button, difference, select, when } from "./fields.js";
import { Latest } from "./latest.js";

/** @import { Studio } from "./studio.js" */
/** @import { Version } from "./types.js" */
/** @typedef {{how: "added" | "removed" | "changed", subject: string, part: string, old: string, new: string}} Change */

const VERSIONS_A_PAGE = 100;
const [NOW, BEFORE] = [-1, -2];

export class HistoryTab {
  /** @type {Version[]} */
  #versions = [];
  #hasMore = false;
  #chosen = 0;
  /** The version that it is compared with, or NOW or BEFORE. */
  #against = BEFORE;
  /** @type {{changes: Change[], count: number} | undefined} */
  #compared;
  #listing = new Latest(() => this.#list().catch(ignored));
  #comparing = new Latest(() => this.#compare().catch(ignored));

  /** @param {Studio} studio */
  constructor(studio) {
    this.studio = studio;
    this.project = studio.project;
  }

  /** @param {string} number */
  shown(number) {
    [this.#chosen, this.#against] = [Number(number) || 0, number ? NOW : BEFORE];
    this.studio.redraw();
  }

  async #list(after = /** @type {Version[]} */ ([])) {
    /** @type {Version[]} */
    const more = await this.project.call(`/versions${after.length ? `?before=${after.at(-1)?.number}` : ""}`);
    [this.#versions, this.#hasMore] = [[...after, ...more], more.length === VERSIONS_A_PAGE];
    this.studio.redraw();
  }

  get #number() {
    return this.#chosen || this.project.saved.version;
  }

  /** The older and the newer of the two that are compared. */
  get #pair() {
    const before = this.#versions.find(({ number }) => number < this.#number)?.number ?? this.#number;
    const other = { [NOW]: this.project.saved.version, [BEFORE]: before }[this.#against] ?? this.#against;
    return [this.#number, other].sort((one, another) => one - another);
  }

  async #compare() {
    const [old, now] = this.#pair;
    this.#compared = undefined;
    this.#compared = await this.project.call(`/changes?old=${old}&new=${now}`);
    this.studio.redraw();
  }

  #restore() {
    return this.studio.attempt("", async () => {
      this.project.edit(await this.project.call(`/versions/${this.#number}`));
      await this.project.flush();
      this.shown("");
      this.studio.tell("Restored, as a new version. Nothing that came after it is lost.");
    });
  }

  draw() {
    const { version } = this.project.saved;
    this.#listing.follow(version, this.project.isOffline);
    this.#comparing.follow(this.#pair, this.project.isOffline);
    const item = (/** @type {Version} */ { number, saved, summary }) => {
      const onclick = () => {
        this.#chosen = number;
        this.studio.redraw();
        document.querySelector(".comparison")?.scrollIntoView({ block: "nearest" });
      };
      const props = { type: "button", onclick, "aria-current": number === this.#number && "true" };
      const isReported = this.project.runs.some((run) => run.version === number && run.kind === "report");
      const about = h("span.muted", null, when(saved), isReported && " · has a report");
      return h("li", null, h("button", props, h("strong", null, summary), about));
    };
    return h(
      "div.two-sides",
      null,
      h(
        "section.side.versions",
        { "aria-label": "Versions" },
        h("ul.picks", null, this.#versions.map(item)),
        this.#hasMore && button("Earlier versions", () => this.studio.attempt("", () => this.#list(this.#versions))),
      ),
      this.#comparison(),
    );
  }

  #comparison() {
    const [chosen, compared] = [this.#versions.find(({ number }) => number === this.#number), this.#compared];
    const isLatest = this.#number === this.project.saved.version;
    /** @type {[number, string][]} */
    const others = [
      [BEFORE, "The version before it"],
      [NOW, "The project as it is now"],
      ...this.#versions.map(
        ({ number, saved, summary }) => /** @type {[number, string]} */ ([number, `${when(saved)}: ${summary}`]),
      ),
    ];
    const compare = (/** @type {number} */ against) => {
      this.#against = against;
      this.studio.redraw();
    };
    const line = (/** @type {Change} */ { how, subject, part, old, new: now }) =>
      h(
        "li",
        null,
        h("span.chip", { class: { added: "good", removed: "bad", changed: "" }[how] }, capitalised(how)),
        h(
          "div",
          null,
          h("strong", null, subject),
          part && h("span.muted", null, ` · ${part}`),
          h("p", null, how === "changed" && (old || now) ? difference(old, now) : old || now),
        ),
      );
    const unlisted = compared ? compared.count - compared.changes.length : 0;
    return h(
      "section.result.comparison",
      null,
      h(
        "div.heading",
        null,
        h("h2", null, isLatest ? "The latest version" : chosen ? when(chosen.saved) : "An earlier version"),
        !isLatest && button("Restore this version", () => this.#restore(), { class: "primary" }),
      ),
      select("Compared with", others, this.#against, compare),
      compared &&
        (compared.count ? h("ul.changes", null, compared.changes.map(line)) : h("p.muted", null, "Nothing differs.")),
      unlisted > 0 && h("p.muted", null, `And ${unlisted} more changes.`),
    );
  }
}
