// The cards that the server has described so far, by what a situation calls them.

import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";

/** @import { Face } from "../types.js" */

/** @type {Map<string, Face>} */
const known = new Map();

/** @param {Face[]} faces */
export function learn(faces) {
  for (const face of faces) known.set(face.id, face);
}

/** @param {string | null | undefined} id */
export const faceOf = (id) => known.get(id ?? "");

export const CHEER_COLORS = ["white", "green", "red", "blue", "purple", "yellow"];

/** @returns {Record<string, string>} */
const colorNames = () => ({
  white: t("White", "白"),
  green: t("Green", "緑"),
  red: t("Red", "赤"),
  blue: t("Blue", "青"),
  purple: t("Purple", "紫"),
  yellow: t("Yellow", "黄"),
  black: t("Black", "黒"),
});

/** @param {string} color */
export const colorName = (color) => colorNames()[color] ?? t("Colourless", "無色");

/** What to call an entry of a pile: a card, a cheer's colour or a blank. @param {string} id */
export function nameOf(id) {
  if (id === "blank") return t("Any card", "指定なし");
  if (CHEER_COLORS.includes(id)) return t(`${colorName(id)} cheer`, `${colorName(id)}エール`);
  return faceOf(id)?.name ?? id;
}

/** The CSS variables that tint a card. @param {string[]} colors */
export function tint(colors) {
  const [first = "none", second = first] = colors.length > 2 ? ["gold"] : colors;
  return { hue: `var(--${first})`, hue2: `var(--${second})` };
}

/** @param {string} id */
export function tintOf(id) {
  const face = faceOf(id);
  if (face?.type === "support") return tint(["support"]);
  return tint(face?.colors ?? (CHEER_COLORS.includes(id) ? [id] : []));
}

/** A cheer or a cost. It has a letter too, for those who cannot tell the colours apart. @param {string} color */
export function pip(color) {
  const isKnown = CHEER_COLORS.includes(color);
  const name = color === "blank" ? t("Any cheer", "色の指定なし") : colorName(color);
  return h(
    "span.pip",
    { class: isKnown && color, role: "img", "aria-label": name, vars: tint(isKnown ? [color] : []) },
    isKnown ? name[0] : color === "blank" && "?",
  );
}

/** @param {string} cost such as {2}{R} */
export function manaCost(cost) {
  /** @type {Record<string, string>} */
  const colors = { W: "white", U: "blue", B: "black", R: "red", G: "green" };
  const symbols = [...cost.matchAll(/\{(.+?)\}/g)].map(([, symbol]) =>
    h(
      "span.pip",
      { class: [colors[symbol], symbol.length > 1 && "wide"], vars: tint([colors[symbol] ?? "none"]) },
      symbol,
    ),
  );
  return h("span.pips", { role: "img", "aria-label": cost }, symbols);
}
