// Keeping actions pointed at the right objects while the board changes.

/** @import { Situation } from "../types.js" */

/** The words in a value of an action. @param {unknown} value @returns {unknown[]} */
function wordsIn(value) {
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  return value && typeof value === "object" ? wordsIn(Object.entries(value)) : [value];
}

/** Remove the actions that are about an object. @param {Situation} situation @param {string} label */
export function dropActionsAbout(situation, label) {
  const kept = situation.do?.filter(
    ({ cast, enter, ...rest }) => !wordsIn(Object.values(rest)).includes(label),
  );
  if (kept?.length) situation.do = kept;
  else delete situation.do;
}

/** @param {Situation} situation @param {Map<string, string>} renamed */
export function relabel(situation, renamed) {
  /** @type {(value: any) => any} */
  const swap = (value) => (Array.isArray(value) ? value.map(swap) : (renamed.get(value) ?? value));
  for (const action of situation.do ?? []) {
    for (const key of Object.keys(action)) action[key] = swap(action[key]);
  }
}

/** Set a key, or leave it out when it has its default. @param {Record<string, any>} target @param {string} key @param {unknown} value @param {unknown} [usual] */
export function put(target, key, value, usual) {
  const isEmpty = typeof value === "object" && value !== null && Object.keys(value).length === 0;
  if (value === usual || (usual === undefined && (isEmpty || value === false || value === 0 || value === "")))
    delete target[key];
  else target[key] = value;
}
