// The line to the table. A request waits for the next page, and a letter is sent until a page answers it.
/** @import {Ask, Page} from "./wire.js" */

import { redraw } from "./dom.js";

/** The table answers every five seconds, news or not. A locked iPhone's request may never end. */
const SILENCE_MS = 8000;
const RETRY_MS = 400;
const SLOWEST_RETRY_MS = 2000;
const RESEND_MS = 1000;
/** @type {Record<number, string>} */
const REFUSALS = { 403: "wrong", 429: "throttled", 503: "full" };

export const link = {
  /** @type {Page | null} */
  page: null,
  /** The table does not know this phone. */
  outside: false,
  /** Why, as a key of the doorway's words. */
  refusal: "",
  /** Requests in a row that got no answer. */
  failures: 0,
  /** How often the table has come back. In an address, it fetches again what may have been lost. */
  returns: 0,
  /** @type {{number: number, ask: Ask}[]} */
  unanswered: [],
};

let tag = "";
let numbered = 0;
let resending = 0;
let interrupt = () => {};

/** @param {string} path @param {object} message */
function post(path, message) {
  const request = new AbortController();
  setTimeout(() => request.abort(), SILENCE_MS);
  return fetch(path, { method: "POST", body: JSON.stringify(message), signal: request.signal }).catch(
    () => null,
  );
}

/** @param {string} code @returns {Promise<boolean>} Whether the table answered. */
export async function join(code) {
  const response = await post("/join", { code, languages: navigator.languages.slice(0, 8) });
  link.refusal = response?.ok ? "" : (REFUSALS[response?.status ?? 0] ?? "lost");
  interrupt();
  redraw();
  return response !== null;
}

/** @param {Ask} ask */
export function send(ask) {
  numbered = Math.max(numbered, link.page?.answered ?? 0) + 1;
  if (link.unanswered.push({ number: numbered, ask }) === 1) deliver();
  redraw();
}

/** One at a time: the table passes over a letter that a later one has overtaken. */
function deliver() {
  clearTimeout(resending);
  if (!link.unanswered.length) return;
  void post("/ask", link.unanswered[0]);
  resending = setTimeout(deliver, RESEND_MS);
}

/** @param {Page} page */
function receive(page) {
  const first = link.unanswered[0];
  Object.assign(link, { page, outside: false, refusal: "" });
  link.unanswered = link.unanswered.filter((letter) => letter.number > page.answered);
  if (link.unanswered[0] !== first) deliver();
}

/** @param {AbortSignal} signal @returns {Promise<boolean>} Whether to ask again at once. */
async function poll(signal) {
  // After a failure any page will do, since it shows at once that the table is back.
  const response = await fetch(`/page?has=${link.failures ? "" : tag}`, { signal });
  if (response.status === 200) {
    receive(await response.json());
    tag = response.headers.get("Tag") ?? "";
  } else if (response.status === 401) {
    Object.assign(link, {
      page: null,
      outside: true,
      unanswered: [],
      refusal: link.page ? "out" : link.refusal,
    });
    tag = "";
  } else if (!response.ok) throw new Error(response.statusText);
  if (link.failures) link.returns++;
  link.failures = 0;
  return response.ok;
}

/** @param {string} code From the address. Empty if it has none. */
export async function listen(code) {
  const wake = () => document.hidden || interrupt();
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  let knocked = !code;
  for (;;) {
    knocked ||= await join(code);
    const request = new AbortController();
    const watchdog = setTimeout(() => request.abort(), SILENCE_MS);
    let woken = false;
    interrupt = () => {
      woken = true;
      request.abort();
    };
    const inside = await poll(request.signal).catch(() => {
      link.failures += woken ? 0 : 1;
      return false;
    });
    clearTimeout(watchdog);
    redraw();
    // Outside it goes on asking too: a match that is continued knows its phones again.
    if (!inside && !woken)
      await rest(Math.min(SLOWEST_RETRY_MS, RETRY_MS * link.failures || SLOWEST_RETRY_MS));
  }
}

/** @param {number} milliseconds @returns {Promise<void>} */
function rest(milliseconds) {
  return new Promise((resolve) => {
    interrupt = resolve;
    setTimeout(resolve, milliseconds);
  });
}
