// The table of Vri Åtter: the stock, the pile and the wheel, and the sheet on which a pair is made.
/** @import {Child} from "./dom.js" */
/** @import {Hand, Pairing, Pile, Segment} from "./wire.js" */

import { h } from "./dom.js";
import { send } from "./link.js";
import { button, dialog, picture, sentence, tool } from "./parts.js";
import { change, fly, held, picks, putBack } from "./picks.js";

/** @param {Pile} pile @param {(segment: Segment) => Child} face */
function wheel(pile, face) {
  const step = 360 / pile.wheel.length;
  const inks = pile.wheel.map(({ suit }, at) => `var(--${suit}_field) ${at * step}deg ${(at + 1) * step}deg`);
  const vars = {
    inks: `conic-gradient(from ${-step / 2}deg, ${inks.join()})`,
    turned: `${-step * pile.wheel.findIndex(({ suit }) => suit === pile.suit)}deg`,
    badge: pile.wheel.length > 4 ? "21%" : "27%",
  };
  const badges = pile.wheel.map((segment, at) =>
    h("span.spoke", { vars: { angle: `${at * step}deg` } }, face(segment)),
  );
  return h("div.wheel", { vars }, h("div.disc", {}, badges), h("span.hub", { "aria-hidden": true }, "8"));
}

/** @param {Pile} pile @param {string} stock */
export function pile(pile, stock) {
  const cards = pile.cards.map((src) => h("span.laid", { key: src }, picture(src)));
  return h(
    "div.middle",
    {},
    h(
      "figure.stock",
      { onclick: () => pile.draw && send(pile.draw) },
      picture(pile.back),
      h("figcaption", {}, stock),
    ),
    h("div.pile", { role: "img", "aria-label": pile.says, "data-top": pile.top }, cards),
    h(
      "figure.suit",
      {},
      wheel(pile, ({ symbol }) => h("span.badge", {}, picture(symbol))),
      h("figcaption", {}, pile.follow),
    ),
  );
}

/** @param {Hand} hand @param {Pile} pile */
export function twist(hand, pile) {
  const choice = (/** @type {Segment} */ { suit, symbol, says }) => {
    const onclick = () => fly(hand, pile.twists[picks.twisting][suit]);
    return h("button.badge", { "data-button": `suit.${suit}`, "aria-label": says, onclick }, picture(symbol));
  };
  const cancel = button({ name: "cancel", label: hand.words.cancel }, putBack);
  const peek = hand.sortings[0].groups.flat().filter((card) => card !== picks.twisting);
  const kept = h(
    "div.kept",
    { "aria-hidden": true },
    peek.map((card) => picture(held(hand, card).compact)),
  );
  return dialog("twist", pile.choose, putBack, h("h2", {}, pile.choose), wheel(pile, choice), kept, cancel);
}

/** @param {Hand} hand @param {Pairing} pairing */
export function pair(hand, pairing) {
  const [first, second] = picks.cards.map((name) => {
    const { compact, says } = held(hand, name);
    const state = { "aria-label": `${pairing.on_top}: ${says}`, "aria-pressed": picks.top === name };
    const props = { key: name, "data-button": `top.${name}`, onclick: () => change({ top: name }), ...state };
    return h("button.half", props, picture(compact), h("span", {}, pairing.on_top));
  });
  const stated = pairing.signs.length > 0;
  const slot = stated ? (pairing.signs.find(({ sign }) => sign === picks.sign)?.shown ?? "?") : "&";
  const signs = pairing.signs.map(({ sign, shown, says }) =>
    button(
      { name: `sign.${sign}`, label: says, pressed: sign === picks.sign },
      () => change({ sign }),
      h("b", {}, shown),
    ),
  );
  const turnRound = () => change({ cards: [...picks.cards].reverse() });
  const swap = () => change({ top: picks.cards.find((card) => card !== picks.top) });
  return h(
    "section.sheet.paper.pair",
    { key: "pair", "data-sheet": "pair", "aria-label": pairing.title },
    h("h2", {}, pairing.title),
    h(
      "div.equation",
      {},
      first,
      h("b.slot", { "data-stated": stated }, slot),
      second,
      sentence(pairing.makes),
    ),
    h(
      "div.choices",
      {},
      stated
        ? [...signs, tool({ name: "order", label: pairing.turn_round, icon: "swap" }, turnRound)]
        : button({ name: "swap", label: pairing.swap, icon: "swap" }, swap),
    ),
  );
}
