import { recall, remember } from "./preferences.js";

let chosen = (recall("lang") ?? navigator.language).startsWith("ja") ? "ja" : "en";
document.documentElement.lang = chosen;

export const language = () => chosen;

export function switchLanguage() {
  chosen = chosen === "ja" ? "en" : "ja";
  document.documentElement.lang = chosen;
  remember("lang", chosen);
}

/** The English or the Japanese wording. @param {string} en @param {string} ja */
export const t = (en, ja) => (chosen === "ja" ? ja : en);

/** "1 card", "2 cards". @param {number} n @param {string} noun */
export const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/** @param {string} side */
export const playerName = (side) => t(`Player ${side}`, `プレイヤー${side}`);
