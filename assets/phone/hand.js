// The screen of a seat: the table above, and the cards and buttons under the thumb.
/** @import {Shape} from "./dom.js" */
/** @import {Ask, Button, Choices, Hand, Player, Words} from "./wire.js" */

import { cards, sortAnotherWay, sorting } from "./cards.js";
import { coach } from "./coach.js";
import { h, redraw } from "./dom.js";
import { hourglass } from "./hourglass.js";
import { link, send } from "./link.js";
import { menuButton } from "./menu.js";
import { button, portrait, sentence, tool } from "./parts.js";
import { dismiss, follow, held, layer, picks, pileOf, putBack, withRuns } from "./picks.js";
import { pair, pile, twist } from "./pile.js";
import { results } from "./results.js";
import { rows } from "./rows.js";
import { announce, changed, signal } from "./signals.js";

/** Shown for a moment above the buttons, when one has been pressed that changes little else. */
let toast = { count: 0, words: "" };
/** The round in which the offer of a computer's seat was turned down. */
let declined = "";
/** The last one sent. Unlike a move, it does not outdate a refusal. @type {Ask | undefined} */
let glassToggle;

/** @param {Player} of */
function player(of) {
  return h(
    "li.player",
    { "data-in-turn": of.in_turn, "data-you": of.you },
    portrait(of),
    h(
      "span.facts",
      { "aria-hidden": true },
      h("span.name", {}, of.name),
      h("b.count", { key: of.count }, String(of.count)),
    ),
    h("span.unseen", {}, of.says),
  );
}

/** @param {Hand} hand */
function shownRefusal({ refusal }) {
  const awaited = link.unanswered.some(({ ask }) => ask !== glassToggle);
  return refusal && !picks.dismissed.has(refusal.says) && !awaited ? refusal : null;
}

/** @param {Hand} hand */
const shownCoach = (hand) =>
  picks.flying.length ? null : pileOf(hand)?.coach.find(({ says }) => !picks.dismissed.has(says));

/** @param {Hand} hand */
function tell(hand) {
  const refusal = shownRefusal(hand)?.says ?? "";
  if (changed("turn", hand.your_turn) && hand.your_turn) signal("turn");
  if (changed("refusal", refusal) && refusal) signal("refused");
  if (changed("won", hand.results?.won) && hand.results?.won) signal("won");
  announce("news", hand.news[hand.news.length - 1]?.says ?? "");
  announce("turn", hand.your_turn ? hand.turn : "");
  announce("prompt", hand.prompt?.says ?? "");
  announce("refusal", refusal);
  announce("coach", shownCoach(hand)?.says ?? "");
  announce("toast", toast.words);
}

/** Reading the coach costs no time. @param {Hand} hand */
function mindGlass(hand) {
  const reads = hand.your_turn && Boolean(shownCoach(hand));
  const settled = !link.unanswered.length && !link.page?.paused;
  if (!hand.hourglass || !settled || reads === hand.hourglass.waits) return;
  glassToggle = hand.hourglass.toggle;
  send(glassToggle);
}

/** @param {Hand} hand */
function banner(hand) {
  const refusal = shownRefusal(hand);
  const words = refusal ?? (picks.cards.length < 2 && !shownCoach(hand) && hand.prompt);
  return h(
    "div.banner",
    {},
    h(
      "div.ribbon",
      { key: `${hand.your_turn} ${refusal?.says}`, "data-refusal": Boolean(refusal) },
      !refusal && h("h1", {}, hand.turn),
      words && h("p", {}, sentence(words)),
      hand.hourglass && hand.your_turn && hourglass(hand.hourglass, hand.at),
    ),
  );
}

/** @param {Hand} hand @param {Choices} offer */
function takeover(hand, { title, note, buttons }) {
  const watch = button({ name: "watch", label: hand.words.watch }, () => {
    declined = hand.round;
    redraw();
  });
  const choices = h(
    "div.choices",
    {},
    buttons.map((each) => button(each)),
    watch,
  );
  return h(
    "section.paper.takeover",
    { "data-sheet": "takeover" },
    h("h2", {}, title),
    h("p.note", {}, note),
    choices,
  );
}

