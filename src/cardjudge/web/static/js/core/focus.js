// A keyboard user keeps their place when the control that they are on goes away.

const CONTROLS = "button:enabled:not([tabindex='-1']), a[href], summary";

/** Note where the focus is. The returned function moves it to the nearest control, if it has been lost since. */
export function bookmark() {
  /** @type {[Element, number][]} each ancestor, and the position in it of the way down */
  const trail = [];
  for (let at = document.activeElement; at?.parentElement && at !== document.body; at = at.parentElement) {
    trail.push([at.parentElement, [...at.parentElement.children].indexOf(at)]);
  }
  return () => {
    for (const [parent, position] of trail) {
      if (!isLost() || parent === document.body) return;
      if (parent.isConnected) nearest(parent, position)?.focus({ preventScroll: true });
    }
  };
}

const isLost = () => document.activeElement?.matches("body, :disabled") ?? true;

/** @param {Element} parent @param {number} position */
function nearest(parent, position) {
  const groups = [...parent.children].map((child) =>
    child.matches(CONTROLS) ? [child] : [...child.querySelectorAll(CONTROLS)],
  );
  const found = groups.slice(position).flat()[0] ?? groups.flat().at(-1);
  return found instanceof HTMLElement ? found : null;
}
