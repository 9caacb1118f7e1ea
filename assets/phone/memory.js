// What the phone keeps across a reload. A private window may refuse to, and then it lasts until one.

/** @type {Map<string, string>} */
const known = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return known.get(name) ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} name @param {string} value */
export function keep(name, value) {
  known.set(name, value);
  try {
    localStorage.setItem(name, value);
  } catch {
    // It is in `known`.
  }
}
