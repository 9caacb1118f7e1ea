// The screens before the cards: the code, the name, and the wait.
/** @import {Child, Props} from "./dom.js" */
/** @import {Farewell, Naming, Waiting, Words} from "./wire.js" */

import { h } from "./dom.js";
import { join, link, send } from "./link.js";
import { menuButton, primer } from "./menu.js";
import { focused, portrait } from "./parts.js";

/** @param {string} name @param {Child} corner @param {(Child | Child[])[]} children */
function lid(name, corner, ...children) {
  const logo = h(
    "p.logo",
    { lang: "en" },
    h("b", {}, "Elevens"),
    " ",
    h("span", {}, h("i", {}, "&"), " Eights"),
  );
  return h("main.lid", { key: name }, corner, logo, h("div.paper", {}, ...children));
}

/** Browsers differ: one drops a line break, and another keeps a tab. @param {ClipboardEvent} event */
function pasteOnOneLine(event) {
  const pasted = event.clipboardData?.getData("text") ?? "";
  const spaced = pasted.replace(/\r\n|\s/g, " ");
  // Unlike setting the value, this keeps the field's limit and its undo.
  if (spaced !== pasted && document.execCommand("insertText", false, spaced)) event.preventDefault();
}

/** @param {string} label @param {Props} field @param {string} submit @param {string} complaint @param {(typed: string) => void} enter */
function form(label, field, submit, complaint, enter) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    enter(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get(field.name)));
  };
  const typing = {
    id: "field",
    autocomplete: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    onpaste: pasteOnOneLine,
  };
  return h(
    "form",
    { onsubmit },
    h("label", { for: "field" }, label),
    h("input", { ...typing, ...field }),
    h("button.button", { "data-button": "join", "data-look": "primary" }, submit),
    h("p.complaint", { role: "alert" }, complaint),
  );
}

/** @param {string} code @param {Words} words */
export function door(code, words) {
  const field = { name: "code", value: code, maxlength: 8, autocapitalize: "characters", required: true };
  return lid(
    "door",
    null,
    form(words.code, field, words.join, words[link.refusal], (typed) => void join(typed)),
  );
}

/** @param {Words} words */
export const searching = (words) => lid("searching", null, h("p.note", { role: "status" }, words.lost));

/** A class's names, of which one is picked. @param {Naming} screen @param {Words} words */
function register(screen, words) {
  // Chrome knows no nynorsk.
  const { compare } = new Intl.Collator([document.documentElement.lang, "nb"]);
  const ordered = [...screen.choices].sort((one, other) => compare(one.name, other.name));
  const slips = ordered.map(({ name, claim }) =>
    h(
      "button.button",
      { key: name, "data-person": name, "aria-disabled": !claim, onclick: () => claim && send(claim) },
      name,
    ),
  );
  return lid(
    "register",
    menuButton(words),
    h("h1", focused, screen.title),
    h("div.register", {}, slips),
    h("p.complaint", { role: "alert" }, screen.complaint),
  );
}

/** @param {Naming} screen @param {Words} words */
export function naming(screen, words) {
  if (!screen.field) return register(screen, words);
  const field = { name: "name", maxlength: screen.longest, autocapitalize: "words", dir: "auto" };
  const choices = screen.choices.map((person) =>
    h(
      "button.person",
      { key: person.name, "data-person": person.name, onclick: () => person.claim && send(person.claim) },
      portrait(person),
      h("span.name", {}, person.name),
    ),
  );
  return lid(
    "naming",
    menuButton(words),
    h("h1", focused, screen.title),
    choices.length > 0 && h("div.people", {}, choices),
    form(screen.field, field, screen.submit, screen.complaint, (name) => send({ type: "Introduce", name })),
  );
}

/** @param {Waiting} screen @param {Words} words */
export function waiting(screen, words) {
  const company = screen.company.map((person) =>
    h("li.person", { key: person.name }, portrait(person), h("span.name", {}, person.name)),
  );
  return lid(
    "waiting",
    menuButton(words),
    h("div.you", {}, portrait(screen.you)),
    h("h1", focused, screen.title),
    h("p.note", {}, screen.note),
    h("div.tip", {}, h("span.flicked", { "aria-hidden": true }, h("i", {}, "11")), h("p", {}, screen.tip)),
    company.length > 0 && h("ul.people", {}, company),
    primer(words),
  );
}

/** @param {Farewell} screen */
export function farewell({ you, title, note }) {
  return lid(
    "farewell",
    null,
    h("div.you", {}, portrait(you)),
    h("h1", focused, title),
    h("p.note", {}, note),
  );
}
