// The first page: a new board, a classic question, or a link that somebody sent.

import { gameName, questionTitle } from "../ask/page.js";
import { openQuestion, question } from "../ask/question.js";
import { learn, nameOf, tintOf } from "../cards/faces.js";
import { h, typed } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { Remote } from "../core/server.js";
import { button, pending } from "../core/widgets.js";

/** @import { Example, Face, Game } from "../types.js" */

/** @type {Remote<{examples: Example[], cards: Face[]}>} */
const gallery = new Remote("gallery", (data) => learn(data.cards));
let pasted = "";

export function homePage() {
  const { data } = gallery.want();
  const shelf = (/** @type {Game} */ game) =>
    h(
      "section.shelf",
      null,
      h("h2", null, t(`Classic questions: ${gameName(game)}`, `${gameName(game)}の定番の質問`)),
      h("ul.gallery", null, data?.examples.filter((each) => each.game === game).map(example)),
    );
  return h(
    "div.home",
    null,
    h(
      "section.hero",
      null,
      h("h1", null, t("What happens on this board?", "この盤面、どう処理する？")),
      h(
        "p",
        null,
        t(
          "Set up the cards and get the ruling: every step, its rule number, and every way that it could go.",
          "カードを並べるだけで裁定がわかります。処理の順番も、根拠のルールも、起こりうるすべての分岐も。",
        ),
      ),
      h(
        "div.starts",
        null,
        start(
          "hololive",
          t("New hololive board", "ホロライブの盤面を作る"),
          t("Check timing, downs and dice", "チェックタイミング・ダウン・サイコロ"),
        ),
        start(
          "magic",
          t("New Magic board", "マジックの盤面を作る"),
          t("Layers, timestamps and dependency", "種類別・タイムスタンプ・依存"),
        ),
      ),
      question.link &&
        question.situation &&
        h(
          "a.resume",
          { href: `#/ask/${question.link}` },
          t(`Back to “${questionTitle()}”`, `「${questionTitle()}」に戻る`),
        ),
    ),
    data ? [shelf("hololive"), shelf("magic")] : pending(gallery),
    linkBox(),
    h(
      "footer.quiet",
      null,
      t(
        "cardjudge is unofficial. At an event, the head judge has the last word. ",
        "cardjudge は非公式のツールです。大会ではヘッドジャッジの裁定に従ってください。",
      ),
      h("a", { href: "/api/docs" }, "API"),
    ),
  );
}

/** @param {Game} game @param {string} title @param {string} text */
function start(game, title, text) {
  return h(
    "button.start",
    { type: "button", class: game, onclick: () => openQuestion({ situation: { game } }, "board") },
    icon(game === "magic" ? "layers" : "board"),
    h("span", null, h("strong", null, title), h("small", null, text)),
    icon("right"),
  );
}

/** @param {Example} each */
function example(each) {
  return h(
    "li",
    null,
    h(
      "a.example",
      { href: `#/example/${each.name}` },
      h(
        "span.fan",
        { "aria-hidden": true },
        each.cards.map((id) => h("span", { vars: tintOf(id) }, h("span", null, nameOf(id)))),
      ),
      h("strong", null, each.title),
    ),
  );
}

function linkBox() {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (pasted.trim()) location.hash = `#/ask/${pasted.split("#/ask/").at(-1)?.trim()}`;
  };
  const label = t("Paste a share link", "共有リンクを貼り付け");
  const oninput = (/** @type {Event} */ event) => (pasted = typed(event));
  return h(
    "form.link-box",
    { onsubmit },
    h("input", { "aria-label": label, placeholder: label, value: pasted, oninput }),
    button(t("Open", "開く"), () => {}, { type: "submit" }),
  );
}
