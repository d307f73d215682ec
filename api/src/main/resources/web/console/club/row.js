import { html } from "lit-html";

/** One line of the card for publishing. @param {unknown} title @param {string} state @param {unknown} buttons @param {unknown} more */
export const publishingRow = (title, state, buttons, more) =>
  html`<li><div class="line"><span>${title} <small>${state}</small></span><span class="buttons">${buttons}</span></div>${more}</li>`;
