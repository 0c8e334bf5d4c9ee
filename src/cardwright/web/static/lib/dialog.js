import { h, render } from "./dom.js";
import { icon } from "./icons.js";
import { beforeChange } from "./presses.js";

/** @import { Child } from "./dom.js" */

/** A modal dialog, which removes itself when it closes. */
export class Dialog {
  element = document.createElement("dialog");

  /**
   * @param {string} title
   * @param {(dialog: Dialog) => Child} draw
   * @param {{class?: string, sticky?: boolean}} [options] Only its own buttons close a `sticky` dialog.
   */
  constructor(title, draw, options = {}) {
    this.title = title;
    this.draw = draw;
    this.sticky = options.sticky ?? false;
    const { element } = this;
    element.className = options.class ?? "";
    /** Resolves with the answer given to `close`, or "". @type {Promise<string>} */
    this.closed = new Promise((resolve) => {
      element.onclose = () => {
        // Browsers let a second Escape through whatever `cancel` says.
        if (this.sticky) return element.showModal();
        element.remove();
        resolve(element.returnValue);
      };
    });
    element.addEventListener("cancel", (event) => this.sticky && event.preventDefault());
    element.addEventListener("click", (event) => this.#isOutside(event) && !this.sticky && this.close());
    this.redraw();
    document.body.append(element);
    element.showModal();
    // A button that takes the focus at the foot of a long dialog would scroll its title away.
    element.scrollTop = 0;
    // There is no way back from such a dialog, so a stray Enter must not find its button.
    if (this.sticky) Object.assign(element, { tabIndex: -1 }).focus();
  }

  redraw() {
    const close = h(
      "button.close",
      { type: "button", "aria-label": "Close", onclick: () => this.close() },
      icon("close"),
    );
    this.element.ariaLabel = this.title;
    render(this.element, h("header", null, h("h2", null, this.title), !this.sticky && close), this.draw(this));
  }

  close(answer = "") {
    beforeChange();
    this.sticky = false;
    this.element.close(answer);
  }

  /** @param {MouseEvent} event */
  #isOutside({ target, clientX: x, clientY: y }) {
    const box = this.element.getBoundingClientRect();
    return target === this.element && (x < box.left || x > box.right || y < box.top || y > box.bottom);
  }
}

/** Ask before doing something that can't be undone. The default answer is no.
 * @param {string} title @param {string} text @param {string} yes @param {AbortSignal} [moot] Withdraws the question */
export async function confirmed(title, text, yes, moot) {
  const draw = (/** @type {Dialog} */ self) => [
    h("p", null, text),
    h(
      "div.row",
      null,
      h("button.button.danger", { onclick: () => self.close("yes") }, yes),
      h("button.button.primary", { autofocus: true, onclick: () => self.close() }, "Cancel"),
    ),
  ];
  const dialog = new Dialog(title, draw, { class: "question" });
  moot?.addEventListener("abort", () => dialog.close());
  return (await dialog.closed) === "yes" && !moot?.aborted;
}
