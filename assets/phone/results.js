// The end of a round or a match.
/** @import {Results, Score, Words} from "./wire.js" */

import { h } from "./dom.js";
import { menuButton } from "./menu.js";
import { button, focused, icon, portrait } from "./parts.js";

const CONFETTI = 24;

/** @param {Score} score */
function line(score) {
  return h(
    "tr",
    { "data-you": score.you, "data-place": score.place },
    h(
      "th",
      { scope: "row" },
      h(
        "div",
        {},
        h("span.medal", {}, String(score.place)),
        portrait(score),
        h("span.name", {}, score.name),
        score.ready && icon("check"),
      ),
    ),
    score.figures.map((figure) => h("td", {}, String(figure))),
  );
}

/** @param {boolean} won */
export function confetti(won) {
  const scraps = Array.from({ length: won ? CONFETTI : 0 }, (_, n) =>
    h("i", { vars: { n, scatter: ((n * 7) % 11) / 11 } }),
  );
  return h("div.confetti", { "aria-hidden": true }, scraps);
}

/** @param {Results} of @param {string} round @param {Words} words */
export function results(of, round, words) {
  const headings = h(
    "tr",
    {},
    h("td", {}, round),
    of.headings.map((each) => h("th", { scope: "col" }, each)),
  );
  return h(
    "main.results",
    { "data-results": of.over ? "match" : "round", "data-won": of.won },
    menuButton(words),
    confetti(of.won),
    h(
      "header",
      {},
      h("div.winners", {}, of.scores.filter(({ place }) => place === 1).map(portrait)),
      h("h1", focused, of.title),
      of.note && h("p", {}, of.note),
    ),
    h("div.paper", {}, h("table", {}, h("thead", {}, headings), h("tbody", {}, of.scores.map(line)))),
    h("footer", {}, h("p", { role: "status" }, of.awaited), button(of.ready)),
  );
}
