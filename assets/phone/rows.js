// The four rows of Elfer Raus. Where they are narrow, only the ends and the open places have room for a number.
/** @import {Rows} from "./wire.js" */

import { h } from "./dom.js";
import { picture } from "./parts.js";

/** @param {Rows} table @param {string[]} picked */
export function rows(table, picked) {
  return h(
    "div.rows",
    {},
    table.rows.map(({ ink, symbol, says, places }) => {
      const vars = {
        field: `var(--${ink}_field)`,
        figure: `var(--${ink}_figure)`,
        on: `var(--on_${ink})`,
        line: `var(--${ink}_chalk)`,
      };
      const shapes = places.map(({ card, number, state, held, fresh }) => {
        const marks = {
          "data-state": state,
          "data-held": held,
          "data-fresh": fresh,
          "data-picked": picked.includes(card),
        };
        return h("span.place", marks, h("b", {}, String(number)));
      });
      return h(
        "div.row",
        { vars, role: says ? "img" : null, "aria-label": says || null, "aria-hidden": !says },
        picture(symbol),
        shapes,
      );
    }),
  );
}
