// The Magic board: the permanents in timestamp order, each as it ends up.

import { edit, study } from "../ask/question.js";
import { faceOf, tintOf } from "../cards/faces.js";
import { pickCard } from "../cards/picker.js";
import { h } from "../core/dom.js";
import { playerName, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { button, panel, sideField, sideTag } from "../core/widgets.js";
import { addPermanent, called, finalBoard, labelOf, movePermanent, permanents } from "./draft.js";
import { editPermanent, editPlayer, zoneName } from "./editors.js";
import { permanentFace, tintNow } from "./permanent.js";
import { draggedRow, handle, shiftOf } from "./reorder.js";
import { createToken } from "./token-form.js";

/** @import { Permanent, Side, Situation } from "../types.js" */

/** @type {Side[]} */
export const SIDES = ["A", "B"];

/** @param {Situation} situation */
export function builder(situation) {
  const all = permanents(situation);
  const labels = all.map(labelOf);
  const later = study().busy
    ? []
    : (finalBoard()?.battlefield ?? []).filter((each) => !labels.includes(each.label));
  const hint = all.length
    ? t(
        "Oldest timestamp first. Drag to reorder. Marked parts differ from the printed card.",
        "タイムスタンプの古い順です。ドラッグで並べ替えられます。印刷と異なる部分に色が付きます。",
      )
    : t(
        "Add permanents in the order in which they entered.",
        "戦場に出た順にパーマネントを追加してください。",
      );
  return [
    panel(t("Battlefield", "戦場"), [
      h("p.quiet", null, hint),
      h(
        "ol.battlefield",
        { class: draggedRow() !== undefined && "dragging" },
        all.map((each, at) => row(each, at, all.length)),
      ),
      later.length > 0 && [
        h("h3.subheading", null, t("Entered through the actions", "行動によって戦場に出たもの")),
        h(
          "ul.arrivals",
          null,
          later.map((now) =>
            h("li.permanent", { vars: tintNow(now) }, h("div.permanent-face", null, permanentFace(now))),
          ),
        ),
      ],
      h(
        "div.row.adders",
        null,
        SIDES.map(adder),
        button(t("Token", "トークン"), createToken, { class: "dashed token", icon: "add" }),
      ),
    ]),
    players(situation),
  ];
}

/** @param {Side} side */
function adder(side) {
  const title = t(`Add a permanent for ${side}`, `${side}のパーマネントを追加`);
  const add = (/** @type {string} */ card) =>
    addPermanent(side === "A" ? { card } : { card, controller: side });
  return button(title, () => pickCard({ game: "magic", title, kinds: ["permanent"] }, add), {
    class: "dashed",
    icon: "add",
  });
}

/** @param {Permanent} permanent @param {number} at @param {number} count */
function row(permanent, at, count) {
  const label = labelOf(permanent);
  const { data, busy } = study();
  const now = finalBoard()?.battlefield.find((each) => each.label === label);
  const zone = data?.outcome?.state[label]?.zone;
  const name = called(label);
  const asWritten = [
    sideTag(permanent.controller ?? permanent.owner ?? "A"),
    h(
      "span.permanent-text",
      null,
      h("strong", null, name),
      h(
        "span.type-line",
        null,
        faceOf(permanent.card)?.type_line,
        zone !== undefined && h("span.badge.bad", null, `→ ${zoneName(zone)}`),
      ),
    ),
  ];
  return h(
    "li.permanent",
    {
      key: label,
      class: draggedRow() === at && "dragged",
      vars: { ...(now ? tintNow(now) : tintOf(permanent.card ?? "")), shift: `${shiftOf(at)}px` },
    },
    handle(
      t(`Move ${name} (drag, or arrow keys)`, `${name}を並べ替え（ドラッグまたは矢印キー）`),
      at,
      count,
      movePermanent,
    ),
    h("span.timestamp", null, at + 1),
    h(
      "button.permanent-face",
      { type: "button", "aria-busy": busy, onclick: () => editPermanent(at) },
      now ? permanentFace(now) : asWritten,
    ),
  );
}

/** @param {Situation} situation */
function players(situation) {
  const whose = t("Whose turn", "ターン・プレイヤー");
  const setTurn = (/** @type {Side} */ player) => edit((draft) => (draft.turn = { ...draft.turn, player }));
  const player = (/** @type {Side} */ side) =>
    h(
      "button.option",
      { type: "button", onclick: () => editPlayer(side) },
      sideTag(side),
      h(
        "span",
        null,
        h("b", null, playerName(side)),
        " ",
        h(
          "span.quiet",
          null,
          t(`${situation[side]?.life ?? 20} life`, `ライフ${situation[side]?.life ?? 20}`),
        ),
      ),
      icon("edit"),
    );
  return panel(
    t("Players", "プレイヤー"),
    [h("div.players", null, SIDES.map(player)), sideField(whose, situation.turn?.player ?? "A", setTurn)],
    { key: "players" },
  );
}
