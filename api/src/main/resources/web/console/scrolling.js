import { recall, remember } from "./keyring.js";
import { routeOf } from "./routes.js";
import { inTab } from "./storage.js";

/** How far down each address was read. @type {Map<string, number>} */
const depths = new Map();

history.scrollRestoration = "manual";

/**
 * A link opens its page at the top, and Back returns to where the reader was. The browser can't do that, since the page
 * is drawn only afterwards.
 * @param {HashChangeEvent} event
 */
export function keepScroll({ oldURL, newURL }) {
  depths.set(oldURL, scrollY);
  const returning = history.state !== null;
  // The page that answers a question offers Back only if that stays in the console.
  if (!returning) history.replaceState({ follows: true }, "");
  const [from, to] = [oldURL, newURL].map(routeOf);
  if (from.id === to.id && from.tab === to.tab && ["replay", "gazette"].includes(to.tab)) return;
  requestAnimationFrame(() => scrollTo(0, returning ? (depths.get(newURL) ?? 0) : 0));
}

/** An editor is many screens long, so a reload returns to the place in it, as soon as it has been drawn that far. */
export function keepEditorsScroll() {
  const note = () =>
    remember("depth", document.querySelector("main.editor") ? [location.hash, Math.round(scrollY)] : undefined, inTab);
  addEventListener("pagehide", note);
  document.addEventListener("visibilitychange", note);
  /** @type {[string, number] | []} */
  const [address, depth] = recall("depth", inTab) ?? [];
  if (!depth || address !== location.hash) return;
  const growth = new ResizeObserver(() => scrollTo(0, depth));
  growth.observe(document.body);
  for (const type of ["pointerdown", "keydown", "wheel", "input", "hashchange"])
    addEventListener(type, () => growth.disconnect(), { once: true, capture: true });
}

if (history.state === null) history.replaceState({ follows: false }, "");
