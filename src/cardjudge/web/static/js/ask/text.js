// The situation as YAML.

import { h, typed } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { notice, panel } from "../core/widgets.js";
import { question, study, type } from "./question.js";

export function textEditor() {
  const { data, busy } = study();
  const text = question.source.text ?? data?.text ?? "";
  const error = data?.error;
  const oninput = (/** @type {Event} */ event) => {
    question.tab = "text";
    type(typed(event));
  };
  // The lines behind the field give it its height, its numbers and the mark on a line at fault.
  const lines = text
    .split("\n")
    .map((line, at) => h("div", { class: error?.line === at + 1 && "at-fault" }, line || " "));
  return panel(t("The situation as YAML", "状況ファイル（YAML）"), [
    h(
      "div.editor",
      null,
      h("div.editor-lines", { "aria-hidden": true }, lines),
      h("textarea", {
        "aria-label": "YAML",
        "aria-invalid": !!error,
        "aria-describedby": "text-status",
        value: text,
        readonly: (busy || !data) && question.source.text === undefined,
        oninput,
        spellcheck: "false",
        autocapitalize: "off",
        autocomplete: "off",
      }),
    ),
    h(
      "div.text-status",
      { id: "text-status", "aria-busy": busy },
      error
        ? notice(
            "bad",
            error.line ? t(`Line ${error.line}`, `${error.line}行目`) : t("Error", "エラー"),
            h("p.lines", null, error.text),
          )
        : h("p.quiet", null, t("The board follows as you type.", "入力すると、盤面にもすぐ反映されます。")),
    ),
  ]);
}
