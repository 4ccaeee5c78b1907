// What the players do, in order.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { button, iconButton, panel, ruleTag } from "../core/widgets.js";
import { edit, study } from "./question.js";

/** @import { Action, Candidate, Situation } from "../types.js" */

/** @param {Action} action */
export function addAction(action) {
  edit((situation) => (situation.do = [...(situation.do ?? []), action]), true);
}

/** @param {number} at */
function removeAction(at) {
  edit((situation) => {
    situation.do?.splice(at, 1);
    if (situation.do?.length === 0) delete situation.do;
  });
}

/** @param {Situation} situation @param {{caption(action: Action): string, chooseAction(): void}} game */
export function actionList(situation, game) {
  const { data } = study();
  const illegal = data?.outcome?.illegal;
  const rows = (situation.do ?? []).map((action, at) =>
    h(
      "li",
      { class: [illegal?.action === at + 1 && "bad", illegal && illegal.action <= at && "unreached"] },
      h("span.action-number", null, at + 1),
      h(
        "span.action-text",
        null,
        game.caption(action),
        illegal?.action === at + 1 &&
          h("span.why-not.sentence", null, illegal.text, " ", ruleTag(illegal.rule)),
      ),
      iconButton("trash", t(`Remove action ${at + 1}`, `${at + 1}番目の行動を削除`), () => removeAction(at)),
    ),
  );
  const isOver = !!data?.outcome?.state.winner;
  return panel(
    t("Actions", "行動"),
    [
      rows.length > 0 && h("ol.actions", null, rows),
      isOver
        ? h("p.quiet", null, t("The game is over.", "ゲームは終了しました。"))
        : button(t("Add an action", "行動を追加"), game.chooseAction, {
            class: "dashed",
            icon: "add",
            disabled: !data?.outcome || !!illegal,
          }),
    ],
    { key: "actions" },
  );
}

/** The legal actions to pick from, and then the illegal ones with their reasons.
 * @param {Candidate[]} candidates @param {(action: Action) => void} pick */
export function candidateList(candidates, pick) {
  const refused = candidates.filter((each) => each.illegal);
  const legal = candidates.filter((each) => !each.illegal);
  const option = (/** @type {Candidate} */ { action, text, illegal }) =>
    h(
      "button.option",
      { type: "button", class: illegal && "refused", onclick: () => pick(action) },
      illegal && icon("barred"),
      h(
        "span",
        null,
        text,
        illegal && h("span.why-not.sentence", null, illegal.text, " ", ruleTag(illegal.rule)),
      ),
      !illegal && icon("right"),
    );
  return [
    legal.length > 0 && h("div.options", { key: "legal" }, legal.map(option)),
    refused.length > 0 && [
      h("h3.subheading", { key: "refused" }, t("Not legal now", "今はできない行動")),
      h("div.options", { key: "illegal" }, refused.map(option)),
    ],
  ];
}
