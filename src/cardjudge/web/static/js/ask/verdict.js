// The answer, and all that should make a reader doubt it.

import { h, redraw } from "../core/dom.js";
import { counted, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { button, notice, pending, ruleTag } from "../core/widgets.js";
import { question, showTab, study } from "./question.js";

/** @import { Illegal, Outcome, Unread } from "../types.js" */

/** Unread text and disputed rules. They stand above every tab.
 * @param {Unread[]} unread @param {{note?: string, rule: string}[]} steps */
export function alerts(unread, steps) {
  const disputed = new Map(steps.filter((step) => step.note).map((step) => [step.note, step]));
  return [
    unreadNotice(unread),
    disputed.size > 0 &&
      notice(
        "warning",
        t(
          "Official sources disagree or are silent here. Ask the head judge.",
          "公式の資料が食い違っている、または明記されていない点があります。ヘッドジャッジに確認してください。",
        ),
        [...disputed.values()].map((step) => h("p", null, step.note, " ", ruleTag(step.rule))),
      ),
  ];
}

/** @param {Unread[]} unread */
function unreadNotice(unread) {
  return (
    unread.length > 0 &&
    notice(
      "bad",
      t(
        "This ruling may be wrong. This card text is not understood, and was left out:",
        "この裁定は誤っている可能性があります。次のテキストは解釈できず、反映していません。",
      ),
      unread.map((each) => h("p", null, h("b", null, each.card), t(": ", "："), each.text)),
    )
  );
}

/** @param {Illegal} illegal */
export const refusal = (illegal) =>
  t(`Action ${illegal.action} is illegal.`, `${illegal.action}番目の行動はできません。`);

/** @param {{answer: string[], illegal: Illegal | null}} outcome */
export function answerLines({ answer, illegal }) {
  if (illegal) return illegal.action > 1 ? answer : [];
  return answer.length > 0 ? answer : [t("Nothing changes.", "盤面は変わりません。")];
}

export function verdict() {
  const remote = study();
  const { outcome, error, unread } = remote.data ?? {};
  const source = question.situation?.source;
  const problem =
    error &&
    notice(
      "bad",
      t("This cannot be ruled on", "この状況では裁定できません"),
      question.tab !== "text" &&
        question.situation && [
          h("p.lines", null, error.text),
          !!error.line &&
            h(
              "p",
              null,
              button(t("Show where", "該当箇所を見る"), showFault, { class: "small", icon: "text" }),
            ),
        ],
    );
  const why =
    outcome &&
    !isUnasked(outcome) &&
    question.tab !== "steps" &&
    button(t("See why", "理由を見る"), () => showTab("steps"), { class: "small", icon: "steps" });
  return h(
    "section.panel.verdict",
    { "aria-busy": remote.busy, "aria-live": "polite", id: "verdict" },
    h(
      "header",
      null,
      h(
        "h2",
        null,
        icon("scales"),
        t("Ruling", "裁定"),
        !!unread?.length && h("span.badge.bad", null, t("May be wrong", "誤りの可能性あり")),
        outcome?.steps.some((step) => step.note) && h("span.badge.warning", null, t("Disputed", "要確認")),
      ),
      why,
    ),
    problem || (outcome ? answer(outcome) : pending(remote)),
    source && h("p.quiet", null, t(`Source: ${source}`, `出典：${source}`)),
  );
}

function showFault() {
  showTab("text");
  redraw(() => document.querySelector(".at-fault")?.scrollIntoView({ block: "center" }));
}

/** @param {Outcome} outcome */
function isUnasked({ answer, decisions, steps, state }) {
  const { game, battlefield, do: actions } = question.situation ?? {};
  if (actions || battlefield?.length || decisions.length > 0) return false;
  return game === "magic" ? steps.length === 0 && !state.winner : answer.length === 0;
}

/** @param {Outcome} outcome */
function answer(outcome) {
  const { illegal, steps, remarks, decisions } = outcome;
  const assumed = decisions.filter((each) => each.assumed).length;
  if (isUnasked(outcome))
    return h(
      "p.quiet",
      null,
      t(
        "Set the board and add an action, and the ruling appears here.",
        "盤面を作って行動を追加すると、ここに裁定が表示されます。",
      ),
    );
  const missed = steps.filter((step) => step.kind === "not_offered");
  return [
    illegal &&
      notice("bad", refusal(illegal), h("p.sentence", null, illegal.text, " ", ruleTag(illegal.rule))),
    h(
      "ul.answer",
      null,
      answerLines(outcome).map((line) => h("li", null, line)),
    ),
    missed.map((step) => notice("info", [step.text, " ", ruleTag(step.rule)])),
    remarks.map((remark) => notice("info", remark.text)),
    assumed > 0 &&
      h(
        "p.quiet",
        null,
        h("span.badge.warning", null, t("Assumed", "仮定")),
        t(
          ` This rests on ${counted(assumed, "assumed choice")}, which you can change below.`,
          ` 指定のない選択${assumed}件を仮定しています。下で変更できます。`,
        ),
      ),
  ];
}

/** On a phone, the first line of the answer stays in sight while the board is built. */
export function glance() {
  const { data, busy, error } = study();
  const outcome = data?.outcome;
  if (outcome && isUnasked(outcome)) return null;
  const text = outcome?.illegal
    ? refusal(outcome.illegal)
    : outcome
      ? answerLines(outcome)[0]
      : (data?.error?.text ?? error);
  const isDoubtful = !!data?.unread.length;
  const isDisputed = outcome?.steps.some((step) => step.note);
  const tone = !outcome || outcome.illegal || isDoubtful ? "bad" : isDisputed ? "warning" : "info";
  const caveat = isDoubtful
    ? t("May be wrong: ", "誤りの可能性あり：")
    : isDisputed && t("Disputed: ", "要確認：");
  const onclick = () => document.getElementById("verdict")?.scrollIntoView({ behavior: "smooth" });
  return (
    text &&
    h(
      "button.glance",
      { type: "button", class: tone, onclick },
      icon(tone === "info" ? "scales" : "warning"),
      h("span", { "aria-busy": busy }, caveat, text),
      icon("right"),
    )
  );
}
