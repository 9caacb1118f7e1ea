// The cards that have been picked, in or out of turn, and their way to the table.
/** @import {Ask, Hand, Held} from "./wire.js" */

import { redraw } from "./dom.js";
import { link, send } from "./link.js";
import { changed } from "./signals.js";

export const picks = {
  /** One card, or a pair in the order of its sum. @type {string[]} */
  cards: [],
  /** Of a pair. */
  top: "",
  sign: "",
  /** The eight for which the wheel is open. */
  twisting: "",
  /** Sent, and not yet answered. @type {string[]} */
  flying: [],
  /** The sheets and refusals that have been put away in this position, by their words. @type {Set<string>} */
  dismissed: new Set(),
};

/** @param {Partial<typeof picks>} changes */
export function change(changes) {
  Object.assign(picks, changes);
  redraw();
}

export const putBack = () => change({ cards: [], sign: "", twisting: "" });

/** @param {string} words */
export function dismiss(words) {
  picks.dismissed.add(words);
  redraw();
}

/** @param {Hand} hand */
export const pileOf = ({ table }) => (table.type === "Pile" ? table : null);

/** @param {Hand} hand @param {string} card */
export const held = (hand, card) => /** @type {Held} */ (hand.cards.find((each) => each.card === card));

/** Forgets what the latest page has outdated. @param {Hand} hand */
export function follow(hand) {
  const dealt = changed("deal", `${hand.game} ${hand.results ? "" : hand.round}`);
  picks.cards = picks.cards.filter((card) => !dealt && held(hand, card));
  if (!link.unanswered.length) picks.flying = [];
  if (!pileOf(hand)?.twists[picks.twisting]) picks.twisting = "";
  if (changed("position", hand.at)) picks.dismissed.clear();
}

/** @param {Hand} hand @param {string} card */
export function toggle(hand, card) {
  const pile = pileOf(hand);
  const others = picks.cards.filter((each) => each !== card);
  const cards =
    others.length < picks.cards.length ? others : [...(pile?.pairing ? others.slice(0, 1) : []), card];
  if (hand.refusal) dismiss(hand.refusal.says);
  for (const sheet of pile?.coach ?? []) if (cards.length > 1 || !sheet.is_hint) dismiss(sheet.says);
  change({ cards, top: card, sign: "" });
}

/** All that goes along with these. @param {Hand} hand @param {string[]} cards */
export const withRuns = (hand, cards) => cards.flatMap((card) => held(hand, card)?.run ?? []);

/** What lays the picks, or null while they cannot be laid. @param {Hand} hand @returns {(() => void) | null} */
export function layer(hand) {
  const [first, second] = picks.cards;
  const pile = pileOf(hand);
  const lay = first && held(hand, first).lay;
  if (!lay) return null;
  if (!second) return pile?.twists[first] ? () => change({ twisting: first }) : () => fly(hand, lay);
  if (!pile?.pairing || (pile.pairing.signs.length && !picks.sign)) return null;
  const moves = [(picks.top === first ? [second, first] : [first, second]).join(pile.pairing.joiner)];
  const pair = {
    ...lay,
    action: { ...lay.action, moves, sign: picks.sign, left: picks.sign ? first : null },
  };
  return () => fly(hand, pair);
}

/** The table answers before a card could fly off, so a copy does. @param {string} card @param {number} order */
function toss(card, order) {
  const face = document.querySelector(`[data-card="${card}"] img`);
  if (!(face instanceof HTMLImageElement) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { left, top, bottom } = face.getBoundingClientRect();
  const copy = Object.assign(new Image(face.width, face.height), {
    src: face.src,
    alt: "",
    className: "tossed",
  });
  Object.assign(copy.style, { left: `${left}px`, top: `${top}px` });
  document.body.append(copy);
  const away = `translate(${(innerWidth / 2 - left) / 2}px, ${-bottom - 40}px) rotate(25deg) scale(0.7)`;
  copy.animate(
    { transform: ["none", away] },
    { duration: 320, delay: order * 50, easing: "ease-in" },
  ).onfinish = () => copy.remove();
}

/** A stated sum stays, so that another sign can be tried. @param {Hand} hand @param {Ask} ask */
export function fly(hand, ask) {
  send(ask);
  withRuns(hand, picks.cards).forEach(toss);
  picks.dismissed.clear();
  change({
    flying: withRuns(hand, picks.cards),
    cards: picks.sign ? picks.cards : [],
    sign: "",
    twisting: "",
  });
}

/** Out of turn it only picks. @param {Hand} hand @param {string} card */
export function flick(hand, card) {
  if (!picks.cards.includes(card)) change({ cards: [card], sign: "" });
  layer(hand)?.();
}
