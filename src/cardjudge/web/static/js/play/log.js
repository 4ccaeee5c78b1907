// What has happened so far, and why.

import { stepRow, stepText } from "../ask/timeline.js";
import { learn } from "../cards/faces.js";
import { cardSheets } from "../cards/sheet.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { Remote } from "../core/server.js";
import { button, panel, pending } from "../core/widgets.js";
import { match, showEarlier } from "./match.js";

/** @import { Face, Step, Table } from "../types.js" */

/** @param {Table} data */
export function log({ steps, earlier }) {
  const row = (/** @type {Step} */ step, /** @type {number} */ at) =>
    stepRow(
      step,
      h(
        "button.step",
        { type: "button", class: earlier + at >= match.seen && "fresh", onclick: () => why(earlier + at) },
        stepText(step),
      ),
    );
  if (steps.length === 0) return null;
  return panel(
    t("Log", "ログ"),
    h(
      "div.log",
      null,
      h(
        "div",
        null,
        earlier > 0 &&
          button(t("Show earlier steps", "さらに前を表示"), showEarlier, { class: "small wide" }),
        h("ol.steps", null, steps.map(row)),
      ),
    ),
    { tools: h("span.quiet", null, t("Tap a step to ask why", "タップで「なぜ？」を表示")) },
  );
}

/** On a phone the log is out of sight, so the computer's moves would pass unseen. @param {Table} data */
export function recap({ steps, earlier, computer, viewer }) {
  const from = Math.max(match.seen - earlier, 0);
  const fresh = steps.slice(from);
  if (!computer || !fresh.some((step) => step.player && step.player !== viewer)) return null;
  const row = (/** @type {Step} */ step, /** @type {number} */ at) =>
    stepRow(
      step,
      h("button.step", { type: "button", onclick: () => why(earlier + from + at) }, stepText(step)),
    );
  const open = () =>
    openDialog(() => ({
      title: t("Since your last move", "直前の操作からの流れ"),
      body: h("ol.steps", null, fresh.map(row)),
    }));
  return button(t("See what just happened", "いま起きたことを見る"), open, {
    class: "small recap",
    icon: "steps",
  });
}

/** @param {number} index */
function why(index) {
  /** @type {Remote<{steps: Step[], asked: number, cards: Face[]}>} */
  const remote = new Remote("game/why", (data) => learn(data.cards));
  openDialog(() => {
    const { data } = remote.want({ game: match.game, seat: match.seat, step: index });
    const title = t("Why?", "なぜ？");
    if (!data) return { title, body: pending(remote) };
    const list = (/** @type {string} */ heading, /** @type {Step[]} */ steps) =>
      steps.length > 0 &&
      h(
        "div",
        null,
        h("h3.subheading", null, heading),
        h(
          "ol.steps",
          null,
          steps.map((step) =>
            stepRow({ ...step, depth: step.depth - steps[0].depth }, h("div.step", null, stepText(step))),
          ),
        ),
      );
    const step = data.steps[data.asked];
    return {
      title,
      body: [
        h(
          "div.common",
          null,
          h("strong", null, step.text),
          h(
            "p.quiet",
            null,
            t(`By rule ${step.rule} of the comprehensive rules.`, `総合ルール ${step.rule} による処理です。`),
          ),
          step.note && h("p", null, step.note),
        ),
        list(t("It happened as part of", "次の処理の中で起きました"), data.steps.slice(0, data.asked)),
        list(t("What it led to", "この処理の内訳"), data.steps.slice(data.asked + 1)),
        cardSheets(data.cards.map((face) => face.id)),
      ],
    };
  });
}
