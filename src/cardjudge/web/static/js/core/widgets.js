import { h, typed } from "./dom.js";
import { t } from "./i18n.js";
import { icon } from "./icons.js";

/** @import { Child, Props } from "./dom.js" */
/** @import { Side } from "../types.js" */
/** @import { IconName } from "./icons.js" */
/** @import { Remote } from "./server.js" */

/** @param {Child} label @param {() => unknown} onclick @param {Props & {icon?: IconName}} [props] */
export function button(label, onclick, { icon: name, ...props } = {}) {
  return h(
    "button.button",
    { type: "button", onclick, ...props },
    name && icon(name),
    h("span", null, label),
  );
}

/** @param {IconName} name @param {string} label @param {() => unknown} onclick @param {Props} [props] */
export function iconButton(name, label, onclick, props = {}) {
  return h(
    "button.icon-button",
    { type: "button", "aria-label": label, title: label, onclick, ...props },
    icon(name),
  );
}

/** A labelled row of a form. @param {Child} label @param {Child[]} control */
export function field(label, ...control) {
  return h("div.field", null, h("span.field-label", null, label), h("div.field-control", null, control));
}

/**
 * @param {string} label @param {number} value @param {(value: number) => void} set
 * @param {{step?: number, min?: number, max?: number}} [range]
 */
export function stepper(label, value, set, { step = 1, min = 0, max = 1000 } = {}) {
  const within = (/** @type {number} */ n) => Math.min(max, Math.max(min, n));
  const oninput = (/** @type {Event} */ event) => {
    const number = Number.parseInt(typed(event).normalize("NFKC"), 10);
    if (Number.isFinite(number)) set(within(number));
  };
  const nudge = (/** @type {number} */ by) => () => {
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    if (within(value + by) !== value) set(within(value + by));
  };
  return h(
    "div.stepper",
    null,
    iconButton("less", t(`${label}: less`, `${label}を減らす`), nudge(-step), {
      "aria-disabled": value <= min,
    }),
    h("input", { "aria-label": label, inputmode: "numeric", value: String(value), oninput, onblur() {} }),
    iconButton("add", t(`${label}: more`, `${label}を増やす`), nudge(step), {
      "aria-disabled": value >= max,
    }),
  );
}

/**
 * A few options side by side, of which one holds.
 * @template V
 * @param {string} label @param {[V, Child][]} options @param {V} value @param {(value: V) => void} set
 */
export function segmented(label, options, value, set) {
  return h(
    "div.segmented",
    { role: "group", "aria-label": label },
    options.map(([each, text]) =>
      h("button", { type: "button", "aria-pressed": each === value, onclick: () => set(each) }, text),
    ),
  );
}

/** @param {string} label @param {[string, string][]} options @param {string} value @param {(value: string) => void} set */
export function select(label, options, value, set) {
  return h(
    "select",
    { "aria-label": label, value, onchange: (/** @type {Event} */ event) => set(typed(event)) },
    options.map(([each, text]) => h("option", { value: each }, text)),
  );
}

/** @param {Child} label @param {boolean} checked @param {(checked: boolean) => void} set */
export function toggle(label, checked, set) {
  return h(
    "label.toggle",
    null,
    h("input", { type: "checkbox", checked, onchange: () => set(!checked) }),
    label,
  );
}

/** @param {string} label @param {string} value @param {(value: string) => void} set @param {Props} [props] */
export function searchBox(label, value, set, props = {}) {
  const oninput = (/** @type {Event} */ event) => set(typed(event));
  const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 100 };
  return h(
    "div.search-box",
    null,
    icon("search"),
    h("input", {
      type: "search",
      "aria-label": label,
      placeholder: label,
      value,
      oninput,
      ...plain,
      ...props,
    }),
  );
}

/** @param {"bad" | "warning" | "info"} tone @param {Child} title @param {Child[]} body */
export function notice(tone, title, ...body) {
  return h(
    "div.notice",
    { class: tone, role: tone === "info" ? null : "alert" },
    icon(tone === "bad" ? "barred" : tone),
    h("div", null, h("strong.lines", null, title), body),
  );
}

/** @param {Child} title @param {Child} body @param {Props & {tools?: Child}} [props] */
export function panel(title, body, { tools, ...props } = {}) {
  return h("section.panel", props, h("header", null, h("h2", null, title), tools), body);
}

/** @param {string} rule */
export const ruleTag = (rule) =>
  rule && h("span.rule", { title: t(`Rule ${rule}`, `総合ルール ${rule}`) }, rule);

/** @param {string} side */
export const sideTag = (side) => h("span.side-tag", { "data-side": side }, side);

export const loading = () => h("p.loading", { role: "status" }, t("Loading…", "読み込み中…"));

/** Nothing has arrived: say why, or that it is on its way. @param {Remote<any>} remote */
export function pending(remote) {
  if (remote.error === null || remote.busy) return loading();
  return notice(
    "bad",
    remote.error,
    !remote.isRefused &&
      h(
        "p",
        null,
        button(t("Try again", "再試行"), () => remote.retry()),
      ),
  );
}

/** A whole page that has not arrived, with a way out. @param {Remote<any>} remote @param {string} href @param {string} label */
export function deadEnd(remote, href, label) {
  return h(
    "div.stack.narrow",
    null,
    pending(remote),
    remote.error && h("p", null, h("a.button", { href }, icon("left"), label)),
  );
}

/** @param {string} label @param {Side} side @param {(side: Side) => void} set */
export const sideField = (label, side, set) =>
  field(
    label,
    segmented(
      label,
      [
        ["A", "A"],
        ["B", "B"],
      ],
      side,
      set,
    ),
  );
