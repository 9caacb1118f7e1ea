// The hand: a tap picks a card, and a flick upwards lays it.
/** @import {Hand} from "./wire.js" */

import { h, redraw } from "./dom.js";
import { fan } from "./fan.js";
import { keep, recall } from "./memory.js";
import { picture } from "./parts.js";
import { flick, held, picks, toggle, withRuns } from "./picks.js";

/** In pixels: what is still a tap, and how far up a quick and a slow flick go. */
const REACH = { tap: 12, quick: 30, slow: 90 };
const QUICK_MS = 280;

let room = { width: 0, height: 0 };
/** @type {{card: string, from: PointerEvent, x: number, y: number, moved: boolean} | null} */
let drag = null;
/** A mouse clicks at the end of a drag too. */
let draggedAt = -Infinity;

const measure = new ResizeObserver((entries) => {
  const { width, height } = entries[entries.length - 1].contentRect;
  room = { width, height };
  redraw();
});

/** @param {Hand} hand */
const sortingIndex = (hand) => Number(recall(`sorting ${hand.game}`)) % hand.sortings.length || 0;

/** @param {Hand} hand */
export const sorting = (hand) => hand.sortings[sortingIndex(hand)];

/** @param {Hand} hand */
export function sortAnotherWay(hand) {
  keep(`sorting ${hand.game}`, String(sortingIndex(hand) + 1));
  redraw();
}

/** @param {Hand} hand @param {string} card */
function gestures(hand, card) {
  const isOurs = (/** @type {PointerEvent} */ event) => drag?.from.pointerId === event.pointerId;
  return {
    onclick: (/** @type {MouseEvent} */ event) => event.timeStamp - draggedAt > 50 && toggle(hand, card),
    onpointerdown(/** @type {PointerEvent} */ from) {
      drag = { card, from, x: 0, y: 0, moved: false };
      /** @type {Element} */ (from.currentTarget).setPointerCapture(from.pointerId);
    },
    onpointermove(/** @type {PointerEvent} */ event) {
      if (!drag || !isOurs(event)) return;
      Object.assign(drag, { x: event.x - drag.from.x, y: event.y - drag.from.y });
      drag.moved ||= Math.hypot(drag.x, drag.y) > REACH.tap;
      if (drag.moved) redraw();
    },
    onpointerup(/** @type {PointerEvent} */ event) {
      if (!drag || !isOurs(event)) return;
      const quick = event.timeStamp - drag.from.timeStamp < QUICK_MS;
      if (drag.moved) draggedAt = event.timeStamp;
      if (-drag.y > (quick ? REACH.quick : REACH.slow)) flick(hand, card);
      drag = null;
      redraw();
    },
    onpointercancel() {
      drag = null;
      redraw();
    },
  };
}

/** @param {Hand} hand */
export function cards(hand) {
  const props = {
    role: "group",
    "aria-label": hand.words.hand,
    mounted: (/** @type {Element} */ element) => {
      measure.disconnect();
      measure.observe(element);
    },
  };
  if (!room.width || !hand.cards.length) return h("div.cards", props);
  const { poses, width, compact, scrolls } = fan(sorting(hand).groups, room, hand.overlaps);
  const picked = withRuns(hand, picks.cards);
  const carried = !drag?.moved ? [] : picks.cards.includes(drag.card) ? picked : withRuns(hand, [drag.card]);
  const shapes = [...poses].map(([name, pose], order) => {
    const card = held(hand, name);
    const pulled = carried.includes(name) ? drag : null;
    const vars = {
      x: `${pose.x + (pulled?.x ?? 0)}px`,
      y: `${pose.y + (pulled?.y ?? 0)}px`,
      tilt: `${pose.tilt}deg`,
      order,
    };
    const state = {
      "data-card": name,
      "data-mark": card.mark || null,
      "data-hinted": card.hinted,
      "data-new": card.new,
      "data-motion": picks.flying.includes(name) ? "flying" : pulled && "carried",
      "aria-label": card.says,
      "aria-pressed": picked.includes(name),
    };
    return h(
      "button.card",
      { key: name, vars, ...state, ...gestures(hand, name) },
      picture(compact ? card.compact : card.picture),
    );
  });
  const marked = hand.cards.some((card) => card.mark);
  return h(
    "div.cards",
    { ...props, "data-scrolls": scrolls, "data-marked": marked, vars: { width: `${width}px` } },
    shapes,
  );
}
