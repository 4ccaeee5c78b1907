// The board at one step of a ruling, with the waiting abilities and the place in the check timing.

import { study } from "../ask/question.js";
import { positionIn, stepControls } from "../ask/timeline.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { panel, ruleTag, sideTag } from "../core/widgets.js";
import { inspecting, lastingEffects } from "./inspect.js";
import { mat } from "./mat.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Ability, Figure, Mat, Outcome, Side, Step } from "../types.js" */

/** @param {Outcome} outcome */
export function replay(outcome) {
  const at = positionIn(outcome);
  const step = outcome.steps[at];
  /** @type {Mat} */
  const picture = at < 0 ? outcome.start : (outcome.pictures[at] ?? outcome.end);
  return h(
    "div.stack.replay",
    { "aria-busy": study().busy },
    stepControls(outcome),
    // An ability's own step comes just before it counts as resolving.
    checkLoop(
      picture,
      (step?.kind === "ability" && outcome.pictures[at + 1]?.resolving) || picture.resolving,
    ),
    mat(picture, { ...inspecting(picture), marks: (figure) => marks(step, figure) }),
    lastingEffects(picture),
  );
}

/** @param {Step | undefined} step @param {Figure} figure */
function marks(step, figure) {
  const isTarget = step?.target ? step.target === figure.label : step?.details.holomem === figure.id;
  const sign = step && { damage: "−", heal: "+" }[step.kind];
  return {
    mark: isTarget && "marked",
    flash:
      isTarget && sign && h("span.flash", { class: sign === "+" ? "good" : "bad" }, `${sign}${step.amount}`),
  };
}

/** @param {Mat} picture @param {Ability[]} resolving */
function checkLoop({ check, turn, players }, resolving) {
  const other = turn.player === "A" ? "B" : "A";
  const stage = (/** @type {string} */ rule, /** @type {Child} */ title, /** @type {Child} */ more = null) =>
    h(
      "li",
      { "aria-current": check?.phase === rule ? "step" : null },
      h("span.number", null, rule),
      h("span", null, title),
      more,
    );
  const abilities = (/** @type {string} */ rule, /** @type {Side} */ side) => {
    const now = check?.phase === rule ? resolving.slice(0, 1) : [];
    const item = (/** @type {Ability} */ each) =>
      h(
        "li",
        { class: now.includes(each) && "resolving", title: each.text },
        h("small", null, now.includes(each) ? t("Resolving", "解決中") : t("Waiting", "待機中")),
        each.name,
      );
    return h(
      "ul.waiting",
      { "aria-label": t(`${side}'s waiting abilities`, `${side}の待機中の能力`) },
      [...now, ...players[side].waiting].map(item),
    );
  };
  const where = check
    ? h("span.badge", null, t("In progress", "処理中"))
    : h("span.quiet", null, t("Not at this step", "この時点ではなし"));
  return panel(
    [t("Check timing", "チェックタイミング"), ruleTag("10.6.3")],
    h(
      "ol.loop",
      null,
      stage(
        "10.6.3.1",
        t("Rule processing", "ルール処理"),
        h("small", null, t("Downs, life, loss", "ダウン・ライフ・敗北")),
      ),
      stage(
        "10.6.3.2",
        [sideTag(turn.player), t("resolves one ability", "の能力を1つ解決")],
        abilities("10.6.3.2", turn.player),
      ),
      stage(
        "10.6.3.3",
        [t("If none, ", "なければ"), sideTag(other), t("resolves one", "の能力を1つ")],
        abilities("10.6.3.3", other),
      ),
      h(
        "li.again",
        { title: t("After each ability, start again", "1つ解決するたびに最初へ戻る") },
        h("span", { "aria-hidden": true }, "↺"),
        t("Again", "最初へ"),
      ),
    ),
    { class: "check-loop", tools: where },
  );
}
