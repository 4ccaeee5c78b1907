// Picking the next Magic action. A form shows whether its action is legal while it is filled in.

import { addAction, candidateList } from "../ask/actions.js";
import { put } from "../ask/labels.js";
import { nextActions } from "../ask/next.js";
import { pickCard } from "../cards/picker.js";
import { cardChip, cardSheets } from "../cards/sheet.js";
import { openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import {
  button,
  field,
  notice,
  pending,
  ruleTag,
  select,
  sideField,
  stepper,
  toggle,
} from "../core/widgets.js";
import { caption } from "./captions.js";
import { called, finalBoard } from "./draft.js";
import { counterKinds } from "./editors.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Action } from "../types.js" */

const onBoard = () => finalBoard()?.battlefield ?? [];
const turnPlayer = () => finalBoard()?.turn.player ?? "A";
/** @param {string[]} labels @returns {[string, string][]} */
const named = (labels) => labels.map((label) => [label, called(label)]);
const anything = () => named([...onBoard().map((each) => each.label), "A", "B"]);
/** @param {boolean} attacks */
const creatures = (attacks) =>
  onBoard().filter(
    (each) => each.types.includes("Creature") && (each.controller === turnPlayer()) === attacks,
  );

export function chooseAction() {
  const ask = nextActions();
  openDialog((close) => {
    const remote = ask();
    const opens = (
      /** @type {string} */ label,
      /** @type {(label: string) => void} */ open,
      isOffered = true,
    ) =>
      isOffered &&
      button(label, () => {
        close();
        open(label);
      });
    const pick = (/** @type {Action} */ action) => {
      close();
      if ("activate" in action) activateForm(action);
      else addAction(action);
    };
    const candidates = remote.data?.candidates.map((each) => ({
      ...each,
      text: [caption(each.action), each.text].filter(Boolean).join(t(": ", "：")),
    }));
    return {
      title: t("Add an action", "行動を追加"),
      body: [
        h(
          "div.verbs",
          null,
          opens(t("Cast a spell", "呪文を唱える"), (title) =>
            pickCard({ game: "magic", title }, (card) => castForm(title, card)),
          ),
          opens(t("Put a card onto the battlefield", "カードを戦場に出す"), (title) =>
            pickCard({ game: "magic", title, kinds: ["permanent"] }, (card) => enterForm(title, card)),
          ),
          opens(t("Attack", "攻撃する"), attackForm, creatures(true).length > 0),
          opens(
            t("Block", "ブロックする"),
            blockForm,
            onBoard().some((each) => each.attacking),
          ),
          opens(t("Change a permanent", "パーマネントを操作する"), changeForm, onBoard().length > 0),
        ),
        candidates ? candidateList(candidates, pick) : pending(remote),
      ],
    };
  });
}

/** @param {string} title @param {() => Action} current @param {() => Child} fields */
function form(title, current, fields) {
  const ask = nextActions();
  openDialog((close) => {
    const action = structuredClone(current());
    const remote = ask(action);
    const tried = remote.data?.candidates[0];
    const add = () => {
      close();
      addAction(action);
    };
    const status = tried?.illegal
      ? notice(
          "bad",
          t("Not legal", "この行動はできません"),
          h("p.sentence", null, tried.illegal.text, " ", ruleTag(tried.illegal.rule)),
        )
      : tried && notice("info", caption(action));
    return {
      title,
      body: [h("div", { "aria-busy": remote.busy }, status ?? pending(remote)), fields()],
      footer: button(tried?.illegal ? t("Add it anyway", "それでも追加") : t("Add", "追加"), add, {
        class: "primary",
        disabled: !tried,
      }),
    };
  });
}

/** Fields that are bound to keys of `action`. @param {Action} action */
function bound(action) {
  const set = (/** @type {string} */ key) => (/** @type {unknown} */ value) => put(action, key, value);
  return {
    /** @param {string} label @param {string} key @param {[string, string][]} options */
    choice: (label, key, options) => field(label, select(label, options, action[key] ?? "", set(key))),
    /** @param {string} label @param {string} key */
    number: (label, key, min = 0) =>
      field(
        label,
        stepper(label, action[key] ?? min, (value) => put(action, key, value, min), { min, max: 100 }),
      ),
    /** @param {string} label @param {string} key */
    flag: (label, key) => toggle(label, !!action[key], set(key)),
    player: () => sideField(t("Player", "プレイヤー"), action.player, set("player")),
    target: () =>
      field(
        t("Target", "対象"),
        select(
          t("Target", "対象"),
          [["", t("None, or choose later", "なし／あとで選ぶ")], ...anything()],
          action.target ?? "",
          set("target"),
        ),
      ),
  };
}

/** @param {string} title @param {string} card */
function castForm(title, card) {
  /** @type {Action} */
  const action = { cast: card, player: turnPlayer() };
  const { choice, number, flag, player, target } = bound(action);
  const splice = () =>
    pickCard(
      { game: "magic", title: t("Splice", "連繋") },
      (id) => (action.splice = [...(action.splice ?? []), id]),
    );
  const spliced = (/** @type {string} */ id, /** @type {number} */ at) =>
    cardChip(id, () => put(action, "splice", action.splice.toSpliced(at, 1)));
  form(
    title,
    () => action,
    () => [
      player(),
      target(),
      h(
        "details",
        null,
        h("summary.subheading", null, t("X, kicker and other ways to cast", "X・キッカー・その他の唱え方")),
        h(
          "div.stack.more",
          null,
          number("X", "x"),
          h(
            "div",
            null,
            flag(t("Kicked", "キッカー"), "kicked"),
            flag(t("Face down", "裏向き"), "face_down"),
            flag(t("Bestowed", "授与"), "bestow"),
          ),
          choice(t("Mutate", "変容"), "mutate", [
            ["", t("No", "しない")],
            ["over", t("Over", "上に置く")],
            ["under", t("Under", "下に置く")],
          ]),
          field(
            t("Splice", "連繋"),
            action.splice?.map(spliced),
            button(t("Add a card", "カードを追加"), splice, { class: "small dashed" }),
          ),
        ),
      ),
      cardSheets([card]),
    ],
  );
}

/** @param {string} title @param {string} card */
function enterForm(title, card) {
  const action = { enter: card, player: turnPlayer() };
  form(
    title,
    () => action,
    () => [bound(action).player(), cardSheets([card])],
  );
}

/** @param {Action} action */
function activateForm(action) {
  const { number, target } = bound(action);
  form(
    t("Activate an ability", "能力を起動する"),
    () => action,
    () => [target(), number("X", "x"), number(t("Times", "回数"), "times", 1)],
  );
}

/** @param {string} title */
function attackForm(title) {
  const labels = creatures(true).map((each) => each.label);
  const chosen = new Set(labels.slice(0, 1));
  const attacker = (/** @type {string} */ label) =>
    toggle(called(label), chosen.has(label), (isOn) => (isOn ? chosen.add(label) : chosen.delete(label)));
  form(
    title,
    () => ({ attack: [...chosen] }),
    () => h("div", null, labels.map(attacker)),
  );
}

/** @param {string} title */
function blockForm(title) {
  /** @type {Action} */
  const blocks = {};
  const attackers = named(
    onBoard()
      .filter((each) => each.attacking)
      .map((each) => each.label),
  );
  const blocker = (/** @type {{label: string}} */ { label }) =>
    bound(blocks).choice(called(label), label, [["", t("Does not block", "ブロックしない")], ...attackers]);
  form(
    title,
    () => ({ block: blocks }),
    () => creatures(false).map(blocker),
  );
}

/** @param {string} title */
function changeForm(title) {
  /** @type {Action} */
  const state = { what: onBoard()[0].label, verb: "remove", kind: "+1/+1", to: onBoard().at(-1)?.label };
  const { choice, number } = bound(state);
  const current = () => {
    const { verb, what, kind, to, amount = 1 } = state;
    if (verb === "counters") return { counters: { [kind]: amount }, to: what };
    if (verb === "damage") return { damage: amount, to: what };
    return verb === "attach" ? { attach: what, to } : { [verb]: what };
  };
  form(title, current, () => [
    choice(t("Permanent", "パーマネント"), "what", named(onBoard().map((each) => each.label))),
    choice(t("Change", "操作"), "verb", [
      ["remove", t("Put into the graveyard", "墓地に置く")],
      ["damage", t("Deal damage", "ダメージを与える")],
      ["counters", t("Give counters", "カウンターを置く")],
      ["attach", t("Attach", "つける")],
      ["tap", t("Tap", "タップする")],
      ["untap", t("Untap", "アンタップする")],
      ["transform", t("Transform", "変身させる")],
      ["turn_face_up", t("Turn face up", "表向きにする")],
    ]),
    state.verb === "attach" && choice(t("Attach to", "つける先"), "to", anything()),
    state.verb === "counters" && choice(t("Kind", "種類"), "kind", counterKinds()),
    ["counters", "damage"].includes(state.verb) && number(t("Amount", "数"), "amount", 1),
  ]);
}
