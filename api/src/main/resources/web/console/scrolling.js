import { routeOf } from "./routes.js";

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

if (history.state === null) history.replaceState({ follows: false }, "");
