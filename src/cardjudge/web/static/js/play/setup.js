// Starting a game, or going back to one.

import { openDialog, showProblem } from "../core/dialog.js";
import { h, redraw } from "../core/dom.js";
import { language, playerName, t } from "../core/i18n.js";
import { call, messageOf } from "../core/server.js";
import { button, field, iconButton, notice, panel, pending, segmented, sideTag } from "../core/widgets.js";
import { deckButton, pickDeck, starters } from "./decks.js";
import { dropGame, recentGames } from "./recent.js";

/** @import { Deck } from "../types.js" */
/** @import { Recent } from "./recent.js" */

/** @type {Deck[]} */
const picked = [];
let isAgainstComputer = true;
let level = "greedy";
/** @type {number | null} */
let first = null;
let isStarting = false;

/** @param {string | boolean | null} computer @param {string} side */
export const seatName = (computer, side) =>
  computer ? (side === "A" ? t("You", "あなた") : t("Computer", "CPU")) : playerName(side);

export function setupPage() {
  const { data } = starters.want();
  const recent = recentGames();
  return h(
    "div.stack.narrow",
    null,
    h("h1", null, t("Play hololive", "ホロライブで対戦")),
    data ? newGame([picked[0] ?? data.decks[0], picked[1] ?? data.decks[1]]) : pending(starters),
    recent.length > 0 &&
      panel(t("Your games", "これまでの対戦"), h("ul.options", null, recent.map(recentGame)), {
        key: "recent",
      }),
  );
}

/** @param {Deck[]} decks */
function newGame(decks) {
  const name = (/** @type {string} */ side) => seatName(isAgainstComputer, side);
  const seat = (/** @type {string} */ side, /** @type {number} */ at) =>
    h(
      "div.seat",
      null,
      h("h3.field-label", null, sideTag(side), name(side)),
      deckButton(decks[at], {
        "aria-haspopup": "dialog",
        title: t("Change the deck", "デッキを変更"),
        onclick: () => pickDeck((deck) => (picked[at] = deck)),
      }),
      decks[at].warnings.map((text) => notice("warning", text)),
    );
  const [opponent, strength, starts] = [
    t("Opponent", "対戦相手"),
    t("Strength", "強さ"),
    t("Goes first", "先攻"),
  ];
  return panel(t("New game", "新しい対戦"), [
    field(
      opponent,
      segmented(
        opponent,
        [
          [true, t("The computer", "CPU")],
          [false, t("Two on one screen", "1台でふたり対戦")],
        ],
        isAgainstComputer,
        (value) => (isAgainstComputer = value),
      ),
    ),
    isAgainstComputer &&
      field(
        strength,
        segmented(
          strength,
          [
            ["random", t("Random", "ランダム")],
            ["greedy", t("Normal", "ふつう")],
            ["search", t("Strong", "つよい")],
          ],
          level,
          (value) => (level = value),
        ),
      ),
    field(
      starts,
      segmented(
        starts,
        [
          [null, t("By lot", "抽選")],
          [0, name("A")],
          [1, name("B")],
        ],
        first,
        (value) => (first = value),
      ),
    ),
    h("div.seats", null, ["A", "B"].map(seat)),
    button(t("Start the game", "対戦開始"), () => start(decks), {
      class: "primary",
      icon: "play",
      disabled: isStarting,
    }),
  ]);
}

/** @param {Deck[]} decks */
async function start(decks) {
  isStarting = true;
  try {
    const { game } = await call("game/start", {
      decks: decks.map((deck) => deck.text),
      computer: isAgainstComputer ? level : null,
      first,
    });
    location.hash = `#/play/${game}`;
  } catch (error) {
    showProblem(messageOf(error));
  }
  isStarting = false;
  redraw();
}

/** @param {Recent} recent */
function recentGame({ game, oshi, computer, turn, isOver, time }) {
  const title = oshi.join(t(" v ", " 対 "));
  const state = isOver
    ? t("Finished", "終了")
    : turn > 0
      ? t(`Turn ${turn}`, `第${turn}ターン`)
      : t("Set-up", "準備中");
  const kind = computer ? t("Against the computer", "CPU戦") : t("On one screen", "ふたり対戦");
  const when = time && new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const details = when ? `${kind} · ${when}` : kind;
  return h(
    "li.recent",
    { key: game },
    h(
      "a.option",
      { href: `#/play/${game}` },
      h("span", null, h("b", null, title), h("span.quiet", null, details)),
      h("span.badge", null, state),
    ),
    iconButton("trash", t(`Delete ${title}`, `「${title}」を削除`), () =>
      confirmDeletion(game, title, details),
    ),
  );
}

/** @param {string} game @param {string} title @param {string} details */
function confirmDeletion(game, title, details) {
  openDialog((close) => {
    const remove = async () => {
      try {
        await call("game/forget", { game });
        dropGame(game);
      } catch (error) {
        showProblem(messageOf(error));
      }
      close();
    };
    return {
      title: t("Delete this game?", "この対戦を削除しますか？"),
      body: h("div", null, h("b", null, title), h("p.quiet", null, details)),
      footer: [
        button(t("Keep it", "やめる"), close),
        button(t("Delete", "削除"), remove, { class: "danger" }),
      ],
    };
  });
}
