// The table says how much sand is left only when something happens, so the page counts down by itself.
/** @import {Hourglass} from "./wire.js" */

import { h, redraw } from "./dom.js";
import { keep, recall } from "./memory.js";

const LOW_SECONDS = 5;
let ticking = 0;

/** The same page may come twice, as after a reload. @param {string} news @returns {number} In seconds. */
function age(news) {
  if (recall("sand") !== news) {
    keep("sand", news);
    keep("sand told", String(Date.now()));
  }
  return (Date.now() - Number(recall("sand told"))) / 1000;
}

/** @param {Hourglass} glass @param {string} at */
export function hourglass({ seconds, left, running }, at) {
  const passed = age(`${at} ${left} ${running}`);
  const now = Math.max(0, running ? left - passed : left);
  clearTimeout(ticking);
  if (running && now > 0) ticking = setTimeout(redraw, (now % 1) * 1000 + 20);
  const props = { role: "timer", "data-low": now <= LOW_SECONDS, vars: { sand: now / seconds } };
  return h("span.hourglass", props, h("b", {}, String(Math.ceil(now))));
}
