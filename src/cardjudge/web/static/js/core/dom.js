// Views are functions from state to elements. After each event they run again, and the page is patched to
// match, which keeps focus and scrolling. Strings only ever become text nodes.

import { bookmark } from "./focus.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Children} Child */
/** @typedef {Child[]} Children */
/** @typedef {Record<string, any>} Props */

/** @type {WeakMap<Node, Props>} */
const liveProps = new WeakMap();
/** @type {Set<() => void>} */
const painters = new Set();
/** @type {(() => void)[]} */
const afterwards = [];
let isDue = false;

/**
 * An element. `selector` is a tag with classes, `key` tells siblings apart, and `vars` sets CSS variables.
 * @param {string} selector @param {Props | null} [props] @param {Child[]} children
 */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes, props ?? {}, children);
}

/** @param {string} selector @param {Props | null} [props] @param {Child[]} children */
export function svg(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, props ?? {}, children);
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element @param {string[]} classes @param {Props} props @param {Child[]} children
 */
function fill(element, classes, { class: more, vars, key, ...props }, children) {
  const names = [...classes, ...[more].flat()].filter(Boolean).join(" ");
  if (names) element.setAttribute("class", names);
  if (key !== undefined) element.dataset.key = key;
  for (const [name, value] of Object.entries(vars ?? {})) element.style.setProperty(`--${name}`, value);
  /** @type {Props} */
  const live = {};
  for (const [name, value] of Object.entries(props)) {
    if (name.startsWith("on")) live[name] = value && redrawing(value);
    else if (name === "value" || name === "checked") live[name] = value;
    else if (name.startsWith("aria-") && value != null) element.setAttribute(name, String(value));
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...nodes(children));
  liveProps.set(element, live);
  return Object.assign(element, live);
}

/** @param {(event: Event) => unknown} handler */
function redrawing(handler) {
  return (/** @type {Event} */ event) => {
    handler(event);
    redraw();
  };
}

/** @param {Child} child @returns {Node[]} */
function nodes(child) {
  if (Array.isArray(child)) return child.flatMap(nodes);
  if (child instanceof Node) return [child];
  return child == null || child === false || child === "" ? [] : [document.createTextNode(String(child))];
}

/** Make the children of `parent` match `wanted`. @param {Element} parent @param {Child} wanted */
export function patch(parent, wanted) {
  const fresh = nodes(wanted);
  const spare = [...parent.childNodes];
  const kept = fresh.map((node) => {
    const at = spare.findIndex((old) => identity(old) === identity(node));
    return at < 0 ? node : update(spare.splice(at, 1)[0], node);
  });
  for (const old of spare) old.remove();
  kept.forEach((node, at) => {
    if (parent.childNodes[at] !== node) parent.insertBefore(node, parent.childNodes[at] ?? null);
  });
}

/** @param {Node} node */
function identity(node) {
  if (!(node instanceof Element)) return "";
  return `${node.nodeName} ${node.getAttribute("data-key") ?? node.classList[0]}`;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof HTMLElement || old instanceof SVGElement) || !(fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return old;
  }
  for (const { name } of [...old.attributes]) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name === "open" || old.getAttribute(name) === value) continue;
    if (name === "style") old.style.cssText = value;
    else old.setAttribute(name, value);
  }
  patch(old, [...fresh.childNodes]);
  const live = liveProps.get(fresh) ?? {};
  const isTyping = old === document.activeElement && old.matches("input, textarea");
  for (const name of Object.keys({ ...liveProps.get(old), ...live })) {
    const wanted = live[name] ?? null;
    if (!(name === "value" && isTyping) && Reflect.get(old, name) !== wanted) Reflect.set(old, name, wanted);
  }
  liveProps.set(old, live);
  return old;
}

/** Keep `parent` showing `view`, until the returned function is called. @param {Element} parent @param {() => Child} view */
export function mount(parent, view) {
  const paint = () => patch(parent, view());
  painters.add(paint);
  paint();
  return () => painters.delete(paint);
}

/** @param {() => void} [then] runs once the page shows the present state */
export function redraw(then) {
  if (then) afterwards.push(then);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    const keepFocus = bookmark();
    for (const paint of painters) paint();
    keepFocus();
    for (const action of afterwards.splice(0)) action();
  });
}

/** @param {string} selector */
export function focusOn(selector) {
  redraw(() => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus());
}

/** What the field of an input event holds. @param {Event} event */
export function typed(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}
