// A name that runs from right to left must not pull its neighbours along. The laptop finds the same stretches, in
// game/look/lettering/direction.py.

const LETTER =
  "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u200f\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";
const SOUND = `(?:[\\u05d2\\u05d6\\u05e5\\u05e6]'(?!s)|${LETTER})`;
const WORD = `${SOUND}(?:${SOUND}|[\\u0300-\\u036f\\u200c\\u200d])*`;
const NUMBER = "[0-9]+(?:[.,/][0-9]+)*[%A-Za-z]?";
const STRETCH = new RegExp(
  `((?:^${NUMBER}[ \\xa0])?${WORD}` +
    `(?: ${LETTER}\\.| \\(${WORD}(?: ${WORD})*(?:\\)| ?…\\u200f)| [-&+] ${WORD}` +
    `|[ \\xa0]?[-'’"_.…]?(?:${WORD}|${NUMBER}))*)`,
  "u",
);
/** A name from an old file may hold these, and would turn the rest of its sentence round. */
const STEERING = /[\u202a-\u202e\u2066-\u2069]/g;

/** Its parts, of which every second runs from right to left. @param {string} text */
export function stretches(text) {
  return text.replace(STEERING, "").split(STRETCH);
}
