// The share link, and the ruling as Markdown.

import { openDialog } from "../core/dialog.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { button, pending } from "../core/widgets.js";
import { study } from "./question.js";

export function openShare() {
  let copied = "";

  /** @param {string} id @param {string} label @param {string} action @param {string} text @param {number} rows */
  const copyable = (id, label, action, text, rows) => {
    const onclick = async () => {
      if (await copy(id)) copied = id;
      redraw();
    };
    return h(
      "div.stack.copyable",
      null,
      h(
        "div.field",
        null,
        h("label.field-label", { for: id }, label),
        button(copied === id ? t("Copied", "コピーしました") : action, onclick, {
          icon: copied === id ? "check" : "copy",
          class: id === "share-link" && "primary",
          "aria-live": "polite",
        }),
      ),
      h("textarea", { id, readonly: true, rows, value: text }),
    );
  };

  openDialog(() => {
    const remote = study();
    const { data, busy } = remote;
    const title = t("Share", "共有");
    if (busy || !data) return { title, body: pending(remote) };
    const link = `${location.origin}/#/ask/${data.link}`;
    const body = [
      copyable("share-link", t("Link", "リンク"), t("Copy the link", "リンクをコピー"), link, 3),
      h(
        "p.quiet",
        null,
        t(
          "The link holds the whole question, and nothing is stored. On another cardjudge, paste it into the box on the first page.",
          "質問の内容はすべてリンクに含まれ、サーバーには保存されません。別の cardjudge で開くときは、トップページの入力欄に貼り付けてください。",
        ),
      ),
      data.markdown &&
        copyable(
          "share-markdown",
          t("Ruling", "裁定"),
          t("Copy as Markdown", "Markdownでコピー"),
          data.markdown,
          9,
        ),
    ];
    return { title, body };
  });
}

/** A phone that reaches the server by plain HTTP has no clipboard object. @param {string} id */
async function copy(id) {
  const area = /** @type {HTMLTextAreaElement} */ (document.getElementById(id));
  try {
    await navigator.clipboard.writeText(area.value);
    return true;
  } catch {
    area.select();
    return document.execCommand("copy");
  }
}
