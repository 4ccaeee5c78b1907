// What may be done next. The server tries each action on the final board.

import { learn } from "../cards/faces.js";
import { Remote } from "../core/server.js";
import { question } from "./question.js";

/** @import { Action, Candidate, Face } from "../types.js" */

/** A function that asks for the game's own candidates, or about one proposed action. */
export function nextActions() {
  /** @type {Remote<{candidates: Candidate[], cards: Face[]}>} */
  const remote = new Remote("next", (data) => learn(data.cards));
  return (/** @type {Action | null} */ proposed = null) =>
    remote.want({ situation: question.situation, choices: question.choices, proposed });
}
