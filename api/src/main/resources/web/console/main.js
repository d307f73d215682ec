import { gamePage } from "./game/page.js";
import { takeSeat } from "./game/seats.js";
import { followCurtains } from "./keyring.js";
import { currentRoute } from "./routes.js";
import { closeSheet, redraw, show } from "./screen.js";
import { editorPage } from "./start/editor.js";
import { homePage } from "./start/home.js";
import { linksPage } from "./start/links.js";
import * as systems from "./systems/all.js";
import { registerSystems } from "./systems/registry.js";

/** @import { Page, Route } from "./routes.js" */

/** @type {{key: string, page: Page} | undefined} */
let open;

/** @param {Route} route @returns {Page} */
function pageFor(route) {
  if (route.games === "new") return editorPage(route.id === "battle" ? "battles" : "campaigns");
  if (route.games !== "campaigns" && route.games !== "battles") return homePage();
  return route.tab === "links" ? linksPage(route.games, route.id) : gamePage(route.games, route.id);
}

async function navigate() {
  const linked = currentRoute().query.has("token");
  if (linked) {
    open?.page.close?.();
    open = undefined;
    show(() => undefined);
    await takeSeat(currentRoute());
  }
  const route = currentRoute();
  const key = `${route.games}/${route.id}/${route.tab === "links"}`;
  if (open?.key !== key) {
    closeSheet();
    open?.page.close?.();
    const page = pageFor(route);
    open = { key, page };
    show(
      () => page.render(currentRoute()),
      () => page.dock?.(currentRoute()),
    );
    scrollTo(0, 0);
  }
  redraw();
}

// The page's own warning stays up in a browser that lacks these, or that can't load this module at all.
if ("findLast" in [] && "showModal" in document.createElement("dialog") && CSS.supports("selector(:has(a))")) {
  document.getElementById("too-old")?.remove();
  registerSystems(systems);
  followCurtains(closeSheet);
  addEventListener("hashchange", navigate);
  navigate();
}
