// The coach's sheet, with its sums and its number line.
/** @import {Pin, Scale, Sheet, Words} from "./wire.js" */

import { h } from "./dom.js";
import { button, icon, sentence, tool } from "./parts.js";
import { dismiss } from "./picks.js";

/** The width of a label, as a share of the line's. */
const LABEL = 0.21;

/** Moves labels apart, and keeps their order. @param {number[]} places */
function spread(places) {
  const gap = Math.min(LABEL, 1 / (places.length - 1));
  const moved = [...places];
  for (let at = 1; at < moved.length; at++) moved[at] = Math.max(moved[at], moved[at - 1] + gap);
  for (let at = moved.length - 1; at >= 0; at--)
    moved[at] = Math.min(moved[at], (moved[at + 1] ?? 1 + gap) - gap);
  return moved;
}

/** Equal values stand on one another. @param {string} name @param {number[]} places @param {Pin[]} pins */
function side(name, places, pins) {
  const labels = spread(places).map((label, index) => {
    const equal = pins.filter(({ at }) => at === places[index]);
    const values = equal.map((pin) => h("span", { "data-role": pin.role }, sentence(pin.label)));
    return h("div.pinned", { vars: { at: places[index], label } }, h("div", {}, values));
  });
  return h(`div.${name}`, {}, labels);
}

/** Labels take turns above and below the line. @param {Scale} of */
function scale({ end, parts, pins, legend }) {
  const places = [...new Set(pins.map(({ at }) => at))];
  const [above, below] = [0, 1].map((turn) =>
    places.filter((_, index) => (places.length > 3 ? index % 2 === turn : !turn)),
  );
  const dots = pins.map(({ role, at }) => h("span.pin", { "data-role": role, vars: { at } }));
  return h(
    "div.scale",
    { "aria-hidden": true, vars: { parts } },
    side("above", above, pins),
    h("div.line", {}, h("span.zero", {}, "0"), dots, h("span.end", {}, sentence(end))),
    side("below", below, pins),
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
