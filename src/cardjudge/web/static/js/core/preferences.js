// What this browser remembers. Where storage is forbidden, it lasts until the page closes.

/** @type {Map<string, string>} */
const memory = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return memory.get(name) ?? localStorage.getItem(`cardjudge.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    localStorage.setItem(`cardjudge.${name}`, value);
  } catch {
    memory.set(name, value);
  }
}
