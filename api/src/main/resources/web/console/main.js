import { drafts } from "./drafts.js";
import { gamePage } from "./game/page.js";
import { takeSeat } from "./game/seats.js";
import { chairAt, keyring } from "./keyring.js";
import { currentRoute } from "./routes.js";
import { leaveBox, leaveSheet, show, update } from "./screen.js";
import { keepEditorsScroll, keepScroll } from "./scrolling.js";
import { editorPage } from "./start/editor.js";
import { homePage } from "./start/home.js";
import { linksPage } from "./start/links.js";
import * as systems from "./systems/all.js";
import { registerSystems } from "./systems/registry.js";

/** @import { Page, Route } from "./routes.js" */

/** What in the address the open page was made for. @type {string | undefined} */
let opened;

/** @param {Route} route @returns {Page} */
function pageFor(route) {
  if (route.games === "new") return editorPage(route.id === "battle" ? "battles" : "campaigns");
  if (route.games !== "campaigns" && route.games !== "battles") return homePage();
  return route.tab === "links" ? linksPage(route.games, route.id) : gamePage(route.games, route.id);
}

async function navigate() {
  if (currentRoute().query.has("token")) {
    opened = undefined;
    show({ render: () => undefined });
    await takeSeat(currentRoute());
  }
  for (const one of drafts.values()) one.load();
  const route = currentRoute();
  const key = `${route.games}/${route.id}/${route.tab === "links"}`;
  if (key === opened) return update();
  opened = key;
  leaveSheet();
  show(pageFor(route));
  scrollTo(0, 0);
}

/** Another tab may have written a draft or drawn a curtain, even while this one slept. @param {Event} event */
function wake(event) {
  if (event instanceof StorageEvent && event.key === "muster.games" && chairAt(currentRoute().id)?.curtain)
    leaveSheet();
  for (const one of drafts.values()) if (one.load()) leaveBox();
  update();
}

// The page's own warning stays up in a browser that lacks these, or that can't load this module at all.
if ("findLast" in [] && "showModal" in document.createElement("dialog") && CSS.supports("selector(:has(a))")) {
  document.getElementById("too-old")?.remove();
  registerSystems(systems);
  keyring.addEventListener("change", update);
  addEventListener("storage", wake);
  addEventListener("pageshow", wake);
  document.addEventListener("visibilitychange", wake);
  addEventListener("hashchange", keepScroll);
  addEventListener("hashchange", navigate);
  navigate();
  keepEditorsScroll();
}
