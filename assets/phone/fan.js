// Where each card of a hand lies, so that all are as large as the room allows and each can be tapped.

/**
 * @typedef {{width: number, height: number}} Room
 * @typedef {{rows: string[][], width: number, across: number, down: number, compact: boolean}} Plan
 * @typedef {{x: number, y: number, tilt: number}} Pose
 */

const ASPECT = 1.44;
const WIDEST = 160;
/** The least of a card that shows. */
const FINGER = 43;
/** Narrower than this, a full face is hard to read. */
const NARROWEST_FULL = 78;
/** The least and the most of a covered card that shows, as shares of its width and height. */
const SHOWN = { across: [0.4, 0.8], down: [0.5, 1.04] };
/** A card and its gap, in widths. */
const APART = 1.05;
/** How much smaller the cards may be, so that no group is split between rows. */
const WHOLE_GROUPS = 1.2;
/** In degrees at the end of a row, and how far that end droops in widths. */
const FAN = { tilt: 5, droop: 0.07 };

/** @param {string[]} cards @param {number} most */
function evenRows(cards, most) {
  const count = Math.ceil(cards.length / most);
  const edge = (/** @type {number} */ row) => Math.floor((row * cards.length) / count);
  return Array.from({ length: count }, (_, row) => cards.slice(edge(row), edge(row + 1)));
}

/** @param {string[][]} groups @param {number} most */
function groupedRows(groups, most) {
  /** @type {string[][]} */
  const rows = [[]];
  for (const group of groups) {
    const last = rows[rows.length - 1];
    if (last.length && last.length + group.length > most) rows.push([...group]);
    else last.push(...group);
  }
  return rows;
}

/** @param {string[][]} rows */
const longest = (rows) => Math.max(...rows.map((row) => row.length));

/** @param {string[][]} rows @param {Room} room @returns {Plan | null} */
function sideBySide(rows, room) {
  const across = Math.min(WIDEST, room.width / longest(rows), room.height / rows.length / ASPECT);
  const width = across / APART;
  return across < FINGER
    ? null
    : { rows, width, across, down: across * ASPECT, compact: width < NARROWEST_FULL };
}

/** @param {string[][]} rows @param {Room} room @returns {Plan | null} */
function overlapping(rows, room) {
  const [beside, below] = [longest(rows) - 1, rows.length - 1];
  // Tilted cards need a margin.
  const [wide, tall] = [room.width * 0.96, room.height * 0.97];
  const width = Math.min(
    WIDEST,
    room.width / 3,
    wide - beside * FINGER,
    wide / (1 + beside * SHOWN.across[0]),
    tall / ASPECT / (1 + below * SHOWN.down[0]),
  );
  const across = Math.min(width * SHOWN.across[1], (wide - width) / (beside || 1) || width);
  const down = Math.min(width * ASPECT * SHOWN.down[1], (tall - width * ASPECT) / (below || 1));
  return width < NARROWEST_FULL ? null : { rows, width, across, down, compact: false };
}

/** A hand that no room could hold runs off to the side. @param {string[]} cards @param {Room} room @returns {Plan} */
function scrolling(cards, room) {
  const count = Math.max(1, Math.floor(room.height / (FINGER * 1.1 * ASPECT)));
  // Half a card at the edge shows that there are more.
  const across = room.width / (Math.ceil(room.width / (room.height / count / ASPECT) - 0.5) + 0.5);
  const rows = evenRows(cards, Math.ceil(cards.length / count));
  return { rows, width: across / APART, across, down: across * ASPECT, compact: true };
}

/** @param {string[][]} groups @param {Room} room @param {boolean} overlaps */
function bestPlan(groups, room, overlaps) {
  const cards = groups.flat();
  let best = { plan: scrolling(cards, room), merit: 0 };
  for (let most = cards.length; most > 0; most--) {
    for (const whole of [true, false]) {
      const rows = whole ? groupedRows(groups, most) : evenRows(cards, most);
      const plan = (overlaps && overlapping(rows, room)) || sideBySide(rows, room);
      const merit = plan ? plan.width * (whole && overlaps ? WHOLE_GROUPS : 1) - rows.length : 0;
      if (plan && merit >= best.merit) best = { plan, merit };
    }
  }
  return best.plan;
}

/** @param {string[][]} groups @param {Room} room @param {boolean} overlaps */
export function fan(groups, room, overlaps) {
  const { rows, width, across, down, compact } = bestPlan(groups, room, overlaps);
  const span = (/** @type {number} */ count) => width + (count - 1) * across;
  const top = (room.height - width * ASPECT - (rows.length - 1) * down) / 2;
  const scrolls = span(longest(rows)) > room.width + 1;
  const bend = across < width ? 1 : compact ? 0 : 0.3;
  /** @type {Map<string, Pose>} */
  const poses = new Map();
  rows.forEach((row, line) => {
    const left = scrolls ? 0 : (room.width - span(row.length)) / 2;
    row.forEach((card, place) => {
      const off = (2 * place - row.length + 1) / Math.max(3, longest(rows) - 1);
      const y = top + line * down + bend * (off * off - 0.5) * FAN.droop * width;
      poses.set(card, { x: left + place * across, y, tilt: bend * off * FAN.tilt });
    });
  });
  return { poses, width, compact, scrolls };
}
