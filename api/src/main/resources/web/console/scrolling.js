import { recall, remember } from "./keyring.js";
import { routeOf } from "./routes.js";
import { inTab } from "./storage.js";

/** How far down a page was read, and which of an editor's folds were open, since they push the rest down. @typedef {{depth: number, open: string[] | null}} Bookmark */

/** By address. @type {Map<string, Bookmark>} */
const bookmarks = new Map();

/** An editor's folds, each under its title and how many with that title come before it. */
function folds() {
  /** @type {Map<string, HTMLDetailsElement>} */
  const named = new Map();
  /** @type {Map<string | null | undefined, number>} */
  const counts = new Map();
  for (const fold of document.querySelector("main.editor")?.querySelectorAll("details") ?? []) {
    const title = fold.firstElementChild?.textContent;
    const count = counts.get(title) ?? 0;
    counts.set(title, count + 1);
    named.set(`${count} ${title}`, fold);
  }
  return named;
}

/** @returns {Bookmark} */
const bookmark = () => ({
  depth: Math.round(scrollY),
  open: document.querySelector("main.editor") && [...folds()].flatMap(([name, fold]) => (fold.open ? name : [])),
});

/** An editor is drawn in stages, so its place is found again after each, until the user takes over. @param {Bookmark} bookmark */
function returnTo({ depth, open } = { depth: 0, open: null }) {
  scrollTo(0, depth);
  if (!open) return;
  const find = () => {
    for (const [name, fold] of folds()) fold.open ||= open.includes(name);
    scrollTo(0, depth);
  };
  // Opening a fold resizes the page, which an observer may not do.
  const growth = new ResizeObserver(() => setTimeout(find));
  growth.observe(document.body);
  for (const type of ["pointerdown", "keydown", "wheel", "input", "hashchange"])
    addEventListener(type, () => growth.disconnect(), { once: true, capture: true });
}

history.scrollRestoration = "manual";

/**
 * A link opens its page at the top, and Back returns to where the reader was. The browser can't do that, since the page
 * is drawn only afterwards.
 * @param {HashChangeEvent} event
 */
export function keepScroll({ oldURL, newURL }) {
  bookmarks.set(oldURL, bookmark());
  const returning = history.state !== null;
  // The page that answers a question offers Back only if that stays in the console.
  if (!returning) history.replaceState({ follows: true }, "");
  const [from, to] = [oldURL, newURL].map(routeOf);
  if (from.id === to.id && from.tab === to.tab && ["replay", "gazette"].includes(to.tab)) return;
  requestAnimationFrame(() => returnTo(returning ? bookmarks.get(newURL) : undefined));
}

/** An editor is many screens long, so a reload returns to the place in it. */
export function keepEditorsScroll() {
  const note = () => {
    const mark = bookmark();
    remember("bookmark", mark.open ? [location.hash, mark] : undefined, inTab);
  };
  addEventListener("pagehide", note);
  document.addEventListener("visibilitychange", note);
  /** @type {[string, Bookmark] | []} */
  const [address, kept] = recall("bookmark", inTab) ?? [];
  if (kept && address === location.hash) returnTo(kept);
}

if (history.state === null) history.replaceState({ follows: false }, "");
