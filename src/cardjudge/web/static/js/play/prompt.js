// What the player is asked, or who must take the screen, or how the game ended.

import { tintOf } from "../cards/faces.js";
import { cardChip, showCard } from "../cards/sheet.js";
import { h } from "../core/dom.js";
import { playerName, t } from "../core/i18n.js";
import { button, iconButton, ruleTag, sideTag } from "../core/widgets.js";
import { recap } from "./log.js";
import { agreeToUndo, answer, isWaiting, match } from "./match.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Pick, Table } from "../types.js" */

/** With more choices than this, the list may scroll, and says how long it is. */
const ALWAYS_IN_SIGHT = 3;

/** The choices that pass a test, each with its index. @param {Table} data @param {(pick: Pick) => boolean} test @returns {[Pick, number][]} */
export const choicesWhere = (data, test) =>
  (data.prompt?.choices ?? []).flatMap((each, index) =>
    test(each) ? [/** @type {[Pick, number]} */ ([each, index])] : [],
  );

/** @param {[Pick, number][]} choices @param {(index: number) => void} pick */
export function choiceButtons(choices, pick) {
  const one = (/** @type {[Pick, number]} */ [{ text, card, action }, index]) =>
    h(
      "li",
      { vars: card ? tintOf(card) : {} },
      h(
        "button.option",
        { type: "button", class: card && "tinted", "data-action": action, onclick: () => pick(index) },
        h("span", null, text),
      ),
      card &&
        action === "card" &&
        iconButton("info", t("Read the card", "カードのテキストを見る"), () => showCard(card)),
    );
  return h("ul.options.picks", null, choices.map(one));
}

/** The result speaks of A and B, which against the computer are not the names in use. @param {Table} data */
function victor({ computer, viewer, picture: { winner } }) {
  if (!computer || !winner || winner === "draw") return null;
  return winner === viewer
    ? h("span.badge.good", null, t("You win", "あなたの勝ち"))
    : h("span.badge.bad", null, t("You lose", "あなたの負け"));
}

/** @param {Table} data */
export function prompt(data) {
  const frame = (/** @type {Child[]} */ ...content) =>
    h(
      "section.prompt",
      {
        key: `${data.revision} ${data.viewer} ${match.agreed?.length}`,
        tabindex: -1,
        "aria-labelledby": "asked",
        "aria-busy": isWaiting(),
      },
      recap(data),
      content,
    );
  const heading = (/** @type {Child[]} */ ...content) => h("h2", { id: "asked" }, content);
  if (match.agreed) {
    const seat = match.agreed.includes(0) ? 1 : 0;
    const name = playerName("AB"[seat]);
    return frame(
      heading(
        sideTag("AB"[seat]),
        t(`${name}, do you agree to undo the last move?`, `${name}に確認します。1手戻してもよいですか？`),
      ),
      h(
        "div.row",
        null,
        button(t(`I am ${name}: I agree`, `${name}として同意する`), () => agreeToUndo(seat)),
        button(t("No, play on", "戻さずに続ける"), () => (match.agreed = null)),
      ),
    );
  }
  if (data.result !== null || data.to_decide === null) {
    return frame(
      heading(t("Game over", "対戦終了"), victor(data)),
      h("p.result-line", null, data.result),
      h("a.button.primary", { href: "#/play" }, t("New game", "新しい対戦へ")),
    );
  }
  const side = data.to_decide;
  if (data.prompt === null) {
    const sit = () => (match.seat = side === "A" ? 0 : 1);
    return frame(
      heading(
        sideTag(side),
        t(`Hand the screen to ${playerName(side)}`, `${playerName(side)}に画面を渡してください`),
      ),
      button(t(`I am ${playerName(side)}: show my hand`, `${playerName(side)}の手札を表示する`), sit, {
        class: "primary",
      }),
    );
  }
  const { text, rule, looking_at } = data.prompt;
  const passes = (/** @type {Pick} */ each) => each.action === "pass" || each.action === "none";
  const listed = choicesWhere(data, (each) => !passes(each));
  const count =
    listed.length > ALWAYS_IN_SIGHT &&
    h("span.badge", null, t(`${listed.length} choices`, `選択肢${listed.length}件`));
  return frame(
    heading(sideTag(side), h("span", null, text, " ", ruleTag(rule)), count),
    h(
      "div.prompt-body",
      null,
      choiceButtons(listed, answer),
      looking_at.length > 0 &&
        h(
          "details",
          null,
          h(
            "summary.subheading",
            null,
            t(
              `The cards that you are looking at (${looking_at.length})`,
              `見ているカード（${looking_at.length}枚）`,
            ),
          ),
          h(
            "div.row",
            null,
            looking_at.map((id) => cardChip(id)),
          ),
        ),
    ),
    choicesWhere(data, passes).map(([each, index]) =>
      button(each.text, () => answer(index), { class: "pass" }),
    ),
  );
}
