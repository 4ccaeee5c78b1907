// The decisions on this line of play. Picking another choice takes that branch.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { panel, ruleTag, select, sideTag } from "../core/widgets.js";
import { branch, study } from "./question.js";

/** @import { Decision } from "../types.js" */

const MOST_BUTTONS = 8;

export function decisionList() {
  const { data, busy } = study();
  const decisions = data?.outcome?.decisions ?? [];
  const rows = decisions.map((each, at) => h("li", null, h("p", null, asked(each)), choices(each, at)));
  return (
    rows.length > 0 &&
    panel(t("Choices and dice", "選択とサイコロ"), h("ol.decisions", null, rows), {
      "aria-busy": busy,
      key: "choices",
    })
  );
}

/** @param {string | null} player null for a die */
export const decider = (player) => (player ? sideTag(player) : icon("die"));

/** @param {Decision} decision */
export function asked(decision) {
  return h(
    "span.asked",
    null,
    decider(decision.player),
    h(
      "span",
      null,
      decision.text,
      " ",
      ruleTag(decision.rule),
      " ",
      decision.assumed && h("span.badge.warning", null, t("Assumed", "仮定")),
    ),
  );
}

/** @param {Decision} decision @param {number} at */
export function choices(decision, at) {
  const { text, taken, assumed } = decision;
  if (decision.choices.length > MOST_BUTTONS) {
    /** @type {[string, string][]} */
    const options = decision.choices.map((choice, index) => [String(index), choice]);
    return h(
      "div.choices",
      null,
      select(text, options, String(taken), (index) => branch(at, Number(index))),
    );
  }
  return h(
    "div.choices",
    { role: "group", "aria-label": text },
    decision.choices.map((choice, index) =>
      h(
        "button.choice",
        {
          type: "button",
          class: assumed && "assumed",
          "aria-pressed": index === taken,
          onclick: () => (assumed || index !== taken) && branch(at, index),
        },
        choice,
      ),
    ),
  );
}
