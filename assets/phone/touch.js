// The fingers in a race: two cards are a pair, and one is played by a flick or by a tap on the target.
/** @import {RaceRun} from "./wire.js" */

import { redraw } from "./dom.js";
import { link, send } from "./link.js";

const FLICK_PIXELS = 36;
/** A card that is touched again so soon has been touched once. That goes for the click after a tap too. */
const DOUBLED_MS = 350;

export const touch = {
  /** @type {number | null} */
  picked: null,
  /** The places of a play that the table has yet to answer. @type {number[]} */
  sent: [],
};

let at = "";
/** By place, when it was last touched. @type {number[]} */
const touched = [];
/** By finger, where it came down. Two thumbs at once make no click. @type {Map<number, number>} */
const fingers = new Map();

/** @param {RaceRun} run */
export function follow(run) {
  if (run.at !== at || !run.make) touch.picked = null;
  if (run.at !== at || !link.unanswered.length) touch.sent = [];
  at = run.at;
}

/** @param {RaceRun} run @param {number[]} places */
function play({ make }, places) {
  if (!make || touch.sent.length) return;
  Object.assign(touch, { picked: null, sent: places });
  send({ ...make, places });
}

/** @param {RaceRun} run */
export function playAlone(run) {
  if (touch.picked !== null) play(run, [touch.picked]);
}

/** @param {RaceRun} run @param {number} place @param {Event} event @param {boolean} flicked */
function choose(run, place, { timeStamp }, flicked) {
  const doubled = timeStamp - (touched[place] ?? -Infinity) < DOUBLED_MS;
  touched[place] = timeStamp;
  if ((doubled && !(flicked && touch.picked === place)) || !run.make || touch.sent.length) return;
  if (touch.picked !== null && touch.picked !== place) play(run, [touch.picked, place]);
  else if (flicked) play(run, [place]);
  else touch.picked = touch.picked === place ? null : place;
  redraw();
}

/** @param {RaceRun} run @param {number} place */
export function gestures(run, place) {
  return {
    // Keys and screen readers only click.
    onclick: (/** @type {MouseEvent} */ event) => choose(run, place, event, false),
    onpointerdown(/** @type {PointerEvent} */ event) {
      fingers.set(event.pointerId, event.y);
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    },
    onpointerup(/** @type {PointerEvent} */ event) {
      const from = fingers.get(event.pointerId);
      fingers.delete(event.pointerId);
      if (from !== undefined) choose(run, place, event, from - event.y > FLICK_PIXELS);
    },
  };
}
