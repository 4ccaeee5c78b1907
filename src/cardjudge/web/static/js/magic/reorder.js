// Dragging a row of a list by its handle, with a mouse or a finger, or moving it with the arrow keys.

import { focusOn, redraw } from "../core/dom.js";
import { iconButton } from "../core/widgets.js";

/** @type {{from: number, to: number, by: number, pitch: number} | null} */
let drag = null;

/** How far a row is drawn from its place, in pixels. @param {number} at */
export function shiftOf(at) {
  if (drag === null) return 0;
  if (at === drag.from) return drag.by;
  if (at > drag.from && at <= drag.to) return -drag.pitch;
  return at < drag.from && at >= drag.to ? drag.pitch : 0;
}

export const draggedRow = () => drag?.from;

/** @param {string} label @param {number} at @param {number} count @param {(from: number, to: number) => void} move */
export function handle(label, at, count, move) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    event.preventDefault();
    if (at + by < 0 || at + by >= count) return;
    move(at, at + by);
    focusOn(`[data-handle="${at + by}"]`);
  };
  const onpointerdown = (/** @type {PointerEvent} */ event) => event.button === 0 && start(event, at, move);
  return iconButton("grip", label, () => {}, {
    class: "handle",
    "data-handle": at,
    onkeydown,
    onpointerdown,
  });
}

/** @param {PointerEvent} down @param {number} from @param {(from: number, to: number) => void} move */
function start(down, from, move) {
  const grip = /** @type {HTMLElement} */ (down.currentTarget);
  const boxes = [...(grip.closest("ol")?.children ?? [])].map((row) => row.getBoundingClientRect());
  const middles = boxes.map((box) => box.top + box.height / 2);
  const gap = boxes.length > 1 ? boxes[1].top - boxes[0].bottom : 0;
  const state = { from, to: from, by: 0, pitch: boxes[from].height + gap };
  const listening = new AbortController();
  const { signal } = listening;
  const follow = (/** @type {PointerEvent} */ event) => {
    state.by = event.pageY - down.pageY;
    const edge = (state.by < 0 ? boxes[from].top : boxes[from].bottom) + state.by;
    state.to = middles.filter((middle, at) => at !== from && middle < edge).length;
    redraw();
  };
  const finish = (/** @type {PointerEvent} */ event) => {
    listening.abort();
    drag = null;
    if (event.type === "pointerup" && state.to !== from) move(from, state.to);
    redraw();
  };
  drag = state;
  grip.setPointerCapture(down.pointerId);
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", finish, { signal });
  addEventListener("pointercancel", finish, { signal });
}
