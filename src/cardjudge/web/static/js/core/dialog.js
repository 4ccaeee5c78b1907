import { h, mount, redraw } from "./dom.js";
import { bookmark } from "./focus.js";
import { t } from "./i18n.js";
import { iconButton } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @typedef {{title: string, body: Child, footer?: Child, tall?: boolean}} Sheet */

/** @type {Set<() => void>} */
const closers = new Set();
let opened = 0;

/**
 * A modal dialog, which is a bottom sheet on a phone. It closes itself when `view` gives null.
 * @param {(close: () => void) => Sheet | null} view
 */
export function openDialog(view) {
  const dialog = document.createElement("dialog");
  const titleId = `dialog-${++opened}`;
  const returnFocus = bookmark();
  const close = () => {
    closers.delete(close);
    unmount();
    dialog.close();
    dialog.remove();
    redraw(returnFocus);
  };
  dialog.setAttribute("aria-labelledby", titleId);
  dialog.onclose = close;
  dialog.onmousedown = (event) => event.target === dialog && close();
  document.body.append(dialog);
  const unmount = mount(dialog, () => {
    const sheet = view(close);
    if (sheet === null) {
      queueMicrotask(close);
      return null;
    }
    return h(
      "div.sheet",
      { class: sheet.tall && "tall" },
      h(
        "header",
        null,
        h("h2", { id: titleId }, sheet.title),
        iconButton("close", t("Close", "閉じる"), close),
      ),
      h("div.sheet-body", null, sheet.body),
      sheet.footer && h("footer", null, sheet.footer),
    );
  });
  closers.add(close);
  dialog.showModal();
}

export function closeDialogs() {
  for (const close of closers) close();
}

/** @param {string} message */
export function showProblem(message) {
  openDialog(() => ({
    title: t("That did not work", "実行できませんでした"),
    body: h("p.lines", null, message),
  }));
}
