// Card search as you type.

import { openDialog } from "../core/dialog.js";
import { focusOn, h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { Remote } from "../core/server.js";
import { button, iconButton, pending, searchBox } from "../core/widgets.js";
import { learn, manaCost, pip, tintOf } from "./faces.js";
import { showCard } from "./sheet.js";

/** @import { Face, Game } from "../types.js" */
/** @typedef {{game: Game, title: string, kinds?: string[], query?: string, blank?: string}} Search */

/**
 * `kinds` are hololive card types or subtypes. `blank` is the label of a button that picks no card in particular.
 * @param {Search} search @param {(id: string) => void} picked
 */
export function pickCard({ game, title, kinds = [], query = "", blank }, picked) {
  /** @type {((cards: Face[]) => void) | null} what a key or a click has asked of results that are on their way */
  let whenFound = null;
  /** @type {Remote<{cards: Face[], names: string[], hint: string | null}>} */
  const found = new Remote("cards", (data) => {
    learn(data.cards);
    if (document.querySelector(".picker")) whenFound?.(data.cards);
    whenFound = null;
  });
  const label =
    game === "hololive"
      ? t("Name, number, ability or tag", "カード名・番号・能力名・タグ")
      : t("Card name", "カード名（日本語・英語）");
  openDialog((close) => {
    const { data, busy } = found.want({ game, query, kinds });
    const pick = (/** @type {string} */ id) => {
      close();
      picked(id);
    };
    const browse = (/** @type {string} */ name) => {
      /** @type {HTMLElement} */ (document.activeElement).blur();
      query = name;
      whenFound = () => focusOn(".picker .result");
      redraw(() => document.querySelector(".picker")?.parentElement?.scrollTo(0, 0));
    };
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
      event.preventDefault();
      const pickFirst = (/** @type {Face[]} */ cards) => cards.length > 0 && pick(cards[0].id);
      if (found.busy) whenFound = pickFirst;
      else pickFirst(data?.cards ?? []);
    };
    const search = (/** @type {string} */ value) => {
      query = value;
      whenFound = null;
    };
    const results = data && [
      h(
        "ul.results",
        { "aria-busy": busy },
        data.cards.map((face) => result(face, pick)),
      ),
      data.names.length > 0 && [
        h("p.subheading", null, t("Or pick a name", "名前から選ぶ")),
        h(
          "div.names",
          null,
          data.names.map((name) => h("button.choice", { type: "button", onclick: () => browse(name) }, name)),
        ),
      ],
      data.hint && h("p.empty", { role: "status" }, data.hint),
    ];
    return {
      title,
      tall: true,
      body: h(
        "div.picker",
        { onkeydown: moveFocus },
        searchBox(label, query, search, { autofocus: true, onkeydown }),
        results ?? pending(found),
      ),
      footer: blank && button(blank, () => pick("blank")),
    };
  });
}

/** @param {Face} face @param {(id: string) => void} pick */
function result(face, pick) {
  const arts = face.arts?.map((each) =>
    h("span.arts-line", null, h("span.pips", null, each.cost.map(pip)), `${each.name} ${each.damage ?? ""}`),
  );
  return h(
    "li",
    { key: face.id, vars: tintOf(face.id) },
    h(
      "button.result",
      { type: "button", onclick: () => pick(face.id) },
      h(
        "span.result-name",
        null,
        h("strong", null, face.name),
        face.id !== face.name && h("span.number", null, face.id),
        face.mana_cost && manaCost(face.mana_cost),
        face.unread.length > 0 && h("span.badge.bad", null, t("Partly unread", "一部未対応")),
      ),
      h("span.result-summary", null, [face.summary, ...(face.skills ?? [])].join(" · ")),
      arts?.length ? h("span.result-arts", null, arts) : null,
    ),
    iconButton("info", t(`Read ${face.name}`, `${face.name}のテキストを見る`), () => showCard(face.id)),
  );
}

/** Up and down go through the search box and the results. @param {KeyboardEvent} event */
function moveFocus(event) {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by || event.isComposing) return;
  event.preventDefault();
  const stops = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("input, .result, .choice")];
  const next = stops[stops.indexOf(/** @type {Element} */ (event.target)) + by];
  if (next instanceof HTMLElement) next.focus();
}
