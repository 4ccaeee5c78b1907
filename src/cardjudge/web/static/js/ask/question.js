// The question that is open: its situation, the branches taken, and what the server makes of it.

import { learn } from "../cards/faces.js";
import { showProblem } from "../core/dialog.js";
import { focusOn, redraw } from "../core/dom.js";
import { call, messageOf, Remote } from "../core/server.js";

/** @import { Choices, Situation, Study } from "../types.js" */
/** @typedef {{situation?: Situation, choices?: Choices, text?: string, link?: string, example?: string}} Source */
/** @typedef {"board" | "steps" | "outcomes" | "text"} Tab */

export const question = {
  /** @type {Source} */
  source: {},
  /** @type {Situation | null} null while it is on its way, or too misshapen to draw */
  situation: null,
  /** @type {Choices} */
  choices: [],
  /** @type {Source[]} */
  past: [],
  /** @type {string | null} */
  link: null,
  /** @type {Tab} */
  tab: "board",
  /** @type {number | null} the step that is shown: -1 is the starting board, and null the final one */
  position: null,
};

/** @type {Remote<Study>} */
const remote = new Remote("study", (data) => {
  learn(data.cards);
  question.situation = data.situation;
  question.choices = data.choices;
  question.link = data.link;
  keepAddress();
});

/** The address holds the question, and its history entry the tab, since a phone reloads pages at will. */
function keepAddress() {
  if (question.link && location.hash.startsWith("#/ask"))
    history.replaceState({ tab: question.tab }, "", `#/ask/${question.link}`);
}

export const study = () => remote.want(question.source);

/** @param {Source} source @param {Tab} tab */
export function openQuestion(source, tab) {
  Object.assign(question, { past: [], link: source.link ?? null, tab, situation: null });
  take(source);
  remote.data = remote.error = null;
  remote.retry();
  if (!location.hash.startsWith("#/ask")) location.hash = "#/ask";
}

/** @param {Source} source */
function take(source) {
  question.source = source;
  question.situation = source.situation ?? question.situation;
  question.choices = source.choices ?? [];
  question.position = null;
}

/** @param {Source} source */
function change(source) {
  question.past.push(question.source);
  take(source);
}

/** @param {Tab} tab */
export function showTab(tab) {
  question.tab = tab;
  keepAddress();
  scrollTo(0, 0);
  focusOn(`#tab-${tab}`);
}

export function undo() {
  const source = question.past.pop();
  if (source) take(source);
}

/** Change the board or the actions. The branches taken no longer mean the same, unless `keepsChoices`.
 * @param {(situation: Situation) => unknown} mutate */
export function edit(mutate, keepsChoices = false) {
  const isBehind = remote.busy && !question.source.situation; // the text that was just typed is not yet read
  if (question.situation === null || isBehind) return;
  const situation = withoutClaims(structuredClone(question.situation));
  mutate(situation);
  change({ situation, choices: keepsChoices ? question.choices : [] });
}

/** A worked example's title, source and expectations speak of that very board, and would be false of another.
 * @param {Situation} situation @returns {Situation} */
function withoutClaims(situation) {
  const { title, title_ja, source, expect, ...rest } = situation;
  return source || expect ? rest : situation;
}

/** @param {string} title */
export function retitle(title) {
  if (question.situation === null) return;
  const { game, title: _, title_ja, ...rest } = withoutClaims(question.situation);
  change({ situation: { game, ...(title && { title }), ...rest }, choices: question.choices });
}

/** A run of typing is undone as one. @param {string} text */
export function type(text) {
  (question.source.text === undefined ? change : take)({ text });
}

/** @param {Situation} situation @param {Choices} choices */
export function follow(situation, choices) {
  change({ situation: withoutClaims(situation), choices });
}

/** Take another branch. @param {number} decision @param {number} choice */
export async function branch(decision, choice) {
  const { situation, choices, source, position } = question;
  if (remote.busy) return;
  try {
    const other = await call("branch", { situation, choices, decision, choice });
    if (source !== question.source) return;
    follow(other.situation, other.choices);
    if (position !== null) question.position = remote.data?.outcome?.decisions[decision].step ?? null;
  } catch (error) {
    showProblem(messageOf(error));
  }
  redraw();
}
