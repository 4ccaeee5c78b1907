// The games that this browser has played. The server lists none, so that nobody can open another's.

import { recall, remember } from "../core/preferences.js";

/** @typedef {{game: string, oshi: string[], computer: string | null, turn: number, isOver: boolean, time?: number}} Recent */

/** @returns {Recent[]} */
export function recentGames() {
  try {
    return JSON.parse(recall("games") ?? "[]").filter((/** @type {Recent} */ each) => each.game && each.oshi);
  } catch {
    return [];
  }
}

/** @param {string} game */
const others = (game) => recentGames().filter((each) => each.game !== game);

/** @param {Recent} recent */
export function noteGame(recent) {
  remember("games", JSON.stringify([recent, ...others(recent.game)]));
}

/** @param {string} game */
export function dropGame(game) {
  remember("games", JSON.stringify(others(game)));
}
