// A game being played: the mat, the hand, the choices and the log.

import { faceOf, nameOf } from "../cards/faces.js";
import { cardSheets } from "../cards/sheet.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, deadEnd, notice, pending } from "../core/widgets.js";
import { figureDetails, inspecting, lastingEffects } from "../hololive/inspect.js";
import { mat } from "../hololive/mat.js";
import { cardTile, holomemName } from "../hololive/tiles.js";
import { log } from "./log.js";
import { answer, isPutAway, match, openInJudge, table, undo } from "./match.js";
import { choiceButtons, choicesWhere, prompt } from "./prompt.js";
import { seatName } from "./setup.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Figure, Pick, Table } from "../types.js" */

/** @param {string} game */
export function tablePage(game) {
  const remote = table(game);
  const { data } = remote;
  if (!data) return deadEnd(remote, "#/play", t("Back to the games", "対戦の一覧へ"));
  if (isPutAway(data)) return pending(remote);
  const canOpen = data.is_quiet && data.viewer !== null;
  const open = data.computer ? () => openInJudge(0) : askAboutHand;
  const tools = h(
    "div.row.table-tools",
    null,
    button(t("Undo", "1手戻す"), undo, {
      class: "small",
      icon: "undo",
      disabled: !data.can_undo || !!match.agreed,
    }),
    button(judgeLabel(), canOpen ? open : explainWait, {
      class: ["small", !canOpen && "faint"],
      icon: "scales",
    }),
  );
  return h(
    "div.columns.table",
    null,
    h("h1.unseen", null, t("Play hololive", "ホロライブで対戦")),
    h(
      "div.stack",
      null,
      data.warnings.map((text) => notice("warning", text)),
      board(data),
      hand(data),
      lastingEffects(data.picture),
    ),
    h("div.stack", null, tools, prompt(data), log(data)),
  );
}

const judgeLabel = () => t("Open in the judge", "この盤面を質問にする");

/** A question stays in the browser's history, where the other player can find it. */
function askAboutHand() {
  openDialog(() => ({
    title: judgeLabel(),
    body: h(
      "p",
      null,
      t(
        "The question stays in this browser, where the other player can open it.",
        "質問はこのブラウザーに残るので、相手も開けます。",
      ),
    ),
    footer: [
      button(t("Show my hand", "手札も含める"), () => openInJudge(match.seat)),
      button(t("Keep my hand hidden", "手札は伏せる"), () => openInJudge(null), { class: "primary" }),
    ],
  }));
}

/** A disabled button could give its reason only to a mouse. */
function explainWait() {
  openDialog(() => ({
    title: judgeLabel(),
    body: h(
      "p",
      null,
      t(
        "A position can be opened in your main or performance step, when nothing is resolving. Play on, or undo, until then.",
        "盤面を質問にできるのは、自分のメインステップかパフォーマンスステップで、何も解決中でないときです。そこまで進めるか、戻してください。",
      ),
    ),
  }));
}

/** A card's details, under the choices that concern it. @param {string} title @param {[Pick, number][]} choices @param {Child} details */
function openWithChoices(title, choices, details) {
  openDialog((close) => {
    const pick = (/** @type {number} */ index) => {
      close();
      answer(index);
    };
    return { title, body: [choices.length > 0 && choiceButtons(choices, pick), details] };
  });
}

/** @param {Table} data */
function board(data) {
  const { picture, viewer, computer } = data;
  const about = (/** @type {Figure} */ { id }) =>
    choicesWhere(data, (each) => each.holomem === id || each.target === id);
  return mat(picture, {
    ...inspecting(picture),
    near: viewer ?? data.to_decide ?? "A",
    name: (side) => seatName(computer, side),
    marks: (figure) => ({ mark: about(figure).length > 0 && "offered" }),
    holomem(_, figure) {
      const choices = about(figure);
      if (choices.length === 1 && choices[0][0].action === "holomem") answer(choices[0][1]);
      else openWithChoices(holomemName(figure.card), choices, figureDetails(figure));
    },
    oshi(side) {
      const card = picture.players[side].oshi;
      openWithChoices(
        nameOf(card),
        choicesWhere(data, (each) => side === viewer && each.card === card),
        cardSheets([card]),
      );
    },
  });
}

/** @param {Table} data */
function hand(data) {
  const cards = data.viewer && data.picture.players[data.viewer].hand.cards;
  if (!cards) return null;
  const isFromHand = (/** @type {Pick} */ { action }) =>
    ["place", "bloom", "support"].includes(action) || !!data.prompt?.kind.startsWith("opening");
  const tile = (/** @type {string} */ card) => {
    const choices = choicesWhere(data, (each) => each.card === card && isFromHand(each));
    return cardTile(card, {
      class: choices.length > 0 && "offered",
      onclick: () => openWithChoices(nameOf(card), choices, cardSheets([card])),
    });
  };
  const sorted = cards.toSorted((one, other) =>
    `${faceOf(one)?.type}${one}`.localeCompare(`${faceOf(other)?.type}${other}`),
  );
  return h("section.hand", { "aria-label": t("Your hand", "手札") }, sorted.map(tile));
}
