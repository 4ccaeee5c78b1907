// Picking a start deck, or importing one.

import { learn, nameOf, pip, tintOf } from "../cards/faces.js";
import { openDialog } from "../core/dialog.js";
import { h, redraw, typed } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { Remote } from "../core/server.js";
import { button, notice, pending } from "../core/widgets.js";

/** @import { Props } from "../core/dom.js" */
/** @import { Deck, Face } from "../types.js" */

/** @type {Remote<{decks: Deck[], cards: Face[]}>} */
export const starters = new Remote("starters", (data) => learn(data.cards));

/** @param {Deck} deck @param {Props} props */
export function deckButton(deck, props) {
  const isStarter = deck.name === deck.text;
  const kind = isStarter
    ? t(`Start deck ${deck.name}`, `スタートデッキ ${deck.name}`)
    : deck.name || t("Imported deck", "読み込んだデッキ");
  return h(
    "button.deck",
    { type: "button", vars: tintOf(deck.oshi), ...props },
    h("span.deck-box", { "aria-hidden": true }),
    h("span.deck-text", null, h("strong", null, nameOf(deck.oshi)), h("span.quiet", null, kind)),
    h("span.pips", null, deck.cheer.map(pip)),
  );
}

/** @param {(deck: Deck) => void} picked */
export function pickDeck(picked) {
  openDialog((close) => {
    const pick = (/** @type {Deck} */ deck) => {
      close();
      picked(deck);
    };
    return {
      title: t("Pick a deck", "デッキを選ぶ"),
      body: [
        button(t("Import your own deck", "自分のデッキを読み込む"), () => importDeck(pick), {
          class: "dashed",
          icon: "add",
        }),
        h(
          "div.options",
          null,
          starters.data?.decks.map((deck) => deckButton(deck, { onclick: () => pick(deck) })),
        ),
      ],
    };
  });
}

/** @param {(deck: Deck) => void} picked */
function importDeck(picked) {
  /** @type {{text?: string, content?: string} | null} */
  let source = null;
  /** @type {Remote<{deck: Deck, cards: Face[]}>} */
  const checked = new Remote("deck", (data) => learn(data.cards));
  const oninput = (/** @type {Event} */ event) =>
    (source = typed(event).trim() ? { text: typed(event) } : null);
  const onchange = (/** @type {Event} */ event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const file = input.files?.[0];
    const reader = new FileReader();
    reader.onload = () => {
      source = { content: String(reader.result).split("base64,")[1] ?? "" }; // the server works out the encoding
      redraw();
    };
    if (file) reader.readAsDataURL(file);
    input.value = ""; // so that the same file can be opened again, once its bad lines are mended
  };
  openDialog((close) => {
    const deck = source && !checked.want(source).busy ? checked.data?.deck : null;
    const use = () => {
      close();
      if (deck) picked(deck);
    };
    const list = t("Deck list", "デッキリスト");
    const status = deck
      ? [deckButton(deck, { onclick: use }), deck.warnings.map((text) => notice("warning", text))]
      : checked.error && !checked.busy
        ? notice("bad", checked.error)
        : pending(checked);
    return {
      title: t("Import a deck", "デッキを読み込む"),
      body: [
        h(
          "p.quiet",
          null,
          t(
            "Paste a list with a count and a card on each line, or JSON from holoDelta, Deck Log and the like.",
            "1行に枚数とカードを書いたリストか、holoDelta や Deck Log などの JSON を貼り付けてください。",
          ),
        ),
        h("textarea", {
          "aria-label": list,
          rows: 8,
          placeholder: "1 hSD01-001\n4 hSD01-003\n…",
          spellcheck: "false",
          autofocus: true,
          value: source?.text ?? "",
          oninput,
        }),
        h(
          "label.button",
          null,
          t("Or open a file", "またはファイルを開く"),
          h("input.unseen", { type: "file", onchange }),
        ),
        source && status,
      ],
      footer: button(t("Use this deck", "このデッキを使う"), use, { class: "primary", disabled: !deck }),
    };
  });
}
