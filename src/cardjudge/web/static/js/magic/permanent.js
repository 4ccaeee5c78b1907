// A permanent as it is now, with whatever differs from its printed card marked.

import { colorName, faceOf, tint } from "../cards/faces.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sideTag } from "../core/widgets.js";
import { called } from "./draft.js";
import { counterKind } from "./editors.js";

/** @import { MagicObject } from "../types.js" */

/** @param {MagicObject} now */
export const tintNow = (now) =>
  tint(
    now.colors.length > 0 || !now.types.includes("Land")
      ? now.colors
      : now.mana.filter((each) => each !== "colorless"),
  );

/** @param {MagicObject} now @param {boolean} [isAlone] nothing beside it lists its abilities */
export function permanentFace(now, isAlone = true) {
  const printed = faceOf(now.card);
  const size = now.power === null ? null : `${now.power}/${now.toughness}`;
  const marked = (/** @type {boolean} */ differs, /** @type {string} */ text) =>
    printed && differs ? h("mark", null, text) : h("span", null, text);
  const colors = now.colors.map(colorName).join(t(", ", "")) || colorName("");
  const facts = [
    now.tapped && t("Tapped", "タップ"),
    now.attacking && t("Attacking", "攻撃中"),
    now.token && t("Token", "トークン"),
    now.face_down && t("Face down", "裏向き"),
    now.damage > 0 && t(`${now.damage} damage`, `ダメージ${now.damage}`),
    ...Object.entries(now.counters).map(([kind, count]) => `${counterKind(kind)} ×${count}`),
    now.attached_to && t(`On ${called(now.attached_to)}`, `${called(now.attached_to)}についている`),
  ];
  const before = printed?.abilities.map((each) => each.text) ?? [];
  const hasOtherAbilities = size !== null && String(now.abilities) !== String(before);
  // New ones come first, since a long list is cut short.
  const abilities = now.abilities.toSorted(
    (one, other) => Number(before.includes(one)) - Number(before.includes(other)),
  );
  const name = called(now.label);
  return [
    sideTag(now.controller),
    h(
      "span.permanent-text",
      null,
      h("strong", null, name, !name.startsWith(now.name) && [" ", h("mark", null, now.name)]),
      h(
        "span.type-line",
        null,
        marked(now.type_line !== printed?.type_line, now.type_line),
        printed && String(now.colors) !== String(printed.colors) && h("mark", null, colors),
        !!printed?.abilities.length &&
          now.abilities.length === 0 &&
          h("mark", null, t("No abilities", "能力なし")),
        facts.map((fact) => fact && h("span.badge", null, fact)),
      ),
      isAlone && hasOtherAbilities && h("span.abilities-now", null, abilities.join(" · ")),
    ),
    size && h("span.size", null, marked(size !== printed?.size, size)),
  ];
}
