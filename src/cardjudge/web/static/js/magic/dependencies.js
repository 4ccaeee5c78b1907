// A picture of each layer in which effects depend on one another (613.8): the effects in the order applied,
// with an arrow from each to those that it waited for.

import { h, svg } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { panel, ruleTag } from "../core/widgets.js";
import { called } from "./draft.js";

/** @import { Step } from "../types.js" */
/** @typedef {{from: number, to: number, isLoop: boolean}} Arrow */

const MOST_LANES = 5;

/** @param {Step[]} steps */
export function dependencies(steps) {
  const layers = [...new Set(steps.map((step) => step.layer))].filter(Boolean);
  const pictures = layers
    .map((layer) => steps.filter((step) => step.layer === layer))
    .filter((effects) => arrowsOf(effects).length > 0)
    .map(picture);
  const none = t(
    "No effect depends on another, so each layer goes by timestamps.",
    "依存関係はありません。各種類別の中はタイムスタンプ順です。",
  );
  return (
    layers.length > 0 &&
    panel(
      [t("Dependencies", "依存関係"), ruleTag("613.8")],
      pictures.length > 0
        ? pictures
        : h(
            "p.quiet",
            null,
            steps.some((step) => step.reason === "cda")
              ? t("No effect depends on another.", "依存関係はありません。")
              : none,
          ),
      { key: "dependencies" },
    )
  );
}

/** @param {Step[]} effects @returns {Arrow[]} */
function arrowsOf(effects) {
  const place = (/** @type {number} */ id) => effects.findIndex((step) => step.details.effect === id);
  return effects
    .flatMap(({ details }, from) => [
      ...details.waited_for.map((/** @type {{effect: number}} */ each) => ({
        from,
        to: place(each.effect),
        isLoop: false,
      })),
      ...details.loop.map((/** @type {number} */ id) => ({
        from: Math.max(from, place(id)),
        to: Math.min(from, place(id)),
        isLoop: true,
      })),
    ])
    .filter(
      (arrow, at, all) =>
        arrow.to >= 0 && at === all.findIndex((each) => each.from === arrow.from && each.to === arrow.to),
    );
}

/** @param {Step[]} effects */
function picture(effects) {
  const arrows = arrowsOf(effects);
  const byAge = effects.toSorted((one, other) => one.details.timestamp - other.details.timestamp);
  const layer = effects[0].layer;
  return h(
    "figure.dependencies",
    null,
    h("figcaption.subheading", null, t(`Layer ${layer}, in the order applied`, `第${layer}種（適用する順）`)),
    h(
      "div.graph",
      { vars: { lanes: Math.min(arrows.length, MOST_LANES) } },
      effects.map((step, at) => node(step, at, byAge.indexOf(step) + 1)),
      arrows.map(arrow),
    ),
  );
}

/** Each effect takes two rows of the grid, so that an arrow can start and end at its middle.
 * @param {Step} step @param {number} at @param {number} age */
function node({ kind, text, details }, at, age) {
  const why = details.why || (kind === "skip" && text);
  return h(
    "div.node",
    { class: kind === "skip" && "skipped", vars: { top: 2 * at + 1 } },
    h(
      "p.row",
      null,
      h("strong", null, `${at + 1}. ${details.name}`),
      h("span.rule", null, t(`timestamp ${age}`, `タイムスタンプ ${age}番目`)),
      kind === "skip" && h("span.badge.bad", null, t("Does not apply", "適用されない")),
    ),
    h("p.does", null, subject(details.affects.map(called)), details.does),
    why && h("p.because", null, why),
  );
}

/** Names hold commas, so each stands apart. @param {string[]} names */
function subject(names) {
  if (names.length === 0) return "… ";
  const listed = names.map((name, at) => [
    at > 0 && t(at === names.length - 1 ? " and " : ", ", ""),
    h("b", null, t(name, `《${name}》`)),
  ]);
  return [listed, t(" ", "は")];
}

/** @param {Arrow} each @param {number} number */
function arrow({ from, to, isLoop }, number) {
  const head = (/** @type {string} */ end) =>
    svg("svg.head", { class: end, viewBox: "0 0 10 10" }, svg("path", { d: "M0 0l10 5-10 5z" }));
  return h(
    "span.arrow",
    {
      class: isLoop && "mutual",
      "aria-hidden": true,
      vars: {
        top: 2 * Math.min(from, to) + 2,
        bottom: 2 * Math.max(from, to) + 2,
        lane: number % MOST_LANES,
      },
    },
    (isLoop || to < from) && head("upper"),
    (isLoop || to > from) && head("lower"),
  );
}
