// The dialogs that change one permanent, or one player.

import { put } from "../ask/labels.js";
import { pileFields, withCard } from "../ask/piles.js";
import { edit, question } from "../ask/question.js";
import { pickCard } from "../cards/picker.js";
import { cardSheets } from "../cards/sheet.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { playerName, t } from "../core/i18n.js";
import { button, field, select, sideField, stepper, toggle } from "../core/widgets.js";
import { called, labelOf, permanents, removePermanent } from "./draft.js";

/** @import { Permanent, Pile, Side } from "../types.js" */

const DEFAULT_PILES = { hand: 7, graveyard: 0, exile: 0, library: 40 };

/** @param {string | null} zone */
export function zoneName(zone) {
  /** @type {Record<string, string>} */
  const names = {
    hand: t("Hand", "手札"),
    library: t("Library", "ライブラリー"),
    graveyard: t("Graveyard", "墓地"),
    exile: t("Exile", "追放領域"),
    stack: t("Stack", "スタック"),
    battlefield: t("Phased out", "フェイズ・アウト"),
  };
  return zone === null ? t("Gone", "消滅") : (names[zone] ?? zone);
}

/** @returns {[string, string][]} */
export const counterKinds = () => [
  ["+1/+1", "+1/+1"],
  ["-1/-1", "-1/-1"],
  ["loyalty", t("loyalty", "忠誠")],
  ["charge", t("charge", "蓄積")],
  ["level", t("level", "Lv")],
  ["time", t("time", "時間")],
  ["shield", t("shield", "盾")],
  ["stun", t("stun", "麻痺")],
  ["flying", t("flying", "飛行")],
  ["first strike", t("first strike", "先制攻撃")],
  ["deathtouch", t("deathtouch", "接死")],
  ["hexproof", t("hexproof", "呪禁")],
  ["indestructible", t("indestructible", "破壊不能")],
  ["lifelink", t("lifelink", "絆魂")],
  ["trample", t("trample", "トランプル")],
  ["vigilance", t("vigilance", "警戒")],
];

/** @param {string} kind */
export const counterKind = (kind) => new Map(counterKinds()).get(kind) ?? kind;

/** @param {string} kind */
export const countersName = (kind) => t(`${counterKind(kind)} counters`, `${counterKind(kind)}カウンター`);

/** @param {number} at */
export function editPermanent(at) {
  openDialog((close) => {
    const all = permanents(question.situation);
    const permanent = all[at];
    if (!permanent) return null;
    const set =
      (/** @type {keyof Permanent} */ key, /** @type {unknown} */ usual = undefined) =>
      (/** @type {unknown} */ value) =>
        edit((situation) => put(permanents(situation)[at], key, value, usual));
    const others = all.filter((each) => each !== permanent).map(labelOf);
    const link = (
      /** @type {string} */ name,
      /** @type {"attached_to" | "copy_of"} */ key,
      /** @type {string[]} */ labels,
    ) =>
      field(
        name,
        select(
          name,
          [
            ["", t("Nothing", "なし")],
            ...labels.map((each) => /** @type {[string, string]} */ ([each, called(each)])),
          ],
          permanent[key] ?? "",
          set(key),
        ),
      );
    const flag = (
      /** @type {string} */ name,
      /** @type {"tapped" | "token" | "face_down" | "transformed"} */ key,
    ) => toggle(name, !!permanent[key], set(key));
    const controller = t("Controller", "コントローラー");
    const damage = t("Damage", "ダメージ");
    const remove = () => {
      close();
      removePermanent(at);
    };
    return {
      title: called(labelOf(permanent)),
      body: [
        sideField(
          controller,
          permanent.controller ?? permanent.owner ?? "A",
          set("controller", permanent.owner ?? "A"),
        ),
        link(t("Attached to", "つけられている先"), "attached_to", [...others, "A", "B"]),
        link(t("A copy of", "コピー元"), "copy_of", others),
        field(damage, stepper(damage, permanent.damage ?? 0, set("damage"))),
        counterFields(permanent.counters ?? {}, set("counters")),
        h(
          "div",
          null,
          flag(t("Tapped", "タップ状態"), "tapped"),
          flag(t("Token", "トークン"), "token"),
          flag(t("Face down", "裏向き"), "face_down"),
          flag(t("Transformed", "変身後"), "transformed"),
        ),
        cardSheets([permanent.card ?? ""]),
      ],
      footer: [
        button(t("Remove", "取り除く"), remove, { class: "danger", icon: "trash" }),
        button(t("Done", "完了"), close, { class: "primary" }),
      ],
    };
  });
}

/** @param {Record<string, number>} counters @param {(counters: Record<string, number>) => void} set */
function counterFields(counters, set) {
  const change = (/** @type {string} */ kind, /** @type {number} */ count) => {
    const changed = { ...counters };
    put(changed, kind, count);
    set(changed);
  };
  const shown = [...new Set(["+1/+1", ...Object.keys(counters)])];
  const other = t("Other counters", "その他のカウンター");
  return h(
    "div.stack",
    null,
    shown.map((kind) =>
      field(
        countersName(kind),
        stepper(countersName(kind), counters[kind] ?? 0, (count) => change(kind, count)),
      ),
    ),
    field(
      other,
      select(
        other,
        [["", t("Add…", "追加…")], ...counterKinds().filter(([kind]) => !shown.includes(kind))],
        "",
        (kind) => change(kind, 1),
      ),
    ),
  );
}

/** @param {Side} side */
export function editPlayer(side) {
  const set = (/** @type {string} */ key, /** @type {number} */ usual) => (/** @type {Pile} */ value) =>
    edit((situation) => {
      const player = situation[side] ?? {};
      put(player, key, value, usual);
      put(situation, side, player);
    });
  openDialog((close) => {
    const player = question.situation?.[side] ?? {};
    const life = t("Life", "ライフ");
    const piles = Object.entries(DEFAULT_PILES).map(([zone, usual]) => {
      const pile = player[zone] ?? usual;
      const add = () =>
        pickCard({ game: "magic", title: zoneName(zone) }, (card) => set(zone, usual)(withCard(pile, card)));
      return pileFields(
        zoneName(zone),
        pile,
        set(zone, usual),
        button(t("Name a card", "カードを指定"), add, { class: "small dashed", icon: "add" }),
      );
    });
    return {
      title: playerName(side),
      body: [field(life, stepper(life, player.life ?? 20, set("life", 20))), piles],
      footer: button(t("Done", "完了"), close, { class: "primary" }),
    };
  });
}
