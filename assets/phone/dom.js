// A screen describes itself whole, and only what differs is changed, so that focus and a finger keep their place.

import { stretches } from "./direction.js";

/**
 * @typedef {Record<string, any>} Props Attributes; also `key`, `vars` for CSS, `mounted`, and listeners as `onclick`.
 * @typedef {{tag: string, props: Props, children: (Shape | string)[]}} Shape
 * @typedef {Shape | string | false | null | undefined} Child
 */

/** @type {WeakMap<Node, Shape>} */
const shapes = new WeakMap();

/** @param {string} tag With its classes, as in "p.note". @param {Props} props @param {(Child | Child[])[]} children @returns {Shape} */
export function h(tag, props = {}, ...children) {
  return { tag, props, children: children.flat().map((child) => isolated(child || "")) };
}

/** Text with each right-to-left name in an element of its own. @param {Shape | string} child @returns {Shape | string} */
function isolated(child) {
  if (typeof child !== "string") return child;
  const parts = stretches(child);
  if (parts.length === 1) return parts[0];
  const set = (/** @type {string} */ dir, /** @type {(Shape | string)[]} */ children) => ({
    tag: "bdi",
    props: { dir },
    children,
  });
  if (parts.length === 3 && !parts[0] && !parts[2]) return set("rtl", [parts[1]]);
  return set(
    "ltr",
    parts.map((part, index) => (index % 2 ? set("rtl", [part]) : part)),
  );
}

/** @param {Element} parent @param {(Shape | string)[]} children */
export function patch(parent, children) {
  const spare = new Set(parent.childNodes);
  const nodes = children.map((child) => {
    const node = [...spare].find((each) => isSame(each, child));
    if (node) spare.delete(node);
    return node ?? (typeof child === "string" ? new Text() : create(child));
  });
  for (const node of spare) node.remove();
  children.forEach((child, index) => {
    const node = nodes[index];
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/** @param {Node} node @param {Shape | string} child */
function isSame(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const shape = shapes.get(node);
  return shape?.tag === child.tag && shape.props.key === child.props.key;
}

/** @param {Shape} shape */
function create(shape) {
  const [tag, ...classes] = shape.tag.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  return element;
}

/** @param {HTMLElement} element @param {Shape} shape */
function update(element, shape) {
  const before = shapes.get(element)?.props;
  const { props } = shape;
  shapes.set(element, shape);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (value === before?.[name] || name === "key" || name === "mounted") continue;
    if (name === "vars") {
      for (const each of Object.keys({ ...before?.vars, ...value }))
        element.style.setProperty(`--${each}`, value?.[each] ?? "");
    } else if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (value === null || value === undefined || (value === false && !name.startsWith("aria-")))
      element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  patch(element, shape.children);
  if (!before) props.mounted?.(element);
}

let draw = () => {};
let due = false;

/** @param {() => void} whole Draws the whole page. */
export function drawWith(whole) {
  draw = whole;
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}
