import { html } from "lit-html";
import { call } from "../api.js";
import { COOKIE } from "../cookie.js";
import { button, hint, narrowPage } from "../markup.js";
import { attemptOnce, closeSheet, confirmed, openSheet, submitted } from "../screen.js";
import { pageTitle } from "../start/host.js";
import { counted } from "../words.js";
import { Devices, leaveBy } from "./devices.js";
import { nameField, nameIn } from "./joining.js";
import { addressNudge, hasAddress, myNotices, myNoticesCard } from "./my-notices.js";
import { programsCard } from "./programs.js";
import { me, readMe } from "./session.js";
import { signInLine } from "./signing-in.js";

/** @import { Page } from "../routes.js" */

function rename() {
  const save = submitted(async (form) => {
    await call("v1/me", COOKIE, { method: "PATCH", body: { name: nameIn(form) } });
    await readMe();
    closeSheet();
  }, attemptOnce);
  openSheet(
    "Change your name",
    () => html`<form novalidate @submit=${save}>${nameField(me.member?.name)}${hint("The logs keep the name that you played under.")}
      <div class="send"><button class="primary">Save</button></div></form>`,
  );
}

const leave = () =>
  confirmed(
    "Leave for good",
    `This can't be undone. You give up ${counted(me.games.length, "seat")}, and your address, devices, tokens and notices are removed. The logs keep the name that you played under.`,
    () => leaveBy("v1/me"),
  );

/** A member's name, devices, notices and tokens. @returns {Page} */
export function ownPage() {
  const closing = new AbortController();
  const notices = myNotices(closing.signal);
  const devices = new Devices();
  const programs = programsCard();
  const body = () => {
    if (!me.member) return signInLine("This page is for members. This device isn't signed in.");
    return html`<section class="card line people"><span><h2>${me.member.name}</h2>${hint(me.member.organiser && "An organiser, who may create games.")}</span>
        ${button("Change name", rename, "small")}</section>
      ${notices.warning()}${addressNudge(notices)}${devices.card(hasAddress(notices))}${myNoticesCard(notices)}${programs()}
      <p>${button("Leave this server", leave(), "small")}</p>`;
  };
  document.addEventListener("visibilitychange", () => devices.expire(), { signal: closing.signal });
  pageTitle("Your page");
  return {
    render: () => narrowPage("Your page", body()),
    update: () => notices.update("shown"),
    close: () => closing.abort(),
  };
}
