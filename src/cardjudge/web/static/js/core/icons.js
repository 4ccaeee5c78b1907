import { svg } from "./dom.js";

const PATHS = {
  add: "M12 5v14M5 12h14",
  less: "M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  first: "M18 5l-7 7 7 7M6 5v14",
  last: "M6 5l7 7-7 7M18 5v14",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  share: "M12 15V3M8 7l4-4 4 4M5 12v7a1 1 0 001 1h12a1 1 0 001-1v-7",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  search: "M11 4a7 7 0 100 14 7 7 0 000-14zM16 16l5 5",
  warning: "M12 3.5L2.5 20h19zM12 10v4.5M12 17.3v.2",
  barred: "M12 3a9 9 0 100 18 9 9 0 000-18zM5.7 5.7l12.6 12.6",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.6v.2",
  board: "M4 4h6v7H4zM14 4h6v7h-6zM4 15h16v5H4z",
  steps: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  tree: "M6 3v11a4 4 0 004 4h9M6 5a4 4 0 004 4h9M16.5 6.5L19 9l-2.5 2.5M16.5 15.5L19 18l-2.5 2.5",
  layers: "M12 3l9 5-9 5-9-5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5",
  text: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  grip: "M9 6h.1M15 6h.1M9 12h.1M15 12h.1M9 18h.1M15 18h.1",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  theme: "M20 14.5A8.5 8.5 0 019.5 4a8.5 8.5 0 1010.5 10.5z",
  die: "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  play: "M7 4.5v15l12-7.5z",
  scales: "M12 4v16M7 20h10M4 7h16M6 7l-3 7a3 2 0 006 0zM18 7l-3 7a3 2 0 006 0z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
