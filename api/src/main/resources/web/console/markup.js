import { html, nothing } from "lit-html";

/** Like a badge or a button, it isn't drawn if it has nothing to say. @param {unknown} text */
export const hint = (text) => (text ? html`<p class="hint">${text}</p>` : nothing);

/** @param {unknown} text */
export const badge = (text, style = "badge") => (text ? html`<span class=${style}>${text}</span>` : nothing);

/** @param {unknown} label @param {() => unknown} press */
export const button = (label, press, style = "") =>
  label ? html`<button class=${style || nothing} @click=${press}>${label}</button>` : nothing;

/** @param {unknown[]} items */
export const rows = (items) => html`<ul class="rows">${items.map((item) => html`<li>${item}</li>`)}</ul>`;

/** @param {unknown[]} items @param {string} none */
export const rowsOr = (items, none) => (items.length > 0 ? rows(items) : hint(none));

/** What a list has no room for, folded away. @param {unknown[]} items @param {(items: unknown[]) => unknown} list */
export const more = (items, list, word = "more") =>
  items.length > 0 ? html`<details><summary>${items.length} ${word}</summary>${list(items)}</details>` : nothing;

/** A page that is no game's. @param {string} title @param {unknown} body */
export const narrowPage = (title, body) =>
  html`<header class="top"><a class="home" href="#/">Muster</a><h1>${title}</h1></header><main class="narrow">${body}</main>`;

/** A card of rows, if there are any. @param {string} title @param {unknown[]} items Each an `li`. */
export const listCard = (title, items) =>
  items.length === 0 ? nothing : html`<section class="card"><h2>${title}</h2><ul class="rows">${items}</ul></section>`;
