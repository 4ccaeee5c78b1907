// Picking the next hololive action, and an action in words.

import { addAction, candidateList } from "../ask/actions.js";
import { nextActions } from "../ask/next.js";
import { entries } from "../ask/piles.js";
import { question, study } from "../ask/question.js";
import { nameOf } from "../cards/faces.js";
import { pickCard } from "../cards/picker.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, pending } from "../core/widgets.js";
import { editPlayer, figures } from "./draft.js";
import { holomemName } from "./tiles.js";
import { kindOf } from "./words.js";

/** @import { Action } from "../types.js" */

export function chooseAction() {
  const ask = nextActions();
  const side = study().data?.outcome?.end.turn.player ?? "A";
  const title = t(`Add a card to ${side}'s hand`, `${side}の手札にカードを追加`);
  const toHand = (/** @type {string} */ card) =>
    editPlayer(side, (player) => (player.hand = [card, ...entries(player.hand || [])]));
  openDialog((close) => {
    const remote = ask();
    const pick = (/** @type {Action} */ action) => {
      close();
      addAction(action);
    };
    return {
      title: t(`What does ${side} do next?`, `${side}の次の行動`),
      body: remote.data && !remote.busy ? candidateList(remote.data.candidates, pick) : pending(remote),
      footer: [
        h("span.quiet", null, t("To Bloom or play a card:", "Bloomやサポートを使うには：")),
        button(title, () => pickCard({ game: "hololive", title, kinds: ["holomem", "support"] }, toHand), {
          class: "small dashed",
          icon: "add",
        }),
      ],
    };
  });
}

/** A holomem by the card that it starts as. @param {string | undefined} label */
function who(label) {
  const all = [...figures(question.situation, "A"), ...figures(question.situation, "B")];
  const figure = all.find((each) => each.label === label);
  if (!figure) return nameOf(String(label));
  const name = holomemName(figure.card);
  return all.some((each) => each !== figure && holomemName(each.card) === name)
    ? t(`${name} (${label})`, `${name}（${label}）`)
    : name;
}

/** @type {Record<string, (what: any, action: Action) => string>} */
const VERBS = {
  arts(name, { by, target }) {
    const arts =
      typeof name === "number"
        ? t(`Arts ${name}`, `${name}つ目のアーツ`)
        : t(`Arts “${name}”`, `アーツ「${name}」`);
    const [user, victim] = [
      by ? who(by) : t("The center", "センター"),
      target ? who(target) : t("the opposing center", "相手のセンター"),
    ];
    return t(`${user} uses ${arts} on ${victim}`, `${user}の${arts}（対象：${victim}）`);
  },
  place: (card) => t(`Place ${nameOf(card)}`, `${nameOf(card)}をステージに出す`),
  bloom(card, { onto }) {
    const next = `${kindOf(card)} ${nameOf(card)}`.trim(); // both cards have the same name
    return onto
      ? t(`Bloom ${who(onto)} into ${next}`, `${who(onto)}を${next}にBloomさせる`)
      : t(`Bloom into ${next}`, `${next}にBloomさせる`);
  },
  support: (card, { onto }) =>
    onto
      ? t(`Attach ${nameOf(card)} to ${who(onto)}`, `${nameOf(card)}を${who(onto)}に付ける`)
      : t(`Play ${nameOf(card)}`, `${nameOf(card)}を使う`),
  collab: (label) => t(`Collab with ${who(label)}`, `${who(label)}でコラボする`),
  baton_pass: (label) => t(`Baton pass to ${who(label)}`, `${who(label)}とバトンタッチする`),
  skill(name) {
    if (name === "sp") return t("Use the SP oshi skill", "SP推しスキルを使う");
    return name === "normal"
      ? t("Use the oshi skill", "推しスキルを使う")
      : t(`Use the oshi skill “${name}”`, `推しスキル「${name}」を使う`);
  },
  activate: (what) => t(`Use the ability of ${nameOf(what)}`, `${nameOf(what)}の能力を使う`),
  go_to: (step) =>
    step === "main"
      ? t("End the turn", "ターンを終了する")
      : t("Go to the performance step", "パフォーマンスステップに進む"),
};

/** @param {Action} action */
export function caption(action) {
  const verb = Object.keys(VERBS).find((each) => each in action);
  return verb ? VERBS[verb](action[verb], action) : JSON.stringify(action);
}
