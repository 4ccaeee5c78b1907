// The dialogs that change an oshi, a pile or the turn.

import { put } from "../ask/labels.js";
import { pileFields, withCard } from "../ask/piles.js";
import { edit, question } from "../ask/question.js";
import { faceOf, nameOf } from "../cards/faces.js";
import { pickCard } from "../cards/picker.js";
import { cardSheets } from "../cards/sheet.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { playerName, t } from "../core/i18n.js";
import { button, field, segmented, sideField, stepper, toggle } from "../core/widgets.js";
import { editPlayer, USUAL } from "./draft.js";
import { cheerButtons } from "./holomem-editor.js";
import { zoneName } from "./words.js";

/** @import { Pile, PileName, Side } from "../types.js" */

/** @param {() => void} close */
const done = (close) => button(t("Done", "完了"), close, { class: "primary" });

/** @param {Side} side @param {PileName} name */
export function editPile(side, name) {
  const set = (/** @type {Pile} */ pile) =>
    editPlayer(side, (player) => put(player, name, pile, USUAL[name]));
  openDialog((close) => {
    const pile = question.situation?.[side]?.[name] ?? USUAL[name];
    const add = (/** @type {string} */ card) => set(withCard(pile, card));
    const title = t(`${playerName(side)}: ${zoneName(name)}`, `${playerName(side)}の${zoneName(name)}`);
    const isCheer = name === "life" || name === "cheer_deck";
    const pick = () => pickCard({ game: "hololive", title, kinds: ["holomem", "support"] }, add);
    const adders = [
      !isCheer && button(t("Name a card", "カードを指定"), pick, { class: "small dashed", icon: "add" }),
      (isCheer || name === "archive") && cheerButtons(add),
    ];
    return { title, body: pileFields(zoneName(name), pile, set, adders), footer: done(close) };
  });
}

/** @param {Side} side */
export function editOshi(side) {
  const setOshi = (/** @type {string} */ card) =>
    editPlayer(side, (player) => {
      const old = faceOf(player.oshi)?.oshi_skills?.flatMap(wordsFor) ?? [];
      put(
        player,
        "used",
        player.used?.filter((/** @type {string} */ word) => !old.includes(word)),
      );
      put(player, "oshi", card, "blank");
    });
  const title = t(`${playerName(side)}: oshi`, `${playerName(side)}の推しホロメン`);
  const pick = (/** @type {() => void} */ then) =>
    pickCard(
      { game: "hololive", title, kinds: ["oshi"], blank: t("Any oshi will do", "カードを指定しない") },
      (card) => {
        setOshi(card);
        if (card !== "blank") then();
      },
    );
  const details = () =>
    openDialog((close) => {
      const { oshi, used = [] } = question.situation?.[side] ?? {};
      if (!oshi) return null;
      const power = question.situation?.[side]?.holo_power ?? 0;
      const spent = (/** @type {{name: string, is_sp: boolean}} */ skill) => {
        const others = used.filter((/** @type {string} */ word) => !wordsFor(skill).includes(word));
        const label = skill.is_sp
          ? t(`${skill.name}: used this game`, `「${skill.name}」はこのゲームで使用済み`)
          : t(`${skill.name}: used this turn`, `「${skill.name}」はこのターンに使用済み`);
        return toggle(label, others.length < used.length, (isUsed) =>
          editPlayer(side, (player) => put(player, "used", isUsed ? [...others, skill.name] : others)),
        );
      };
      return {
        title: nameOf(oshi),
        body: [
          pileFields(
            zoneName("holo_power"),
            power,
            (pile) => editPlayer(side, (player) => put(player, "holo_power", pile)),
            null,
          ),
          h("div.flags", null, faceOf(oshi)?.oshi_skills?.map(spent)),
          cardSheets([oshi]),
        ],
        footer: [
          button(t("Change card", "カードを変更"), () => pick(() => {}), { class: "small" }),
          done(close),
        ],
      };
    });
  if (faceOf(question.situation?.[side]?.oshi)) details();
  else pick(details);
}

/** What `used` may call an oshi skill. @param {{name: string, is_sp: boolean}} skill */
const wordsFor = (skill) => [skill.name, skill.is_sp ? "sp" : "normal"];

export function editTurn() {
  const set = (/** @type {string} */ key, /** @type {unknown} */ usual) => (/** @type {unknown} */ value) =>
    edit((situation) => {
      const turn = situation.turn ?? {};
      put(turn, key, value, usual);
      put(situation, "turn", turn);
    });
  openDialog((close) => {
    const turn = question.situation?.turn ?? {};
    const [whose, number, step] = [
      t("Turn player", "ターンプレイヤー"),
      t("Turn number", "ターン数"),
      t("Step", "ステップ"),
    ];
    return {
      title: t("The turn", "ターン"),
      body: [
        sideField(whose, turn.player ?? "A", set("player", "A")),
        field(
          [number, h("span.quiet", null, t("of the game", "先攻の最初が1"))],
          stepper(number, turn.number ?? USUAL.turn, set("number", USUAL.turn), { min: 1 }),
        ),
        field(
          step,
          segmented(
            step,
            [
              ["main", t("Main", "メイン")],
              ["performance", t("Performance", "パフォーマンス")],
            ],
            turn.step ?? "main",
            set("step", "main"),
          ),
        ),
        h("h3.subheading", null, t("Already done this turn", "このターンにすでに行ったこと")),
        h(
          "div.flags",
          null,
          toggle(t("Collab", "コラボ"), !!turn.collabed, set("collabed", false)),
          toggle(t("Baton pass", "バトンタッチ"), !!turn.baton_passed, set("baton_passed", false)),
          toggle(t("A LIMITED card", "LIMITEDの使用"), turn.limited > 0, (isUsed) =>
            set("limited", 0)(Number(isUsed)),
          ),
        ),
      ],
      footer: done(close),
    };
  });
}
