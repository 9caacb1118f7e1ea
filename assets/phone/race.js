// A race of Rush: the rules, the minute, and how it went.
/** @import {Child} from "./dom.js" */
/** @import {Printed, RaceFinish, RaceRules, RaceRun, Readiness, Words} from "./wire.js" */

import { h } from "./dom.js";
import { hourglass } from "./hourglass.js";
import { menuButton } from "./menu.js";
import { button, focused, picture, portrait, sentence } from "./parts.js";
import { confetti } from "./results.js";
import { announce, changed, signal } from "./signals.js";
import { follow, gestures, playAlone, touch } from "./touch.js";

/** A card in the print of the deck. Without one, its back. @param {Printed | null} card */
function printed(card) {
  if (!card) return h("span.printed.back");
  const inks = { suit: `var(--${card.suit})`, field: `var(--${card.suit}_field)` };
  const pip = h("span.pip", {}, picture(card.symbol));
  return h(
    "span.printed",
    { key: card.face.says, "data-length": card.length, vars: inks },
    pip,
    sentence(card.face),
  );
}

/** Fetched before they are dealt, and kept. @param {string[]} pictures */
const atHand = (pictures) => h("div.unseen", { key: "pictures" }, pictures.map(picture));

/** @param {Readiness | null} ready */
const footer = (ready) =>
  ready && h("footer", {}, h("p", { role: "status" }, ready.awaited), button(ready.button));

/** @param {RaceRules | RaceFinish} screen @param {Words} words @param {string} note @param {(Child | Child[])[]} children */
function sheet(screen, words, note, ...children) {
  const won = "won" in screen && screen.won;
  return h(
    "main.results.race-sheet",
    { key: screen.title, "data-won": won },
    menuButton(words),
    confetti(won),
    h(
      "header",
      {},
      h("div.winners", {}, portrait(screen.you)),
      h("h1", focused, screen.title),
      note && h("p", {}, note),
    ),
    h("div.paper", {}, ...children),
    footer(screen.ready) || h("footer"),
  );
}

/** @param {RaceRules} screen @param {Words} words */
export function raceRules(screen, words) {
  const examples = screen.examples.map(({ title, parts, advice }) =>
    h(
      "section",
      {},
      h("h2", {}, title),
      h(
        "div.example",
        {},
        parts.map((part) => (typeof part === "string" ? h("b", {}, part) : printed(part))),
      ),
      h("p", {}, advice),
    ),
  );
  return sheet(
    screen,
    words,
    screen.note,
    examples,
    h("p.note", {}, screen.warning),
    atHand(screen.pictures),
  );
}

/** @param {RaceFinish} screen @param {Words} words */
export function raceFinish(screen, words) {
  if (changed("race won", screen.won) && screen.won) signal("won");
  const figures = screen.figures.map(([label, figure]) => h("p", {}, h("b", {}, String(figure)), label));
  return sheet(
    screen,
    words,
    screen.honour,
    h("div.figures", {}, figures),
    screen.lesson && h("h2", {}, screen.lesson),
    screen.sums.map((sum) => h("p.lesson", {}, sentence(sum))),
  );
}

/** @param {RaceRun} run */
function tell(run) {
  changed("race won", false);
  if (changed("race call", run.call) && !run.call) signal("turn");
  if (changed("race play", run.at) && run.last) signal(run.last.right ? "right" : "refused");
  announce("call", run.call);
  announce("outcome", run.last?.words.says ?? "");
  announce("target", run.make && run.target ? `${run.words.target} ${run.target.face.says}` : "");
}

/** @param {RaceRun} run */
function gauges(run) {
  return h(
    "header",
    {},
    hourglass(run.hourglass, run.at),
    h(
      "p.tally",
      {},
      h("span.unseen", {}, run.words.score),
      h("b", { key: run.score }, String(run.score)),
      h("span", {}, run.place),
    ),
    h("b.heat", { key: run.multiplier }, `×${run.multiplier}`),
  );
}

/** @param {RaceRun} run */
function middle(run) {
  const { last, target } = run;
  const props = {
    "data-target": true,
    onclick: () => playAlone(run),
    "aria-disabled": touch.picked === null,
  };
  return h(
    "div.arena",
    {},
    run.call
      ? h("h1.call", { key: run.call }, run.call)
      : h("button.goal", props, h("span.unseen", {}, run.words.target), printed(target)),
    last?.points &&
      h("b.points", { key: run.at, "data-right": last.right, "aria-hidden": true }, last.points),
    run.streak && h("p.streak", {}, run.streak),
  );
}

/** @param {RaceRun} run */
function caption(run) {
  const { last, answer } = run;
  const missed = answer.length > 0;
  const said = touch.picked !== null ? run.words.picked : last ? sentence(last.words) : run.words.prompt;
  return h("p.caption", { "data-missed": missed }, said);
}

/** @param {RaceRun} run */
export function raceRun(run) {
  follow(run);
  tell(run);
  const cards = run.cards.map((card, place) => {
    const state = {
      "data-place": place,
      "data-answer": run.answer.includes(place),
      "data-sent": touch.sent.includes(place),
      "aria-pressed": touch.picked === place,
      "aria-hidden": !card,
    };
    return h("button", { key: place, ...state, ...gestures(run, place) }, printed(card));
  });
  return h(
    "main.race",
    { "data-at": run.at, "data-open": Boolean(run.make), "data-heat": run.multiplier },
    gauges(run),
    middle(run),
    caption(run),
    h("div.six", {}, cards),
    atHand(run.pictures),
  );
}
