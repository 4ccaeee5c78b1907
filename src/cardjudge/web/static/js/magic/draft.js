// The battlefield of a situation that is being built.

import { dropActionsAbout } from "../ask/labels.js";
import { edit, question, study } from "../ask/question.js";
import { nameOf } from "../cards/faces.js";
import { playerName } from "../core/i18n.js";

/** @import { MagicPicture, Permanent, Situation } from "../types.js" */

/** @param {Permanent} permanent */
export const labelOf = (permanent) => permanent.as ?? permanent.card ?? permanent.name ?? "";

/** @param {Situation | null} situation */
export const permanents = (situation) => situation?.battlefield ?? [];

/** @returns {MagicPicture | undefined} */
export const finalBoard = () => study().data?.outcome?.end;

/** What to call a label's object, with a number if it has namesakes. @param {string} label */
export function called(label) {
  if (label === "A" || label === "B") return playerName(label);
  const all = new Map(
    permanents(question.situation).map((each) => [labelOf(each), nameOf(each.card ?? labelOf(each))]),
  );
  for (const each of finalBoard()?.battlefield ?? []) {
    if (!all.has(each.label)) all.set(each.label, each.name);
  }
  const name = all.get(label) ?? nameOf(label);
  const namesakes = [...all.keys()].filter((each) => all.get(each) === name);
  if (namesakes.length < 2 || label === name) return name;
  return /\D \d+$/.test(label)
    ? `${name} ${label.split(" ").at(-1)}`
    : nameOf(label) === name
      ? name
      : `${name} (${label})`;
}

/** @param {Permanent} permanent */
export function addPermanent(permanent) {
  edit((situation) => {
    const taken = permanents(situation).map(labelOf);
    const name = labelOf(permanent);
    let label = name;
    for (let number = 2; taken.includes(label); number++) label = `${name} ${number}`;
    situation.battlefield = [
      ...permanents(situation),
      label === name ? permanent : { ...permanent, as: label },
    ];
  });
}

/** @param {number} from @param {number} to */
export function movePermanent(from, to) {
  edit((situation) => permanents(situation).splice(to, 0, ...permanents(situation).splice(from, 1)));
}

/** @param {number} at */
export function removePermanent(at) {
  edit((situation) => {
    const label = labelOf(permanents(situation).splice(at, 1)[0]);
    dropActionsAbout(situation, label);
    for (const other of permanents(situation)) {
      if (other.attached_to === label) delete other.attached_to;
      if (other.copy_of === label) delete other.copy_of;
    }
  });
}
