// What the question's page needs of hololive.

export { builder } from "./builder.js";
export { caption, chooseAction } from "./next-action.js";
export { replay } from "./replay.js";
