// The dialog that changes one holomem.

import { put } from "../ask/labels.js";
import { entries, pileChips } from "../ask/piles.js";
import { question, study } from "../ask/question.js";
import { CHEER_COLORS, faceOf, nameOf, pip } from "../cards/faces.js";
import { pickCard } from "../cards/picker.js";
import { cardSheets } from "../cards/sheet.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, field, notice, segmented, stepper, toggle } from "../core/widgets.js";
import { editStage, figures, seatsOf, USUAL } from "./draft.js";
import { holomemName } from "./tiles.js";
import { zoneName } from "./words.js";

/** @import { Holomem, Side } from "../types.js" */
/** @import { Position } from "./mat.js" */

/** @type {Position[]} */
const POSITIONS = ["center", "collab", "back"];

/** @param {(color: string) => void} add */
export function cheerButtons(add) {
  const one = (/** @type {string} */ color) =>
    h(
      "button.cheer-button",
      {
        type: "button",
        "aria-label": t(`Add ${color} cheer`, `${nameOf(color)}を追加`),
        onclick: () => add(color),
      },
      "+",
      pip(color),
    );
  return h("div.cheer-buttons", null, CHEER_COLORS.map(one));
}

/** @param {Side} side @param {number} at its place among the seats */
export function editHolomem(side, at) {
  const change = (/** @type {(holomem: Holomem) => unknown} */ mutate) =>
    editStage(side, (seats) => mutate(seats[at].holomem));
  const set =
    (/** @type {keyof Holomem} */ key, /** @type {unknown} */ usual = undefined) =>
    (/** @type {unknown} */ value) =>
      change((holomem) => put(holomem, key, value, usual));
  const add = (/** @type {"cheer" | "attached" | "under"} */ key) => (/** @type {string} */ card) =>
    change((holomem) => (holomem[key] = [...entries(holomem[key] ?? []), card]));
  const setDamage = (/** @type {number} */ damage) =>
    change((holomem) => {
      delete holomem.hp_left;
      put(holomem, "damage", damage);
    });
  const setCard = (/** @type {string} */ card) =>
    change((holomem) => {
      holomem.card = card;
      if (card !== "blank") delete holomem.hp;
    });

  /** If the place is taken, the two change places. @param {Position} position */
  const move = (position) => {
    editStage(side, (seats) => {
      const [seat] = seats.splice(at, 1);
      const other = position !== "back" && seats.find((each) => each.position === position);
      if (other) other.position = seat.position;
      seats.push({ ...seat, position });
    });
    at = seatsOf(question.situation, side).findLastIndex((seat) => seat.position === position);
  };

  const oldFault = study().data?.error?.text; // it may be another holomem's
  openDialog((close) => {
    const seat = seatsOf(question.situation, side)[at];
    if (!seat) return null;
    const { holomem, position } = seat;
    const figure = figures(question.situation, side)[at];
    const adder = (
      /** @type {string} */ title,
      /** @type {"attached" | "under"} */ key,
      /** @type {string[]} */ kinds,
      query = "",
    ) =>
      button(title, () => pickCard({ game: "hololive", title, kinds, query }, add(key)), {
        class: "small dashed",
        icon: "add",
      });
    const flag = (
      /** @type {string} */ name,
      /** @type {"resting" | "placed_this_turn" | "bloomed_this_turn"} */ key,
    ) => toggle(name, !!holomem[key], set(key));
    const damage = t("Damage", "ダメージ");
    const left = Math.max(figure.hp - figure.damage, 0);
    const changeCard = t("Change card", "カードを変更");
    const fault = study().data?.error?.text;
    const remove = () => {
      close();
      editStage(side, (seats) => seats.splice(at, 1));
    };
    return {
      title: holomemName(holomem.card),
      body: [
        field(
          [
            damage,
            h("span.quiet", null, t(`${left} of ${figure.hp} HP left`, `残りHP ${left}/${figure.hp}`)),
          ],
          stepper(damage, figure.damage, setDamage, { step: 10 }),
        ),
        holomem.card === "blank" &&
          field("HP", stepper("HP", figure.hp, set("hp", USUAL.hp), { step: 10, min: 10 })),
        field(t("Cheer", "エール"), cheerButtons(add("cheer"))),
        figure.cheer.length > 0 && h("div.row", null, pileChips(holomem.cheer ?? 0, set("cheer"), true)),
        field(
          t("Attached", "付いているカード"),
          pileChips(holomem.attached ?? 0, set("attached"), true),
          adder(t("Tool, mascot or fan", "ツール・マスコット・ファン"), "attached", [
            "tool",
            "mascot",
            "fan",
          ]),
        ),
        field(
          t("Under it", "下に重なるカード"),
          pileChips(holomem.under ?? 0, set("under"), true),
          adder(t("Holomem", "ホロメン"), "under", ["holomem"], faceOf(holomem.card)?.name),
        ),
        field(
          t("Position", "ポジション"),
          segmented(
            t("Position", "ポジション"),
            POSITIONS.map((each) => [each, zoneName(each)]),
            position,
            move,
          ),
        ),
        h(
          "div.flags",
          null,
          flag(t("Resting", "お休み状態"), "resting"),
          flag(t("Placed this turn", "このターンに出た"), "placed_this_turn"),
          flag(t("Bloomed this turn", "このターンにBloomした"), "bloomed_this_turn"),
        ),
        fault && fault !== oldFault && notice("bad", fault),
        cardSheets([holomem.card, ...figure.attached]),
      ],
      footer: [
        button(t("Remove", "取り除く"), remove, { class: "danger small" }),
        button(
          changeCard,
          () =>
            pickCard(
              {
                game: "hololive",
                title: changeCard,
                kinds: ["holomem"],
                blank: t("Any holomem will do", "カードを指定しない"),
              },
              setCard,
            ),
          { class: "small" },
        ),
        button(t("Done", "完了"), close, { class: "primary" }),
      ],
    };
  });
}
