// The phone's own language, help and sound, and the rules.
/** @import {Frame, Words} from "./wire.js" */

import { h, redraw } from "./dom.js";
import { link, send } from "./link.js";
import { button, dialog, tool } from "./parts.js";
import { isMuted, toggleSound } from "./signals.js";

let open = false;

/** @param {boolean} wanted */
function show(wanted) {
  open = wanted;
  redraw();
}

/** @param {Words} words */
export const menuButton = (words) =>
  tool({ name: "menu", label: words.menu, icon: "menu" }, () => show(true));

/** @param {Words} words */
export function primer(words) {
  const lines = (link.page?.frame.primer ?? []).map((line) => h("li", {}, line));
  return lines.length > 0 && h("section.primer", {}, h("h3", {}, words.rules), h("ol", {}, lines));
}

/** @param {Frame} frame @param {Words} words */
export function menu({ menu, leave }, words) {
  if (!open) return null;
  const close = () => show(false);
  const depart = () => {
    if (leave?.ask) send(leave.ask);
    close();
  };
  const sound = {
    name: "sound",
    label: words.sound,
    icon: isMuted() ? "mute" : "sound",
    pressed: !isMuted(),
  };
  return dialog(
    "menu",
    words.menu,
    close,
    h(
      "div.paper",
      {},
      h(
        "header",
        {},
        h("h2", {}, words.menu),
        tool({ name: "close", label: words.close, icon: "cross" }, close),
      ),
      primer(words),
      menu.map(({ title, buttons, note }) =>
        h(
          "section",
          { role: "group", "aria-label": title },
          h("h3", {}, title),
          h(
            "div.choices",
            {},
            buttons.map((each) => button(each)),
          ),
          note && h("p.note", {}, note),
        ),
      ),
      h("footer.choices", {}, button(sound, toggleSound), leave && button(leave, depart)),
    ),
  );
}
