// Which page the address stands for.

import { askPage, questionTitle } from "./ask/page.js";
import { openQuestion, question } from "./ask/question.js";
import { closeDialogs } from "./core/dialog.js";
import { h, mount, redraw } from "./core/dom.js";
import { t } from "./core/i18n.js";
import { messageOf } from "./core/server.js";
import { shell } from "./core/shell.js";
import { notice } from "./core/widgets.js";
import { homePage } from "./home/gallery.js";
import { rulingsPage } from "./home/rulings.js";
import { setupPage } from "./play/setup.js";
import { tablePage } from "./play/table.js";

function route() {
  const [, section = "", ...rest] = location.hash.split("/");
  return { section, rest: rest.join("/") };
}

function arrive() {
  const { section, rest } = route();
  if (section === "example") {
    history.replaceState(null, "", "#/ask");
    openQuestion({ example: rest }, "steps");
  } else if (section === "ask" && rest && rest !== question.link) {
    openQuestion({ link: rest }, history.state?.tab ?? "steps");
  } else if (section === "ask" && Object.keys(question.source).length === 0) {
    history.replaceState(null, "", "#/");
  }
}

function view() {
  const { section, rest } = route();
  /** @type {Record<string, () => [string, import("./core/dom.js").Child]>} */
  const pages = {
    ask: () => [questionTitle(), askPage()],
    rulings: () => [t("Rulings", "公式Q&A"), rulingsPage()],
    play: () => [t("Play", "対戦"), rest ? tablePage(rest) : setupPage()],
  };
  const isKnown = Object.hasOwn(pages, section);
  const [title, page] = isKnown ? pages[section]() : ["", homePage()];
  document.title = title ? `${title} · cardjudge` : "cardjudge";
  return shell(isKnown ? section : "ask", page);
}

/** Where the list of rulings was left, so that a reader can go through it one ruling at a time. */
let placeInRulings = { top: 0, link: "" };

addEventListener("hashchange", () => {
  if (document.querySelector(".rulings")) placeInRulings = { top: scrollY, link: location.hash };
  closeDialogs();
  arrive();
  const { top, link } = route().section === "rulings" ? placeInRulings : { top: 0, link: "" };
  redraw(() => {
    scrollTo(0, top);
    const opened = [...document.links].find((each) => each.matches(".rulings a") && each.hash === link);
    (opened ?? document.querySelector("main"))?.focus({ preventScroll: true });
  });
});
arrive();
mount(/** @type {Element} */ (document.getElementById("app")), () => {
  try {
    return view();
  } catch (error) {
    reportError(error); // and never leave an older ruling standing
    const fault = t(
      "This page has failed through a fault of its own.",
      "画面の表示中に内部エラーが発生しました。",
    );
    return shell("", notice("bad", fault, h("p", null, messageOf(error))));
  }
});
