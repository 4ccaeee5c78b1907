// The steps of a ruling, and the controls that go through them.

import { focusOn, h, redraw, typed } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, iconButton, notice, panel, ruleTag } from "../core/widgets.js";
import { asked, choices } from "./decisions.js";
import { question, study } from "./question.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Outcome, Step } from "../types.js" */

/** From -1, the starting board, to the number of steps, the final one. @param {Outcome} outcome */
export const positionIn = (outcome) => Math.min(question.position ?? Infinity, outcome.steps.length);

/** @param {Outcome} outcome @param {number} position */
function goTo(outcome, position) {
  question.position = position >= outcome.steps.length ? null : Math.max(position, -1);
  redraw(() => {
    const isBeside = matchMedia("(width >= 900px)").matches;
    if (isBeside) document.querySelector(".steps [aria-current]")?.scrollIntoView({ block: "nearest" });
    else scrollBy(0, (document.querySelector(".check-loop")?.getBoundingClientRect().top ?? 0) - 4);
    document.querySelector(".tile.marked")?.scrollIntoView({ block: "nearest" }); // a full mat may not fit
  });
}

/** @param {Step} step */
export const stepText = (step) => h("span.step-text", null, step.text, " ", ruleTag(step.rule));

/** One line of a list of steps. @param {Step} step @param {Child[]} content */
export function stepRow(step, ...content) {
  return h(
    "li",
    {
      "data-kind": step.kind,
      class: step.depth === 0 && !step.layer && "outer",
      vars: { depth: Math.min(step.depth, 5) },
    },
    content,
    step.note && notice("warning", t("Disputed", "要確認"), h("p", null, step.note)),
  );
}

/** @param {Outcome} outcome @param {boolean} isStepped whether a step can be picked, to see its board */
export function timeline(outcome, isStepped) {
  const { steps, decisions } = outcome;
  const position = positionIn(outcome);
  const told = new Set(steps.map((step) => (step.kind === "choice" ? step.details.decision : null)));
  const stopped = steps.findIndex((step) => step.kind === "illegal");
  const firstLayer = steps.findIndex((step) => step.layer);
  const rows = steps.map((step, at) => {
    // A die that was given has no step of its own, and nor has a choice within an action that was undone.
    const untold = decisions.map(
      (decision, index) =>
        !told.has(index) &&
        at === Math.min(decision.step, stopped < 0 ? steps.length - 1 : stopped) &&
        stepRow(
          { ...step, kind: "choice", note: undefined },
          h("div.step", null, asked(decision)),
          choices(decision, index),
        ),
    );
    const decision = step.kind === "choice" && decisions[step.details.decision];
    const words = decision ? asked(decision) : stepText(step);
    const props = {
      type: "button",
      "aria-current": at === position ? "step" : null,
      onclick: () => goTo(outcome, at),
    };
    const line = isStepped ? h("button.step", props, words) : h("div.step", null, words);
    const heading =
      at === firstLayer &&
      step.depth === 0 &&
      h(
        "li.subheading",
        null,
        t("Continuous effects on the final board, in order", "最終盤面の継続効果（適用順）"),
      );
    return [untold, heading, stepRow(step, line, decision && choices(decision, step.details.decision))];
  });
  return (
    steps.length > 0 &&
    panel(t("Step by step", "処理の流れ"), h("ol.steps", null, rows), {
      "aria-busy": study().busy,
      key: "steps",
    })
  );
}

/** @param {Outcome} outcome */
export function stepControls(outcome) {
  const count = outcome.steps.length;
  const at = positionIn(outcome);
  const step = outcome.steps[at];
  const caption = at < 0 ? t("The starting board", "最初の盤面") : t("The final board", "最終盤面");
  const start = () => {
    goTo(outcome, 0);
    focusOn(".transport .right");
  };
  /** @type {(name: "first" | "left" | "right" | "last", label: string, to: number) => Child} */
  const control = (name, label, to) =>
    iconButton(name, label, () => goTo(outcome, to), {
      class: name,
      "aria-disabled": to === at || to < -1 || to > count,
    });
  return h(
    "div.step-controls",
    null,
    h(
      "p.caption",
      { "aria-live": "polite" },
      step ? stepText(step) : h("b", null, caption),
      at === count &&
        count > 0 &&
        button(t("Step through from the start", "最初から順に見る"), start, {
          class: "small",
          icon: "play",
        }),
    ),
    h(
      "div.transport",
      null,
      control("first", t("Starting board", "最初の盤面へ"), -1),
      control("left", t("Previous step", "前の処理"), at - 1),
      h("input", {
        type: "range",
        min: -1,
        max: count,
        value: String(at),
        "aria-label": t("Step", "処理の位置"),
        "aria-valuetext": step?.text ?? caption,
        oninput: (/** @type {Event} */ event) => goTo(outcome, Number(typed(event))),
      }),
      h("span.number", null, `${Math.min(at + 1, count)}/${count}`),
      control("right", t("Next step", "次の処理"), at + 1),
      control("last", t("Final board", "最終盤面へ"), count),
    ),
  );
}

document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isTaken =
    event.altKey || event.metaKey || /** @type {Element} */ (event.target).closest("input, select, dialog");
  const outcome = document.querySelector(".step-controls") && study().data?.outcome;
  if (by && outcome && !isTaken) goTo(outcome, positionIn(outcome) + by);
});