/** @param {Hand} hand @param {Words} words */
function sheet(hand, words) {
  const [told, pairing] = [shownCoach(hand), pileOf(hand)?.pairing];
  if (told) return coach(told, words);
  return pairing && picks.cards.length === 2 && !picks.flying.length && pair(hand, pairing);
}

/** A hint that was put away is shown again before the next is given. @param {Hand} hand */
function hintButton(hand) {
  const ask = hand.hint?.ask;
  const press = () => {
    const given = pileOf(hand)?.coach.find((each) => each.is_hint);
    putBack();
    if (ask && !(given && picks.dismissed.delete(given.says))) send(ask);
    for (const each of pileOf(hand)?.coach ?? []) if (!each.is_hint) dismiss(each.says);
  };
  return hand.hint && tool(hand.hint, ask && press);
}

/** It stays one element whatever it does, and so keeps a screen reader's focus. @param {Shape} shape */
const chief = (shape) => ({ ...shape, props: { ...shape.props, key: "chief" } });

/** @param {Hand} hand */
function moves(hand) {
  const [first, second] = picks.cards;
  if (!first) return hand.moves.map((each, at) => (at ? button(each) : chief(button(each))));
  const label = (second && pileOf(hand)?.pairing?.lay) || held(hand, first).label;
  const cancel = tool({ name: "put-back", label: hand.words.cancel, icon: "cross" }, putBack);
  return [cancel, chief(button({ name: "lay", label, look: "primary" }, layer(hand)))];
}

/** @param {string} words */
function showToast(words) {
  toast = { count: toast.count + 1, words };
}

/** The page looks the same after a call, so the caller is shown that it has gone out. @param {Button} of */
function shout(of) {
  const { ask } = of;
  const press = () => {
    if (ask) send(ask);
    showToast(of.pressed ? "" : of.label);
  };
  return button(of, ask && press);
}

/** @param {Hand} hand */
function controls(hand) {
  const sort = () => {
    sortAnotherWay(hand);
    showToast(sorting(hand).label);
  };
  return h(
    "div.controls",
    { "data-shouts": hand.shouts.length > 0 },
    h(
      "div.tools",
      {},
      tool(hand.undo),
      tool({ name: "sort", label: hand.words.sort, icon: "sort" }, sort),
      hintButton(hand),
      toast.words && h("span.toast", { key: toast.count, "aria-hidden": true }, toast.words),
    ),
    hand.shouts.length > 0 && h("div.shouts", {}, hand.shouts.map(shout)),
    h("div.moves", {}, moves(hand)),
  );
}

/** @param {Hand} hand @param {Words} words */
export function hand(hand, words) {
  follow(hand);
  tell(hand);
  mindGlass(hand);
  if (hand.results) {
    declined = toast.words = "";
    return results(hand.results, hand.round, words);
  }
  const { table } = hand;
  const wheel = table.type === "Pile" && picks.twisting && twist(hand, table);
  const over = sheet(hand, words);
  return h(
    "main.seat",
    { "data-at": hand.at, "data-your-turn": hand.your_turn },
    h(
      "div.far",
      { inert: Boolean(wheel) },
      h(
        "header",
        { inert: Boolean(over) },
        h("ul.players", { "data-many": hand.players.length > 2 }, hand.players.map(player)),
        menuButton(words),
      ),
      h(
        "div.table",
        {},
        table.type === "Pile" ? pile(table, hand.stock) : rows(table, withRuns(hand, picks.cards)),
      ),
      table.type === "Rows"
        ? h("p.standing", {}, h("span", {}, hand.round), h("span", {}, hand.stock))
        : hand.place && h("p.standing", {}, h("b", {}, hand.place)),
      h(
        "ol.news",
        {},
        [...hand.news].reverse().map((each) => h("li", {}, sentence(each))),
      ),
      over,
    ),
    h(
      "div.near",
      { inert: Boolean(wheel) },
      banner(hand),
      hand.takeover && declined !== hand.round ? takeover(hand, hand.takeover) : cards(hand),
      hand.hourglass?.waits && h("p.waits", {}, hand.words.waits),
      controls(hand),
    ),
    wheel,
  );
}
