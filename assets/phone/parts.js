// What all screens are made of.
/** @import {Child, Props, Shape} from "./dom.js" */
/** @import {Button, Person, Sentence, Span} from "./wire.js" */

import { h } from "./dom.js";
import { link, send } from "./link.js";

/** @param {string} name */
export function icon(name) {
  return h("span.icon", {
    vars: { sign: `url("${link.page?.frame.icons.replace("*", name)}?${link.returns}")` },
  });
}

/** @param {string} src */
export const picture = (src) => h("img", { src, alt: "", draggable: "false", onerror: fetchAgain });

/** A card that was on its way when the connection dropped would stay blank. @param {Event} event */
function fetchAgain({ target }) {
  const image = /** @type {HTMLImageElement} */ (target);
  setTimeout(() => image.isConnected && image.setAttribute("src", image.getAttribute("src") ?? ""), 1000);
}

/** It sends its `ask`, unless `press` is given. With neither it is grey.
 * @param {Button} of @param {(() => void) | null} [press] @param {Child} [face] In place of its label. */
export function button(of, press, face) {
  const { ask } = of;
  const onclick = press ?? (ask && (() => send(ask)));
  const props = {
    key: of.name,
    type: "button",
    "data-button": of.name,
    "data-look": of.look,
    "aria-label": face ? of.label : null,
    "aria-pressed": of.pressed,
    // Unlike `disabled`, it leaves a screen reader's focus where it is.
    "aria-disabled": !onclick,
    onclick,
  };
  return h("button.button", props, face ?? [of.icon && icon(of.icon), h("span", {}, of.label)]);
}

/** A square button that shows only its icon. @param {Button} of @param {(() => void) | null} [press] */
export function tool(of, press) {
  return { ...button(of, press, icon(of.icon ?? "")), tag: "button.button.tool" };
}

/** @param {Person} person */
export function portrait({ name, portrait }) {
  const initial = name.match(/.\p{M}*/u)?.[0];
  return h("span.portrait", { "aria-hidden": true }, portrait ? picture(portrait) : initial);
}

/** @param {string | Span} part @returns {Shape | string} */
function span(part) {
  if (typeof part === "string") return part;
  if (part.picture) return picture(part.picture);
  return h(`span.${part.kind}`, { vars: { tint: part.ink && `var(--${part.ink})` } }, part.parts?.map(span));
}

/** @param {Sentence} of */
export function sentence(of) {
  return h(
    "span.sentence",
    {},
    h("span", { "aria-hidden": true }, of.parts.map(span)),
    h("span.unseen", {}, of.says),
  );
}

/** Props that move a screen reader to what has just opened. @type {Props} */
export const focused = {
  tabindex: -1,
  mounted: (/** @type {HTMLElement} */ element) => element.focus({ preventScroll: true }),
};

/** Over everything else. A tap beside it closes it, if it can be closed.
 * @param {string} name @param {string} label @param {(() => void) | null} close @param {(Child | Child[])[]} children */
export function dialog(name, label, close, ...children) {
  const props = {
    onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && close?.(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close?.(),
  };
  const described = {
    role: "dialog",
    "aria-modal": true,
    "aria-label": label,
    "data-sheet": name,
    ...focused,
  };
  return h("div.veil", { key: name, ...props }, h(`div.dialog.${name}`, described, ...children));
}
