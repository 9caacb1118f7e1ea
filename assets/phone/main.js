// Shows the latest page, with the module that its screen names.
/** @import {Shape} from "./dom.js" */
/** @import {Page, Words} from "./wire.js" */

import { drawWith, h, patch } from "./dom.js";
import { hand } from "./hand.js";
import { link, listen } from "./link.js";
import { door, farewell, naming, searching, waiting } from "./lobby.js";
import { menu } from "./menu.js";
import { dialog, icon } from "./parts.js";
import { raceFinish, raceRules, raceRun } from "./race.js";

/** @type {Record<string, (screen: any, words: Words) => Shape>} */
const SCREENS = {
  Naming: naming,
  Waiting: waiting,
  Farewell: farewell,
  Hand: hand,
  RaceRules: raceRules,
  RaceRun: raceRun,
  RaceFinish: raceFinish,
};
/** A second tap so soon and so near is a slip, and would land on whatever the first has put there. */
const DOUBLED = { milliseconds: 300, pixels: 24 };
/** One request that fails is no news. */
const FAILURES_UNTOLD = 1;

const code = location.pathname.slice(1).toUpperCase();
const root = /** @type {HTMLElement} */ (document.getElementById("page"));
const theme = Object.assign(document.createElement("link"), { rel: "stylesheet" });
/** By language. @type {Record<string, Words> | undefined} */
let doorway;
/** @type {MouseEvent | undefined} */
let lastTap;

/** @param {MouseEvent} tap */
function dropIfDoubled(tap) {
  // Keys click too, and have no place.
  if (!tap.detail) return;
  const soon = lastTap && tap.timeStamp - lastTap.timeStamp < DOUBLED.milliseconds;
  if (lastTap && soon && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLED.pixels) {
    tap.stopPropagation();
    tap.preventDefault();
  } else lastTap = tap;
}

/** Chrome would go on flinging unseen after a flick, and take the next tap for its end.
 * @param {TouchEvent} move */
function flingNothing(move) {
  const card = /** @type {Element} */ (move.target).closest("button");
  if (card && move.cancelable && getComputedStyle(card).touchAction === "none") move.preventDefault();
}

/** @param {string[]} known */
function browsersLanguage(known) {
  const wishes = navigator.languages.map((wish) => wish.slice(0, 2).replace("no", "nb"));
  return wishes.find((wish) => known.includes(wish)) ?? known[0];
}

/** @param {string} name @param {Shape} sign @param {string} title @param {string} advice */
function notice(name, sign, title, advice) {
  return dialog(
    name,
    title,
    null,
    h("div.paper.notice", {}, sign, h("h2", {}, title), h("p.note", {}, advice)),
  );
}

/** @param {Page} page @param {Words} words */
function cover(page, words) {
  if (page.screen.type === "Farewell") return null;
  if (link.failures > FAILURES_UNTOLD) return notice("lost", h("span.spinner"), words.lost, words.lostAdvice);
  const paused =
    page.paused &&
    page.screen.at &&
    !page.screen.results &&
    notice("paused", icon("pause"), words.paused, words.pausedAdvice);
  return menu(page.frame, words) || paused;
}

function draw() {
  if (!doorway) return;
  const { page } = link;
  const language = page?.language ?? browsersLanguage(Object.keys(doorway));
  const words = doorway[language];
  document.documentElement.lang = language;
  document.body.dataset.screen = page?.screen.type ?? (link.outside ? "Door" : "Searching");
  document.body.dataset.game = page?.screen.game ?? "";
  document.body.dataset.link = link.failures ? "lost" : link.unanswered.length ? "busy" : "idle";
  if (!page) return patch(root, [link.outside ? door(code, words) : searching(words)]);
  const look = `${page.frame.theme}?${link.returns}`;
  if (theme.getAttribute("href") !== look) {
    theme.href = look;
    document.head.append(theme);
  }
  const over = cover(page, words);
  patch(root, [
    h("div.screen", { inert: Boolean(over) }, SCREENS[page.screen.type](page.screen, words)),
    over || "",
  ]);
}

function fetchWords() {
  fetch("/files/doorway.json")
    .then((response) => response.json())
    .then((words) => (doorway = words))
    .then(draw, () => setTimeout(fetchWords, 1000));
}

addEventListener("click", dropIfDoubled, true);
addEventListener("touchmove", flingNothing, { passive: false });
drawWith(draw);
fetchWords();
void listen(code);
