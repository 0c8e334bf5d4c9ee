// Describe a page with `h`, and `render` changes only what differs, so focus, scroll and transitions survive.

import { beforeChange } from "./presses.js";
import { markScrollers } from "./scrolling.js";

/**
 * @typedef {{tag: string, props: Props, children: (Sketch | string)[]}} Sketch
 * @typedef {Sketch | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 * @typedef {Record<string, any>} Props
 * @typedef {HTMLElement | SVGElement} Drawn
 */

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked", "selected"]);

/** @type {WeakMap<Node, Props>} */
const drawnWith = new WeakMap();

/**
 * Describe an element. Strings are always text, never markup.
 * `class` may be a list, `style` is an object, and `onclick` and the like are handlers. An element with a
 * `key` stays the same element wherever in the tree it is next drawn.
 * @param {string} name A tag and its classes, such as "div.hand.mine"
 * @param {Props | null} [props]
 * @param {Children} children
 * @returns {Sketch}
 */
export function h(name, props, ...children) {
  const [tag, ...classes] = name.split(".");
  const all = [...classes, props?.class].flat(2).filter(Boolean).join(" ");
  return { tag, props: { ...props, class: all || null }, children: flatten(children) };
}

/** @param {Children} children @returns {(Sketch | string)[]} */
function flatten(children) {
  return children.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return [String(child)];
    return child ? [child] : [];
  });
}

/** Make `root` hold `children`. @param {Element} root @param {Children} children */
export function render(root, ...children) {
  beforeChange();
  const focused = document.activeElement;
  patchChildren(root, flatten(children), keyed(root));
  markScrollers();
  if (focused instanceof HTMLElement && focused.isConnected && document.activeElement !== focused) {
    focused.focus({ preventScroll: true });
  }
}

/** The elements under `root` that have a key. @param {Element} root */
export function keyed(root) {
  const found = /** @type {NodeListOf<Drawn>} */ (root.querySelectorAll("[data-key]"));
  return new Map([...found].map((element) => [String(element.dataset.key), element]));
}

/** @param {Element} parent @param {(Sketch | string)[]} sketches @param {Map<string, Drawn>} kept */
function patchChildren(parent, sketches, kept) {
  const spare = [...parent.childNodes].filter((node) => drawnWith.get(node)?.key === undefined);
  const wanted = sketches.map((sketch) => {
    if (typeof sketch === "string")
      return patchText(
        take(spare, (node) => node instanceof Text),
        sketch,
      );
    const element = reuse(sketch, spare, kept) ?? create(sketch.tag, parent);
    patchChildren(element, sketch.children, kept);
    patchProps(element, sketch.props);
    return element;
  });
  const staying = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  wanted.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Sketch} sketch @param {ChildNode[]} spare @param {Map<string, Drawn>} kept */
function reuse({ tag, props }, spare, kept) {
  if (props.key !== undefined) {
    const element = kept.get(String(props.key));
    kept.delete(String(props.key));
    return element?.localName === tag ? element : undefined;
  }
  const kind = props.class?.split(" ")[0];
  const alike = (/** @type {Node} */ node) =>
    node instanceof Element && node.localName === tag && drawnWith.get(node)?.class?.split(" ")[0] === kind;
  return /** @type {Drawn | undefined} */ (take(spare, alike));
}

/** @param {ChildNode[]} nodes @param {(node: Node) => boolean} fits */
function take(nodes, fits) {
  const at = nodes.findIndex(fits);
  return at < 0 ? undefined : nodes.splice(at, 1)[0];
}

/** @param {string} tag @param {Element} parent @returns {Drawn} */
function create(tag, parent) {
  const drawing = tag === "svg" || parent.namespaceURI === SVG;
  return drawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {ChildNode | undefined} node @param {string} text */
function patchText(node, text) {
  if (!node) return new Text(text);
  if (node.nodeValue !== text) node.nodeValue = text;
  return node;
}

/** @param {Drawn} element @param {Props} props */
function patchProps(element, props) {
  const before = drawnWith.get(element) ?? {};
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "style") patchStyle(element, before.style ?? {}, value ?? {});
    else if (LIVE.has(name)) Reflect.get(element, name) === value || Reflect.set(element, name, value ?? "");
    else if (value === before[name]) continue;
    else if (name.startsWith("on")) Reflect.set(element, name, value ? listener(element, value) : null);
    else setAttribute(element, name === "key" ? "data-key" : name, value);
  }
  drawnWith.set(element, props);
}

/** What each button or form said when it began the work that it is still doing. @type {WeakMap<Drawn, string | null>} */
const busy = new WeakMap();

/** A click or a submission whose handler returns a promise isn't taken again until that settles.
 * @param {Drawn} element @param {(event: Event) => unknown} handler */
function listener(element, handler) {
  return (/** @type {Event} */ event) => {
    const once = event.type === "click" || event.type === "submit";
    const said = once ? element.textContent : null;
    if (once && busy.get(element) === said) return event.preventDefault();
    // The handler's result isn't returned, since false would cancel the event.
    const work = handler(event);
    if (!once || !(work instanceof Promise)) return;
    busy.set(element, said);
    work.finally(() => busy.get(element) === said && busy.delete(element));
  };
}

/** @param {Drawn} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  const worded = name.startsWith("aria-");
  if (value === null || value === undefined || (value === false && !worded)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !worded ? "" : String(value));
}

/** Styles go through the CSSOM, which the content security policy allows.
 * @param {Drawn} element @param {Props} before @param {Props} after */
function patchStyle(element, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    if (before[name] !== after[name]) element.style.setProperty(name, String(after[name] ?? ""));
  }
}

/** An element that the page's template is known to hold. @param {string} selector */
export function find(selector) {
  const element = document.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}.`);
  return element;
}

/** Load a stylesheet, once. @param {string | URL} url @returns {Promise<unknown>} */
export function loadStyles(url) {
  const href = String(url);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(link);
  return new Promise((resolve) => {
    link.onload = link.onerror = resolve;
  });
}
