// The coach's sheet, with its sums and its number line.
/** @import {Scale, Sheet, Words} from "./wire.js" */

import { h } from "./dom.js";
import { button, icon, sentence, tool } from "./parts.js";
import { dismiss } from "./picks.js";

/** The width of a label, as a share of the line's. */
const LABEL = 0.17;

/** A label that would run into another stands a level higher. @param {Scale} of */
function scale({ end, parts, pins, legend }) {
  /** The last place that is taken, by level. @type {number[]} */
  const taken = [];
  const shapes = pins.map(({ role, at, label }) => {
    const free = taken.findIndex((place) => at - place >= LABEL);
    const level = free < 0 ? taken.length : free;
    taken[level] = at;
    return h("span.pin", { "data-role": role, vars: { at, level } }, sentence(label));
  });
  return h(
    "div.scale",
    { "aria-hidden": true, vars: { parts, levels: taken.length } },
    h("div.line", {}, shapes),
    h("div.ends", {}, h("span", {}, "0"), sentence(end)),
    h(
      "div.legend",
      {},
      Object.entries(legend).map(([role, words]) => h("span", { "data-role": role }, words)),
    ),
  );
}

/** @param {Sheet} sheet @param {Words} words */
export function coach(sheet, words) {
  const close = tool({ name: "close", label: words.close, icon: "cross" }, () => dismiss(sheet.says));
  return h(
    "section.sheet.paper.coach",
    { key: "coach", "data-sheet": "coach", "aria-label": sheet.title },
    h(
      "header",
      {},
      icon("hint"),
      h("h2", {}, sheet.title),
      sheet.onward && button({ ...sheet.onward, icon: "" }),
      close,
    ),
    h("div.sums", {}, sheet.sums.map(sentence)),
    sheet.words.map((each) => h("p", {}, sentence(each))),
    sheet.scale && scale(sheet.scale),
  );
}
