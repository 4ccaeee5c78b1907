// A Magic action in words.

import { nameOf } from "../cards/faces.js";
import { t } from "../core/i18n.js";
import { called } from "./draft.js";
import { countersName } from "./editors.js";

/** @import { Action } from "../types.js" */

/** @param {unknown} labels */
const names = (labels) =>
  [labels]
    .flat()
    .map((each) => called(String(each)))
    .join(t(", ", "、"));

/** @param {any} card a name, or a card that is defined on the spot */
const cardName = (card) =>
  typeof card === "object" ? (card?.name ?? card?.type_line) : nameOf(String(card));

/** @param {string} step */
function stepName(step) {
  /** @type {Record<string, string>} */
  const steps = {
    upkeep: t("the next upkeep", "次のアップキープ"),
    combat: t("combat", "戦闘フェイズ"),
    end_of_combat: t("the end of combat", "戦闘終了ステップ"),
    second_main: t("the second main phase", "第2メイン・フェイズ"),
    end: t("the end step", "終了ステップ"),
    main: t("the next turn's main phase", "次のターンのメイン・フェイズ"),
  };
  return steps[step] ?? step;
}

/** @type {Record<string, (what: any, action: Action) => string>} */
const VERBS = {
  cast: (card, { player }) =>
    player
      ? t(`${player} casts ${cardName(card)}`, `${player}が${cardName(card)}を唱える`)
      : t(`Cast ${cardName(card)}`, `${cardName(card)}を唱える`),
  enter: (card, { player }) =>
    player
      ? t(`${player} puts ${cardName(card)} onto the battlefield`, `${player}が${cardName(card)}を戦場に出す`)
      : t(`Put ${cardName(card)} onto the battlefield`, `${cardName(card)}を戦場に出す`),
  activate: (what, { ability }) =>
    ability > 1
      ? t(`Activate ability ${ability} of ${names(what)}`, `${names(what)}の${ability}番目の能力を起動する`)
      : t(`Activate ${names(what)}`, `${names(what)}の能力を起動する`),
  attach: (what, { to }) =>
    t(`Attach ${names(what)} to ${names(to)}`, `${names(what)}を${names(to)}につける`),
  counters: (counters, { to }) => {
    const list = Object.entries(counters ?? {}).map(([kind, count]) => `${countersName(kind)} ×${count}`);
    return t(`Give ${names(to)} ${list.join(", ")}`, `${names(to)}に${list.join("、")}を置く`);
  },
  damage: (amount, { to }) =>
    t(`Deal ${amount} damage to ${names(to)}`, `${names(to)}に${amount}点のダメージを与える`),
  remove: (what) => t(`Put ${names(what)} into the graveyard`, `${names(what)}を墓地に置く`),
  tap: (what) => t(`Tap ${names(what)}`, `${names(what)}をタップする`),
  untap: (what) => t(`Untap ${names(what)}`, `${names(what)}をアンタップする`),
  transform: (what) => t(`Transform ${names(what)}`, `${names(what)}を変身させる`),
  turn_face_up: (what) => t(`Turn ${names(what)} face up`, `${names(what)}を表向きにする`),
  attack: (what) => t(`Attack with ${names(what)}`, `${names(what)}で攻撃する`),
  block: (blocks) =>
    Object.entries(blocks ?? {})
      .map(([blocker, attacker]) =>
        t(
          `${names(blocker)} blocks ${names(attacker)}`,
          `${names(blocker)}で${names(attacker)}をブロックする`,
        ),
      )
      .join(t("; ", "／")) || t("Declare no blockers", "ブロックしない"),
  go_to: (step) => t(`Pass until ${stepName(step)}`, `${stepName(step)}まで進める`),
};

/** @param {Action} action */
export function caption(action) {
  const verb = Object.keys(VERBS).find((each) => each in action);
  if (verb === undefined) return JSON.stringify(action);
  const extras = [
    action.target && t(`targeting ${names(action.target)}`, `対象：${names(action.target)}`),
    action.x !== undefined && `X = ${action.x}`,
    action.mode && t(`mode ${action.mode}`, `モード${action.mode}`),
    action.kicked && t("kicked", "キッカー"),
    action.face_down && t("face down", "裏向き"),
    action.bestow && t("bestowed", "授与"),
    action.mutate && t(`mutating ${action.mutate}`, `変容（${action.mutate === "over" ? "上" : "下"}）`),
    action.splice && t(`splicing ${names(action.splice)}`, `連繋：${names(action.splice)}`),
    action.paying,
    action.times > 1 && t(`${action.times} times`, `${action.times}回`),
  ].filter(Boolean);
  const text = VERBS[verb](action[verb], action);
  return extras.length === 0 ? text : t(`${text}, ${extras.join(", ")}`, `${text}（${extras.join("、")}）`);
}
