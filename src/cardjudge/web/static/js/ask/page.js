// One question, under four tabs.

import { openDialog } from "../core/dialog.js";
import { h, typed } from "../core/dom.js";
import { language, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { button, deadEnd, iconButton } from "../core/widgets.js";
import * as hololive from "../hololive/views.js";
import * as magic from "../magic/views.js";
import { actionList } from "./actions.js";
import { decisionList } from "./decisions.js";
import { outcomesTab } from "./outcomes.js";
import { question, retitle, showTab, study, undo } from "./question.js";
import { openShare } from "./share.js";
import { textEditor } from "./text.js";
import { timeline } from "./timeline.js";
import { alerts, glance, verdict } from "./verdict.js";

/** @import { IconName } from "../core/icons.js" */
/** @import { Situation } from "../types.js" */
/** @import { Tab } from "./question.js" */

/** @param {string | undefined} game */
export const gameName = (game) => (game === "magic" ? t("Magic", "マジック") : t("hololive", "ホロライブ"));

export function questionTitle() {
  const { title, title_ja } = question.situation ?? {};
  return String((language() === "ja" && title_ja) || title || t("Your question", "新しい質問"));
}

export function askPage() {
  const remote = study();
  const { situation } = question;
  if (!remote.data && !situation && question.source.text === undefined)
    return deadEnd(remote, "#/", t("Back to the first page", "トップページへ"));
  const tab = situation ? question.tab : "text";
  return h(
    "div.ask",
    null,
    heading(situation),
    tabs(tab, situation),
    tab !== "outcomes" && alerts(remote.data?.unread ?? [], remote.data?.outcome?.steps ?? []),
    h(
      "div",
      { key: tab, id: "tab-panel", role: "tabpanel", "aria-labelledby": `tab-${tab}` },
      body(tab, situation),
    ),
  );
}

/** @param {Tab} tab @param {Situation | null} situation */
function body(tab, situation) {
  const columns = (/** @type {any[]} */ ...sides) =>
    h(
      "div.columns",
      null,
      sides.map((side) => h("div.stack", null, side)),
    );
  if (tab === "text" || situation === null) return columns(textEditor(), [verdict(), decisionList()]);
  if (tab === "outcomes") return outcomesTab(situation);
  const game = situation.game === "magic" ? magic : hololive;
  if (tab === "board") {
    const actions = actionList(situation, game);
    return [columns(game.builder(situation), [actions, verdict(), decisionList()]), glance()];
  }
  const outcome = study().data?.outcome;
  if (!outcome) return verdict();
  return game === hololive
    ? columns(hololive.replay(outcome), [verdict(), timeline(outcome, true)])
    : columns(magic.journey(outcome), [
        verdict(),
        magic.dependencies(outcome.steps),
        timeline(outcome, false),
      ]);
}

/** @param {Situation | null} situation */
function heading(situation) {
  return h(
    "header.ask-heading",
    null,
    h(
      "div",
      null,
      h("p.row.quiet", null, situation && h("span.badge", null, gameName(situation.game))),
      h("h1", null, questionTitle()),
    ),
    h(
      "div.ask-tools",
      null,
      iconButton("edit", t("Change the title", "タイトルを変更"), rename, { disabled: !situation }),
      iconButton("undo", t("Undo", "元に戻す"), undo, { "aria-disabled": question.past.length === 0 }),
      button(t("Share", "共有"), openShare, { icon: "share", disabled: !question.link }),
    ),
  );
}

function rename() {
  let title = question.situation?.title ? questionTitle() : "";
  openDialog((close) => {
    const save = () => {
      retitle(title.trim());
      close();
    };
    const input = h("input", {
      "aria-label": t("Title", "タイトル"),
      value: title,
      maxlength: 200,
      autofocus: true,
      oninput: (/** @type {Event} */ event) => (title = typed(event)),
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      save();
    };
    return {
      title: t("Title", "タイトル"),
      body: h("form.stack", { onsubmit }, input),
      footer: button(t("Save", "保存"), save, { class: "primary" }),
    };
  });
}

/** @param {Tab} current @param {Situation | null} situation */
function tabs(current, situation) {
  /** @type {[Tab, IconName, string][]} */
  const all = [
    ["board", "board", t("Board", "盤面")],
    situation?.game === "magic"
      ? ["steps", "layers", t("Layers", "種類別")]
      : ["steps", "steps", t("Steps", "処理の流れ")],
    ["outcomes", "tree", t("Outcomes", "全分岐")],
    ["text", "text", t("Text", "テキスト")],
  ];
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const by = { ArrowLeft: all.length - 1, ArrowRight: 1 }[event.key];
    if (!by || !situation) return;
    event.stopPropagation();
    showTab(all[(all.findIndex(([name]) => name === current) + by) % all.length][0]);
  };
  return h(
    "div.tabs",
    { role: "tablist", onkeydown },
    all.map(([name, symbol, text]) =>
      h(
        "button",
        {
          type: "button",
          role: "tab",
          id: `tab-${name}`,
          "aria-selected": name === current,
          "aria-controls": "tab-panel",
          tabindex: name === current ? 0 : -1,
          disabled: !situation && name !== "text",
          onclick: () => showTab(name),
        },
        icon(symbol),
        text,
      ),
    ),
  );
}
