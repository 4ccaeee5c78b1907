// The mat as an editor.

import { question } from "../ask/question.js";
import { pickCard } from "../cards/picker.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { editStage, pictureOf, seatsOf } from "./draft.js";
import { editOshi, editPile, editTurn } from "./editors.js";
import { editHolomem } from "./holomem-editor.js";
import { lastingEffects } from "./inspect.js";
import { mat } from "./mat.js";
import { zoneName } from "./words.js";

/** @import { Side, Situation } from "../types.js" */
/** @import { Position } from "./mat.js" */

/** @param {Situation} situation */
export function builder(situation) {
  const picture = pictureOf(situation);
  const isUntouched = !situation.A && !situation.B;
  return [
    isUntouched &&
      h(
        "p.quiet",
        null,
        t(
          "Tap a place to put a card there, and tap a card or a pile to change it.",
          "枠をタップしてカードを置きます。カードや枚数をタップすると変更できます。",
        ),
      ),
    mat(picture, {
      holomem(side, figure) {
        const { position, holomem } = seatsOf(situation, side)[figure.id];
        const isStandIn =
          position === "center" && holomem.card === "blank" && Object.keys(holomem).length === 1;
        if (isStandIn) choose(side, position, true);
        else editHolomem(side, figure.id);
      },
      empty: choose,
      pile: editPile,
      oshi: editOshi,
      turn: editTurn,
    }),
    lastingEffects(picture),
  ];
}

/** Pick a holomem for a place, and go on to its details. @param {Side} side @param {Position} position @param {boolean} [replaces] the nameless centre */
function choose(side, position, replaces) {
  const search = {
    title: t(`${side}: ${zoneName(position)}`, `${side}の${zoneName(position)}`),
    kinds: ["holomem"],
    blank: t("Any holomem will do", "カードを指定しない"),
  };
  pickCard({ game: "hololive", ...search }, (card) => {
    editStage(side, (seats) => {
      if (replaces) seats[0].holomem.card = card;
      else seats.push({ position, holomem: { card } });
    });
    editHolomem(
      side,
      seatsOf(question.situation, side).findLastIndex((seat) => seat.position === position),
    );
  });
}
