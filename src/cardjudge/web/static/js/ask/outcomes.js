// Every outcome, as a tree of the decisions that lead to it.

import { h } from "../core/dom.js";
import { counted, t } from "../core/i18n.js";
import { Remote } from "../core/server.js";
import { button, notice, panel, pending, ruleTag, toggle } from "../core/widgets.js";
import { decider } from "./decisions.js";
import { follow, showTab } from "./question.js";
import { alerts, answerLines, refusal } from "./verdict.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Fork, Leaf, Situation, Tree } from "../types.js" */

const NAMED_UP_TO = 6;
const OPEN_UP_TO = 16;

/** @type {Remote<Tree>} */
const remote = new Remote("outcomes");
let loosen = false;

/** @param {Situation} situation */
export function outcomesTab(situation) {
  const hasAnswers = situation.do?.some(
    (action) => action.use || action.decline || action.dice || action.pick,
  );
  const { data, busy } = remote.want({ situation, loosen: loosen && !!hasAnswers });
  const tree = busy ? null : data;
  return h("div.stack", null, [
    alerts(tree?.unread ?? [], tree?.disputed ?? []),
    !!tree?.unexplored.length &&
      notice(
        "warning",
        t(
          "These may not be all the outcomes. Some branches were not explored:",
          "調べていない分岐があるため、ほかの結果もありえます。",
        ),
        tree.unexplored.map((each) => h("p", null, each.text, " ", ruleTag(each.rule))),
      ),
    panel(tree ? summary(tree) : t("All outcomes", "すべての分岐"), tree ? drawTree(tree) : pending(remote), {
      tools:
        hasAnswers &&
        toggle(
          t("Also vary the choices that the question fixes", "指定済みの選択も分岐させる"),
          loosen,
          (value) => (loosen = value),
        ),
    }),
  ]);
}

/** @param {Tree} tree */
function summary({ outcomes, boards, unexplored }) {
  if (unexplored.length > 0)
    return t(`${counted(outcomes, "outcome")}, and maybe more`, `少なくとも${outcomes}通り`);
  if (outcomes === 1) return t("There is only one outcome", "結果は1通りだけです");
  return t(
    `${counted(outcomes, "outcome")}, with ${counted(boards, "final board")}`,
    `進み方は${outcomes}通り、最終盤面は${boards}通り`,
  );
}

/** @param {Fork | Leaf} node @returns {Leaf[]} */
const leaves = (node) => ("branches" in node ? node.branches.flatMap((each) => leaves(each.next)) : [node]);

/** @param {Tree} tree */
function drawTree(tree) {
  const all = leaves(tree.root).map(answerLines);
  const isWhole = tree.shown === tree.outcomes && tree.unexplored.length === 0;
  const common =
    isWhole && all.length > 1 ? all[0].filter((line) => all.every((lines) => lines.includes(line))) : [];

  /** @param {Fork | Leaf} node @param {number} depth @returns {Child} */
  const draw = (node, depth) => {
    if (!("branches" in node)) return leaf(node, common, tree.situation);
    const branches = node.branches.map(({ choice, next }) =>
      h(
        "li",
        null,
        h(
          "details",
          { open: tree.shown <= OPEN_UP_TO || depth < 1 || !("branches" in next) },
          h(
            "summary",
            null,
            h("b", null, choice),
            "branches" in next && h("span.badge", null, leaves(next).length),
          ),
          draw(next, depth + 1),
        ),
      ),
    );
    const more = node.others.length - NAMED_UP_TO;
    const others =
      node.others.slice(0, NAMED_UP_TO).join(t(", ", "、")) +
      (more > 0 ? t(` and ${more} more`, `、ほか${more}件`) : "");
    const same = !isWhole
      ? t(`${others}: listed elsewhere, or not shown`, `${others}：ほかの分岐と同じ、または省略`)
      : t(`${others}: no outcome that is not already listed`, `${others}：ほかの分岐と同じ結果`);
    return h(
      "div.fork",
      null,
      h("p.asked", null, decider(node.player), h("span", null, node.question, " ", ruleTag(node.rule))),
      h("ul", null, branches, others && h("li.quiet", null, same)),
    );
  };

  return [
    common.length > 0 &&
      h(
        "div.common",
        null,
        h("h3.subheading", null, t("In every outcome", "どの分岐でも")),
        h(
          "ul.answer",
          null,
          common.map((line) => h("li", null, line)),
        ),
      ),
    h("div.tree", { key: `${tree.outcomes}` }, draw(tree.root, 0)),
    tree.shown < tree.outcomes &&
      h(
        "p.quiet",
        null,
        t(`Only the first ${tree.shown} are shown.`, `最初の${tree.shown}通りだけを表示しています。`),
      ),
  ];
}

/** @param {Leaf} node @param {string[]} common @param {Situation} situation */
function leaf(node, common, situation) {
  const lines = answerLines(node).filter((line) => !common.includes(line));
  const open = () => {
    if (node.choices.length > 0) follow(situation, node.choices);
    showTab("steps");
  };
  return h(
    "div.leaf",
    null,
    h(
      "ul",
      null,
      h(
        "li.row",
        null,
        h("span.badge", null, t(`Final board ${node.board}`, `最終盤面${node.board}`)),
        node.disputed && h("span.badge.warning", null, t("Disputed", "要確認")),
      ),
      node.illegal &&
        h("li.why-not", null, refusal(node.illegal), " ", node.illegal.text, " ", ruleTag(node.illegal.rule)),
      lines.map((line) => h("li", null, line)),
    ),
    button(t("Follow", "この分岐を見る"), open, { class: "small" }),
  );
}
