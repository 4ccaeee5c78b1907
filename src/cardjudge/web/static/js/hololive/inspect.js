// Looking closely at a part of a mat that cannot be edited.

import { pip } from "../cards/faces.js";
import { cardChip, cardSheets, showCard } from "../cards/sheet.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { counted, playerName, t } from "../core/i18n.js";
import { field } from "../core/widgets.js";
import { holomemName } from "./tiles.js";
import { zoneName } from "./words.js";

/** @import { Figure, Mat } from "../types.js" */
/** @import { Handling } from "./mat.js" */

/** @param {Figure} figure */
export function figureDetails({ card, hp, damage, cheer, attached, under }) {
  return [
    field(t("HP left", "残りHP"), `${Math.max(hp - damage, 0)} / ${hp}`),
    cheer.length > 0 && field(t("Cheer", "エール"), h("span.pips", null, cheer.map(pip))),
    under.length > 0 &&
      field(
        t("Under it", "重なっているカード"),
        under.map((id) => cardChip(id)),
      ),
    cardSheets([card, ...attached]),
  ];
}

/** @param {Mat} picture @returns {Handling} */
export function inspecting(picture) {
  return {
    holomem: (_, figure) =>
      openDialog(() => ({ title: holomemName(figure.card), body: figureDetails(figure) })),
    oshi: (side) => showCard(picture.players[side].oshi),
    pile(side, name) {
      const { count, cards } = picture.players[side][name];
      const named = cards?.filter((id) => id !== "blank") ?? [];
      const rest = count - named.length;
      const others = cards
        ? t(`${counted(rest, "card")} with no name given`, `指定のないカード${rest}枚`)
        : t(`${counted(rest, "hidden card")}`, `非公開のカード${rest}枚`);
      openDialog(() => ({
        title: t(
          `${playerName(side)}: ${zoneName(name)} (${count})`,
          `${playerName(side)}の${zoneName(name)}（${count}枚）`,
        ),
        body: [
          named.length > 0 &&
            h(
              "div.row",
              null,
              named.map((id) => cardChip(id)),
            ),
          (rest > 0 || count === 0) &&
            h("p.quiet", null, count === 0 ? t("It is empty.", "カードはありません。") : others),
        ],
      }));
    },
  };
}

/** The effects that last beyond their ability. @param {Mat} picture */
export function lastingEffects(picture) {
  const all = Object.entries(picture.players).flatMap(([side, player]) =>
    player.lasting.map((each) => ({ side, ...each })),
  );
  return (
    all.length > 0 &&
    h(
      "ul.lasting",
      { "aria-label": t("Effects in force", "適用中の効果") },
      all.map(({ side, name, text }) =>
        h("li", { "data-side": side }, h("b", null, name), t(": ", "："), text),
      ),
    )
  );
}
