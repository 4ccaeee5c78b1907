// The game that is open. The server holds it, and sends only what the player at the screen may see.

import { openQuestion } from "../ask/question.js";
import { learn, nameOf } from "../cards/faces.js";
import { showProblem } from "../core/dialog.js";
import { redraw } from "../core/dom.js";
import { call, messageOf, Remote } from "../core/server.js";
import { noteGame } from "./recent.js";

/** @import { Table } from "../types.js" */

const STEPS_AT_A_TIME = 200;

export const match = {
  game: "",
  /** @type {0 | 1 | null} on one screen, the player who has it */
  seat: null,
  /** @type {number[] | null} on one screen, while an undo is asked for: the players who agree so far */
  agreed: null,
  most: STEPS_AT_A_TIME,
  isMoving: false,
  /** How many steps there were before the last move. */
  seen: Infinity,
};

/** @type {Remote<Table>} */
const remote = new Remote("game/show", ({ cards, picture, computer, result }) => {
  learn(cards);
  const oshi = Object.values(picture.players).map((player) =>
    player.oshi === "blank" ? "?" : nameOf(player.oshi),
  );
  const turn = picture.turn.number;
  noteGame({ game: match.game, oshi, computer, turn, isOver: result !== null, time: Date.now() });
  const wanted = match.agreed || document.activeElement?.matches("body, main, .prompt, .prompt *");
  if (wanted)
    redraw(() =>
      /** @type {HTMLElement | null} */ (document.querySelector(".prompt"))?.focus({ preventScroll: true }),
    );
});

/** @param {string} game */
export function table(game = match.game) {
  if (game !== match.game) {
    Object.assign(match, { game, seat: null, agreed: null, most: STEPS_AT_A_TIME, seen: Infinity });
    remote.data = remote.error = null;
  }
  return remote.want({ game, seat: match.seat, most: match.most });
}

/** Whether the last reply holds a hand whose owner has given up the screen. @param {Table} data */
export const isPutAway = ({ computer, viewer }) => !computer && viewer !== null && match.seat === null;

export const isWaiting = () => match.isMoving || remote.busy;

/** @param {string} route @param {object} more */
async function move(route, more) {
  if (isWaiting() || !remote.data) return;
  const { revision, earlier, steps } = remote.data;
  Object.assign(match, { isMoving: true, seen: earlier + steps.length });
  try {
    await call(route, { game: match.game, revision, ...more });
  } catch (error) {
    showProblem(messageOf(error));
  }
  match.isMoving = false;
  remote.retry();
  redraw();
}

/** @param {number} choice */
export const answer = (choice) => move("game/answer", { choice });
export const showEarlier = () => (match.most += 2 * STEPS_AT_A_TIME);

/** On one screen, the hand is put away and the undo waits for both players. */
export function undo() {
  if (isWaiting() || !remote.data) return;
  const { computer, viewer } = remote.data;
  if (computer) move("game/undo", {});
  else askConsent(viewer ? ["AB".indexOf(viewer)] : []);
}

/** @param {number[]} agreed */
function askConsent(agreed) {
  Object.assign(match, { agreed, seat: null });
  remote.retry();
}

/** @param {number} seat */
export async function agreeToUndo(seat) {
  if (isWaiting() || !match.agreed) return;
  const agreed = [...match.agreed, seat];
  if (agreed.length < 2) askConsent(agreed);
  else {
    await move("game/undo", { agreed });
    match.agreed = null;
    redraw();
  }
}

/** @param {number | null} seat whose hand goes with it */
export async function openInJudge(seat) {
  try {
    const { situation } = await call("game/position", { game: match.game, seat });
    openQuestion({ situation }, "board");
  } catch (error) {
    showProblem(messageOf(error));
  }
}
