// What the question's page needs of Magic.

export { builder } from "./battlefield.js";
export { caption } from "./captions.js";
export { dependencies } from "./dependencies.js";
export { journey } from "./layers.js";
export { chooseAction } from "./next-action.js";
