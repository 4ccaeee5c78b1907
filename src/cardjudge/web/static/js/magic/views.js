// What the question's page needs of Magic.

export { builder } from "./battlefield.js";
export { caption } from "./captions.js";
export { explanation } from "./layers.js";
export { chooseAction } from "./next-action.js";
