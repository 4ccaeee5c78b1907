// Cards as they lie on the mat.

import { faceOf, nameOf, pip, tint, tintOf } from "../cards/faces.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { kindOf } from "./words.js";

/** @import { Child, Props } from "../core/dom.js" */
/** @import { Figure } from "../types.js" */

const MOST_PIPS = 10;

/** @param {string} card */
export const holomemName = (card) => (card === "blank" ? t("Any holomem", "ホロメン") : nameOf(card));

/** @param {Figure} figure @param {string} place @param {Props} props @param {{label?: string | false, flash?: Child}} extras its label, and a number that has just changed it */
export function holomemTile(figure, place, props, { label, flash }) {
  if (figure.face_down)
    return h("div.tile.face-down", {
      role: "img",
      "aria-label": t(`${place}: face down`, `${place}：裏向き`),
    });
  const { card, hp, damage, cheer, attached, under } = figure;
  const left = Math.max(hp - damage, 0);
  // The picture marks a holomem as soon as its HP is gone, which is before rule processing downs it.
  const fallen = left === 0 ? t("No HP left", "残りHP 0") : t("Down", "ダウン");
  const state = figure.down ? fallen : figure.resting && t("Resting", "お休み");
  return h(
    "button.tile",
    {
      type: "button",
      ...props,
      class: [props.class, figure.resting && "resting", figure.down && "down", under.length > 0 && "stacked"],
      vars: { ...tint(figure.colors), left: `${hp > 0 ? (100 * left) / hp : 0}%` },
    },
    h("span.unseen", null, `${place}: `),
    h(
      "span.tile-band",
      null,
      h("span", null, kindOf(card) || "Debut"),
      under.length > 0 && h("span", { title: t("Cards under it", "重なっているカード") }, `+${under.length}`),
    ),
    h("span.tile-name", null, holomemName(card)),
    label && h("span.tile-label", null, label),
    state && h("span.tile-state", null, state),
    attached.map((id) => h("span.tile-attached", null, nameOf(id))),
    h(
      "span.pips",
      null,
      cheer.slice(0, MOST_PIPS).map(pip),
      cheer.length > MOST_PIPS && `+${cheer.length - MOST_PIPS}`,
    ),
    h(
      "span.tile-hp",
      { class: damage > 0 && "hurt" },
      h("small", null, damage > 0 ? `−${damage}` : "HP"),
      h("span", null, h("b", null, left), damage > 0 && h("small", null, `/${hp}`)),
    ),
    flash,
  );
}

/** An oshi, or a card in a hand. @param {string} id @param {Props} props @param {string} [place] */
export function cardTile(id, props, place) {
  const face = faceOf(id);
  return h(
    "button.tile",
    { type: "button", ...props, class: [props.class, face?.type], vars: tintOf(id) },
    place && h("span.unseen", null, `${place}: `),
    h("span.tile-band", null, kindOf(id)),
    h("span.tile-name", null, nameOf(id)),
    face?.hp ? h("span.tile-foot", null, `HP ${face.hp}`) : h("span.tile-foot", null, face?.id),
  );
}
