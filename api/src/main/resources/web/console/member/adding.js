import { html, nothing } from "lit-html";
import { isCookie } from "../cookie.js";
import { sendMark } from "../game/read-mark.js";
import { giveToMember, held, seatName, seatOf } from "../keyring.js";
import { button, hint } from "../markup.js";
import { rootOf } from "../routes.js";
import { attemptOnce, closeSheet, openSheet, say, submitted } from "../screen.js";
import { nameField, takeAsMember } from "./joining.js";
import { me } from "./session.js";
import { signInLine } from "./signing-in.js";

/** @import { Games } from "../routes.js" */

/** @param {string} id @param {string} holder */
export const mayAdd = (id, holder) => seatOf(holder) !== "spectator" && !isCookie(held(id)?.tokens[holder]);

/** It always asks, since a host opens other people's links. @param {string} id @param {string} holder */
function offerToAdd(id, holder) {
  const known = held(id);
  if (!known) return;
  const name = seatName(id, holder);
  const add = submitted(async (form) => {
    const token = known.tokens[holder];
    const root = rootOf(id);
    // His front page counts the unread news from the server's mark. If this fails, the game sends it when it next opens.
    await sendMark(`v1/${/** @type {Games} */ (known.games)}/${root}`, token, `${root}.${holder}.`).catch(
      () => undefined,
    );
    await takeAsMember(token, form, undefined, () => giveToMember(id, holder));
    closeSheet();
    say(`${name} is now among your games.`);
  }, attemptOnce);
  const ends =
    holder === seatOf(holder)
      ? "The seat's link stops working, for everyone who has it. So do its keys and its notices: a member's notices are set once, for all games."
      : "This key's link stops working, for everyone who has it.";
  openSheet(
    me.member ? "Add to your games" : "Become a member",
    () => html`<form novalidate @submit=${add}>
      <p>${me.member ? html`You will play ${name} in ${known.name} as <b>${me.member.name}</b>, on all your devices.` : "You will have all your games on one page, on any device, with no link to keep and no password."}</p>
      <p><b>Do this only if ${name} is yours to play.</b> ${ends}</p>
      ${me.member ? nothing : [nameField(holder.slice(seatOf(holder).length + 1)), hint("The other players see it."), signInLine("A member already, on another device?")]}
      <div class="send"><button class="primary">${me.member ? "Add the seat" : "Become a member"}</button></div></form>`,
  );
}

/** For a seat that this device holds by its link. @param {string} id @param {string} holder */
export const addButton = (id, holder, style = "") =>
  button(
    mayAdd(id, holder) && (me.member ? "Add to my games" : "Become a member"),
    () => offerToAdd(id, holder),
    style,
  );
