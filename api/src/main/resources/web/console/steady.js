/** The part marked `data-steady` that was last touched. @type {Element | null} */
let touched = null;

addEventListener(
  "pointerdown",
  ({ target }) => {
    if (target instanceof Element && !target.closest(".foot")) touched = target.closest("[data-steady]");
  },
  { capture: true },
);

/**
 * Draws the page so that a map being worked on stays under the finger, whatever grows or shrinks above it. Not every
 * browser does that itself.
 * @param {() => void} draw
 */
export function steadily(draw) {
  const was = touched?.getBoundingClientRect();
  draw();
  if (!was || !touched?.isConnected || was.top > innerHeight || was.bottom < 0) return;
  const moved = touched.getBoundingClientRect().top - was.top;
  if (Math.abs(moved) >= 1) scrollBy(0, moved);
}
