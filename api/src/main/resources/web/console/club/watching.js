import { html } from "lit-html";
import { call, problemOf } from "../api.js";
import { held, seatOf } from "../keyring.js";
import { href } from "../routes.js";
import { redraw } from "../screen.js";

/** @import { Page, Route } from "../routes.js" */

/** @param {string} id */
const playsIn = (id) => Object.keys(held(id)?.tokens ?? {}).some((holder) => seatOf(holder) !== "spectator");

/**
 * Opens a listed campaign with the club's key. A device that has a seat there uses that, so its seat stays as it is.
 * @param {Route} route
 * @returns {Page}
 */
export function watchPage({ id, tab }) {
  let failure = "";
  let left = false;
  const open = async () => {
    const key = playsIn(id) ? {} : { seat: "spectator", token: (await call(`v1/club/campaigns/${id}`)).token };
    if (!left) location.replace(href("campaigns", id, tab, key));
  };
  open().catch((thrown) => {
    failure = problemOf(thrown).message;
    redraw();
  });
  return {
    render: () => html`<main class="narrow"><h1>The club</h1><p role="status">${failure || "Opening the campaign…"}</p>
      <p><a href="#/club">The club's campaigns</a></p></main>`,
    close() {
      left = true;
    },
  };
}
