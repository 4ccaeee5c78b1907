// The official hololive rulings, each of which opens as a board.

import { learn, nameOf, tintOf } from "../cards/faces.js";
import { h } from "../core/dom.js";
import { counted, t } from "../core/i18n.js";
import { icon } from "../core/icons.js";
import { Remote } from "../core/server.js";
import { button, pending, searchBox } from "../core/widgets.js";

/** @import { Example, Face } from "../types.js" */

const PAGE = 30;

/** @type {Remote<{total: number, examples: Example[], cards: Face[]}>} */
const found = new Remote("rulings", (data) => learn(data.cards));
let query = "";
let most = PAGE;

export function rulingsPage() {
  const { data, busy } = found.want({ query, most });
  return h(
    "div.stack.narrow",
    null,
    h("h1", null, t("Official hololive rulings", "ホロライブ 公式Q&A")),
    h(
      "p.quiet",
      null,
      t(
        "Each is restated in our own words as a board, which you can step through and change.",
        "公式Q&Aの内容を盤面にしたものです（文面は独自の要約）。開いて処理を追ったり、条件を変えたりできます。",
      ),
    ),
    searchBox(t("Q number, card or word", "Q番号・カード名・キーワード"), query, (value) => {
      query = value;
      most = PAGE;
    }),
    data
      ? [
          h("p.subheading", { role: "status" }, t(counted(data.total, "ruling"), `${data.total}件`)),
          h("ul.rulings", { "aria-busy": busy }, data.examples.map(ruling)),
          data.total === 0 &&
            h(
              "p.empty",
              null,
              t(
                "No ruling matches. Try fewer words, or a card's number.",
                "該当するQ&Aはありません。語句を減らすか、カード番号で検索してください。",
              ),
            ),
          data.total > data.examples.length && button(t("Show more", "さらに表示"), () => (most += 3 * PAGE)),
        ]
      : pending(found),
  );
}

/** @param {Example} each */
function ruling(each) {
  return h(
    "li",
    { key: each.name },
    h(
      "a",
      { href: `#/example/${each.name}` },
      h("span.badge", null, each.name),
      h(
        "span.ruling-text",
        null,
        each.title,
        h(
          "span.row",
          null,
          each.cards.map((id) => h("span.card-tag", { vars: tintOf(id) }, nameOf(id))),
        ),
      ),
      icon("right"),
    ),
  );
}
