// The play mat, for building, for stepping through and for playing.

import { nameOf } from "../cards/faces.js";
import { h } from "../core/dom.js";
import { playerName, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { sideTag } from "../core/widgets.js";
import { cardTile, holomemTile } from "./tiles.js";
import { stepName, zoneName } from "./words.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Figure, Mat, MatSide, PileName, Side } from "../types.js" */
/** @typedef {"center" | "collab" | "back"} Position */

/**
 * @typedef {object} Handling what the parts of the mat do when they are clicked, and how they are marked
 * @property {(side: Side, figure: Figure) => void} holomem
 * @property {(side: Side, pile: PileName) => void} pile
 * @property {(side: Side) => void} oshi
 * @property {(side: Side, position: Position) => void} [empty]
 * @property {() => void} [turn]
 * @property {(figure: Figure) => {mark?: string | false, flash?: Child}} [marks]
 * @property {(side: Side) => string} [name]
 * @property {Side} [near] the player at the bottom
 */

const BACK_PLACES = 5;

/** @param {MatSide} player */
export const figuresOf = ({ center, collab, back }) =>
  [center, collab, ...back].filter((each) => each !== null);

/** @param {Mat} picture @param {Handling} handling */
export function mat(picture, handling) {
  const near = handling.near ?? "A";
  const far = near === "A" ? "B" : "A";
  return h(
    "div.mat",
    null,
    half(picture, far, handling, "far"),
    turnLine(picture, handling),
    half(picture, near, handling, "near"),
  );
}

/** @param {Mat} picture @param {Handling} handling */
function turnLine({ turn, winner }, handling) {
  const name = handling.name ?? playerName;
  const text =
    winner === "draw"
      ? t("A draw", "引き分け")
      : winner
        ? t(`Winner: ${name(winner)}`, `${name(winner)}の勝利`)
        : turn.step === "setup"
          ? stepName(turn.step)
          : [
              sideTag(turn.player),
              t(
                `Turn ${turn.number} · ${stepName(turn.step)}`,
                `第${turn.number}ターン・${stepName(turn.step)}`,
              ),
            ];
  const pill = handling.turn
    ? h("button.turn", { type: "button", onclick: handling.turn }, text, icon("edit"))
    : h("p.turn", { class: winner && "won" }, text);
  return h("div.turn-line", null, pill);
}

/** @param {Mat} picture @param {Side} side @param {Handling} handling @param {"near" | "far"} end */
function half(picture, side, handling, end) {
  const player = picture.players[side];
  const names = figuresOf(player).map((each) => nameOf(each.card));
  const isAmbiguous = (/** @type {Figure} */ { card, label }) =>
    !/^[AB]\.(center|collab)$/.test(label) &&
    (card === "blank" || names.filter((name) => name === nameOf(card)).length > 1);

  /** @param {Position} position @param {Figure | null} figure */
  const place = (position, figure, isOffered = true) => {
    const name = `${side} ${zoneName(position)}`;
    const { mark, flash } = (figure && handling.marks?.(figure)) || {};
    const { empty } = handling;
    const content = figure
      ? holomemTile(
          figure,
          name,
          { class: mark, onclick: () => handling.holomem(side, figure) },
          { label: isAmbiguous(figure) && figure.label, flash },
        )
      : empty && isOffered
        ? vacancy(zoneName(position), t(`${name}: add a holomem`, `${name}にホロメンを置く`), () =>
            empty(side, position),
          )
        : h("span.vacant", null, position !== "back" && zoneName(position));
    return h(
      "div.place",
      { class: position },
      figure && position !== "back" && h("span.place-name", { "aria-hidden": true }, zoneName(position)),
      content,
    );
  };

  const pile = (/** @type {PileName} */ name) =>
    h(
      "button.pile",
      {
        type: "button",
        "data-pile": name,
        "aria-label": `${side} ${zoneName(name)}: ${player[name].count}`,
        onclick: () => handling.pile(side, name),
      },
      h("span", null, zoneName(name).replace("ホロ", "ホロ\u200b")), // where a narrow pile may break the word
      h("b", null, player[name].count),
    );

  const oshiName = `${side} ${zoneName("oshi")}`;
  const oshi =
    player.oshi !== "blank"
      ? cardTile(player.oshi, { onclick: () => handling.oshi(side) }, oshiName)
      : handling.empty
        ? vacancy(zoneName("oshi"), t(`${oshiName}: pick a card`, `${oshiName}を選ぶ`), () =>
            handling.oshi(side),
          )
        : h("span.vacant", null, zoneName("oshi"));
  const hasBack = player.back.length > 0 || handling.empty;
  const vacancies = Array.from({ length: hasBack ? BACK_PLACES - player.back.length : 0 }, (_, at) =>
    place("back", null, at === 0),
  );
  const rows = [
    h(
      "div.front",
      null,
      pile("life"),
      place("collab", player.collab),
      place("center", player.center),
      h("div.place", null, oshi),
      pile("holo_power"),
    ),
    h(
      "div.back-row",
      null,
      player.back.map((each) => place("back", each)),
      vacancies,
    ),
    player.loose.length > 0 &&
      h("p.loose", null, t("In play: ", "処理中："), player.loose.map(nameOf).join(t(", ", "、"))),
    h(
      "div.strip",
      null,
      h("span.strip-name", null, sideTag(side), h("span", null, (handling.name ?? playerName)(side))),
      pile("hand"),
      pile("deck"),
      pile("cheer_deck"),
      pile("archive"),
    ),
  ];
  return h(
    "section.half",
    { key: side, class: end, "data-side": side, "aria-label": playerName(side) },
    end === "far" ? rows.toReversed() : rows,
  );
}

/** @param {string} text @param {string} label @param {() => void} onclick */
function vacancy(text, label, onclick) {
  return h("button.vacant", { type: "button", "aria-label": label, onclick }, icon("add"), text);
}
