// The coach's sheet, with its sums and its number line.
/** @import {Pin, Scale, Sheet, Span, Words} from "./wire.js" */

import { h } from "./dom.js";
import { button, icon, sentence, tool } from "./parts.js";
import { dismiss } from "./picks.js";

/** As shares of the line's width: the widest letter of a label, and the space between two labels. */
const LETTER = 0.04;
const SPACE = 0.05;

/** Roughly, in letters. @param {string | Span} part @returns {number} */
function letters(part) {
  if (typeof part === "string") return part.length + Number(/[%‰]/.test(part));
  const inner = part.parts?.map(letters) ?? [3];
  return part.kind === "stack" ? Math.max(...inner) : inner.reduce((sum, each) => sum + each);
}

/** Pushes labels apart, and keeps their order. @param {number[]} places @param {number[]} widths */
function spread(places, widths) {
  const moved = [...places];
  for (let pass = 0; pass < 30; pass++) {
    for (let at = 1; at < moved.length; at++) {
      const overlap = Math.max(0, (widths[at - 1] + widths[at]) / 2 + SPACE - moved[at] + moved[at - 1]);
      moved[at - 1] = Math.max(0, moved[at - 1] - overlap / 2);
      moved[at] = Math.min(1, moved[at] + overlap / 2);
    }
  }
  return moved;
}

/** Equal values stand on one another. The type shrinks until all labels fit side by side.
 * @param {string} name @param {number[]} places @param {Pin[]} pins */
function side(name, places, pins) {
  const equals = places.map((place) => pins.filter(({ at }) => at === place));
  const lengths = equals.map((equal) => Math.max(...equal.flatMap((pin) => pin.label.parts.map(letters))));
  const gaps = lengths.slice(1).map((length, at) => (length + lengths[at]) / 2);
  const letter = Math.min(LETTER, (1 - SPACE * gaps.length) / gaps.reduce((sum, gap) => sum + gap, 0));
  const widths = lengths.map((length) => letter * length);
  const labels = spread(places, widths).map((label, index) => {
    const values = equals[index].map((pin) => h("span", { "data-role": pin.role }, sentence(pin.label)));
    return h("div.pinned", { vars: { at: places[index], label } }, h("div", {}, values));
  });
  return h(`div.${name}`, { vars: { letter } }, labels);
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
