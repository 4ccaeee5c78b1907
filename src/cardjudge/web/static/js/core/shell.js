import { h } from "./dom.js";
import { language, switchLanguage, t } from "./i18n.js";
import { recall, remember } from "./preferences.js";
import { iconButton } from "./widgets.js";

/** @import { Child } from "./dom.js" */

const root = document.documentElement;
root.dataset.theme = recall("theme") ?? "";

function switchTheme() {
  const isDark = root.dataset.theme
    ? root.dataset.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
  remember("theme", root.dataset.theme);
}

/** The frame of every page. @param {string} section @param {Child} page */
export function shell(section, page) {
  const link = (/** @type {string} */ name, /** @type {string} */ path, /** @type {string} */ text) =>
    h("a", { href: `/#/${path}`, "aria-current": name === section ? "page" : null }, text);
  const other = language() === "ja" ? "en" : "ja";
  return [
    h(
      "header.top-bar",
      null,
      h(
        "a.brand",
        { href: "/#/", "aria-label": "cardjudge" },
        h("img", { src: "/static/icon.svg", alt: "" }),
        h("span", null, "cardjudge"),
      ),
      h(
        "nav",
        null,
        link("ask", "", t("Ask", "質問")),
        link("rulings", "rulings", t("Rulings", "公式Q&A")),
        link("play", "play", t("Play", "対戦")),
      ),
      h("button.language", { type: "button", lang: other, onclick: switchLanguage }, t("日本語", "English")),
      iconButton("theme", t("Light or dark", "ライト／ダークの切り替え"), switchTheme),
    ),
    h("main", { tabindex: -1 }, page),
  ];
}
