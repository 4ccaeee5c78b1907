// The players' own words for the parts of the game.

import { faceOf } from "../cards/faces.js";
import { t } from "../core/i18n.js";

/** @param {string} name a zone or a position */
export function zoneName(name) {
  /** @type {Record<string, string>} */
  const names = {
    life: t("Life", "ライフ"),
    holo_power: t("Holo power", "ホロパワー"),
    hand: t("Hand", "手札"),
    deck: t("Deck", "デッキ"),
    cheer_deck: t("Cheer deck", "エールデッキ"),
    archive: t("Archive", "アーカイブ"),
    oshi: t("Oshi", "推し"),
    center: t("Center", "センター"),
    collab: t("Collab", "コラボ"),
    back: t("Back", "バック"),
  };
  return names[name] ?? name;
}

/** @param {string} step */
export function stepName(step) {
  /** @type {Record<string, string>} */
  const names = {
    setup: t("Set-up", "ゲームの準備"),
    reset: t("Reset step", "リセットステップ"),
    draw: t("Draw step", "手札ステップ"),
    cheer: t("Cheer step", "エールステップ"),
    main: t("Main step", "メインステップ"),
    performance: t("Performance step", "パフォーマンスステップ"),
    end: t("End step", "エンドステップ"),
  };
  return names[step] ?? step;
}

/** The word in a card's corner: Debut, 1st Buzz, Tool. @param {string} id */
export function kindOf(id) {
  const face = faceOf(id);
  /** @type {Record<string, string>} */
  const names = {
    debut: "Debut",
    spot: "Spot",
    first: "1st",
    second: "2nd",
    oshi: zoneName("oshi"),
    tool: t("Tool", "ツール"),
    mascot: t("Mascot", "マスコット"),
    fan: t("Fan", "ファン"),
    item: t("Item", "アイテム"),
    event: t("Event", "イベント"),
    staff: t("Staff", "スタッフ"),
  };
  const kind = face?.level ?? face?.subtype ?? face?.type ?? "";
  return `${names[kind] ?? kind}${face?.buzz ? " Buzz" : ""}`;
}
