// One object's way through the layers.

import { study } from "../ask/question.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { panel } from "../core/widgets.js";
import { permanentFace, tintNow } from "./permanent.js";

/** @import { Grid, MagicPicture, Outcome } from "../types.js" */

/** @type {string | null} */
let followed = null;

/** @param {Outcome} outcome */
export function journey({ grids, end }) {
  const longest = grids.toSorted((one, other) => other.rows.length - one.rows.length)[0];
  const grid = grids.find((each) => each.subject === followed) ?? longest;
  const title = t("Through the layers", "種類別ごとの変化");
  const props = { class: "journey", "aria-busy": study().busy };
  if (!grid)
    return panel(
      title,
      h(
        "p.empty",
        null,
        t(
          "No continuous effect changes any permanent.",
          "継続的効果で変化しているパーマネントはありません。",
        ),
      ),
      props,
    );
  const now = /** @type {MagicPicture} */ (end).battlefield.find((each) => each.label === grid.subject);
  const chooser = (/** @type {Grid} */ each) =>
    h(
      "button.choice",
      { type: "button", "aria-pressed": each === grid, onclick: () => (followed = each.subject) },
      each.title,
    );
  return panel(
    title,
    [
      h("div.row", { role: "group", "aria-label": t("Object", "オブジェクト") }, grids.map(chooser)),
      h(
        "ol.stages",
        null,
        grid.rows.map((row, at) => stage(row, at > 0 && at < grid.rows.length - 1)),
      ),
      now &&
        h("div.permanent", { vars: tintNow(now) }, h("div.permanent-face", null, permanentFace(now, false))),
      !!now?.abilities.length &&
        h(
          "ul.abilities",
          null,
          now.abilities.map((text) => h("li", null, text)),
        ),
    ],
    props,
  );
}

/** @param {string[]} row @param {boolean} isChange */
function stage([layer, effect, result, order], isChange) {
  return h(
    "li",
    { class: isChange && "change" },
    h("span.stage-dot", { "aria-hidden": true }, isChange && layer.match(/\d[a-d]?/)?.[0]),
    h(
      "div",
      null,
      h("p.subheading", null, layer),
      effect && h("p", null, effect),
      h("p.stage-result", null, isChange ? h("mark", null, result) : result),
      order && h("p.quiet", null, t("Order: ", "順序："), order),
    ),
  );
}
