/**
 * `<cw-card face="URL" back="URL">`: a card with two sides, which turns over when `face` comes or goes.
 * Its width is `--card`, it lies at the angle `--turn`, and its children float above it, upright.
 */
export class CardElement extends HTMLElement {
  static observedAttributes = ["face", "back"];

  #sides = { face: side("face"), back: side("back") };

  constructor() {
    super();
    const body = document.createElement("div");
    body.part.add("body");
    body.append(this.#sides.back, this.#sides.face);
    this.attachShadow({ mode: "open" }).append(body, document.createElement("slot"));
  }

  /** @param {"face" | "back"} name @param {string | null} _before @param {string | null} url */
  attributeChangedCallback(name, _before, url) {
    const image = this.#sides[name];
    if (url) image.src = url;
    // A face stays while it turns away, and no longer: the next player at this screen may not know it.
    else setTimeout(() => this.hasAttribute(name) || image.removeAttribute("src"), 300);
  }

  /** Resolves when the side that shows can be painted. */
  async ready() {
    await this.#sides[this.hasAttribute("face") ? "face" : "back"].decode().catch(() => {});
  }
}

/** @param {string} name */
function side(name) {
  const image = Object.assign(new Image(), { alt: "", draggable: false });
  image.part.add("side", name);
  return image;
}

customElements.define("cw-card", CardElement);
