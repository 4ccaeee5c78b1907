// A card in full, drawn from its definition.

import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { iconButton, notice, ruleTag } from "../core/widgets.js";
import { faceOf, manaCost, nameOf, pip, tintOf } from "./faces.js";

/** @import { Face } from "../types.js" */

/** @param {Face} face */
export function cardSheet(face) {
  return h(
    "article.card-sheet",
    { vars: tintOf(face.id) },
    h(
      "header",
      null,
      h("div", null, h("h3", null, face.name), h("p", null, face.summary)),
      face.mana_cost ? manaCost(face.mana_cost) : face.id !== face.name && h("span.number", null, face.id),
    ),
    face.abilities.map((ability) => {
      const arts = face.arts?.find((each) => ability.name?.includes(each.name));
      return h(
        "div.ability",
        null,
        h(
          "p.ability-name",
          null,
          arts && h("span.pips", null, arts.cost.map(pip)),
          ability.name && h("strong", null, ability.name),
          h("span.ability-kind", null, ability.kind, " ", ruleTag(ability.rule)),
        ),
        h("p", null, ability.text),
      );
    }),
    face.unread.length > 0 &&
      notice(
        "bad",
        t("This text is not understood", "次のテキストは解釈できません"),
        face.unread.map((text) => h("p", null, text)),
      ),
    face.notes.map((note) => notice("warning", t("Note", "注意"), h("p", null, note))),
    face.game === "hololive" &&
      h(
        "dl.stats",
        null,
        face.stats.map(([heading, value]) => h("div", null, h("dt", null, heading), h("dd", null, value))),
      ),
  );
}

/** The sheets of those of `ids` that are known cards, each once. @param {string[]} ids */
export function cardSheets(ids) {
  return [...new Set(ids)].map(faceOf).map((face) => face && cardSheet(face));
}

/** @param {string} id */
export function showCard(id) {
  if (faceOf(id)) openDialog(() => ({ title: nameOf(id), body: cardSheets([id]) }));
}

/** A card's name in a list. It opens the card. @param {string} id @param {() => void} [remove] */
export function cardChip(id, remove) {
  const name = nameOf(id);
  return h(
    "span.card-chip",
    { vars: tintOf(id) },
    faceOf(id) ? h("button", { type: "button", onclick: () => showCard(id) }, name) : h("span", null, name),
    remove && iconButton("close", t(`Remove ${name}`, `${name}を外す`), remove),
  );
}
