// A pile in a situation: a list, top first, in which a number stands for that many unnamed cards.

import { cardChip } from "../cards/sheet.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { field, stepper } from "../core/widgets.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Pile, PileEntry } from "../types.js" */

/** @param {Pile} pile @returns {PileEntry[]} */
export const entries = (pile) => (Array.isArray(pile) ? pile : [pile]);

/** @param {Exclude<PileEntry, number>} entry */
const idOf = (entry) => (typeof entry === "string" ? entry : (entry.card ?? entry.name ?? "blank"));

/** @param {Pile} pile */
export const namedIn = (pile) =>
  entries(pile).flatMap((each) => (typeof each === "number" ? [] : [idOf(each)]));

/** @param {Pile} pile */
const unnamedIn = (pile) =>
  entries(pile).reduce((/** @type {number} */ sum, each) => sum + (typeof each === "number" ? each : 0), 0);

/** @param {Pile} pile */
export const sizeOf = (pile) => namedIn(pile).length + unnamedIn(pile);

/** @param {Pile} pile @param {number} count @returns {Pile} */
function withUnnamed(pile, count) {
  const list = [...entries(pile)];
  let change = count - unnamedIn(pile);
  if (typeof list.at(-1) !== "number") list.push(0);
  for (let at = list.length - 1; at >= 0; at--) {
    const each = list[at];
    if (typeof each !== "number") continue;
    const now = Math.max(each + change, 0);
    list[at] = now;
    change -= now - each;
  }
  const kept = list.filter((each) => each !== 0);
  return kept.every((each) => typeof each === "number") ? count : kept;
}

/** Name one more card, after those that have names. It takes an unnamed one's place, if there is one.
 * @param {Pile} pile @param {string} id */
export function withCard(pile, id) {
  const list = [...entries(pile)];
  list.splice(list.findLastIndex((each) => typeof each !== "number") + 1, 0, id);
  return withUnnamed(list, Math.max(unnamedIn(pile) - 1, 0));
}

/** Its cards, each of which can be removed. @param {Pile} pile @param {(pile: Pile) => void} set */
export function pileChips(pile, set, showsUnnamed = false) {
  const without = (/** @type {number} */ at) => withUnnamed(entries(pile).toSpliced(at, 1), unnamedIn(pile));
  const unnamed = showsUnnamed ? Math.min(Math.max(unnamedIn(pile), 0), 20) : 0;
  return [
    entries(pile).map((each, at) => typeof each !== "number" && cardChip(idOf(each), () => set(without(at)))),
    Array.from({ length: unnamed }, () =>
      cardChip("blank", () => set(withUnnamed(pile, unnamedIn(pile) - 1))),
    ),
  ];
}

/** @param {string} name @param {Pile} pile @param {(pile: Pile) => void} set @param {Child} adders */
export function pileFields(name, pile, set, adders) {
  const named = namedIn(pile).length;
  return h(
    "div.stack.pile-fields",
    { role: "group", "aria-label": name },
    field(
      name,
      stepper(name, sizeOf(pile), (size) => set(withUnnamed(pile, size - named)), { min: named }),
    ),
    named > 0 && h("p.subheading", null, t("Named cards, from the top", "指定したカード（上から順）")),
    h("div.row", null, pileChips(pile, set), adders),
  );
}
