import { html, nothing } from "lit-html";
import { hexName, listed, readable, spoken } from "../words.js";

/** @import { Names } from "../words.js" */

/** Fields that hold people's own words, which are shown as they were written. */
const WORDS = ["name", "title", "text", "secretText", "reason", "what", "where", "writesTo", "yearLabel", "turnName"];

/** Tables to look a roll up in, which stay folded until they are wanted. */
const TABLES = ["table", "confusion", "roll", "discarded"];

/** @param {any} value */
const isHex = (value) => typeof value?.col === "number" && typeof value.row === "number";

/** @param {any} value @returns {boolean} */
export const isPlain = (value) =>
  value === null || typeof value !== "object" || isHex(value) || (Array.isArray(value) && value.every(isPlain));

/** @param {any} value @returns {boolean} */
export const isEmpty = (value) => value == null || (typeof value === "object" && Object.values(value).every(isEmpty));

/**
 * A plain value in words.
 * @param {any} value
 * @param {string} key
 * @param {Names} names
 * @param {string} [side]
 * @returns {string}
 */
export function phrase(value, key, names, side) {
  if (isEmpty(value)) return "none";
  if (isHex(value)) return `hex ${hexName(value)}`;
  if (Array.isArray(value)) {
    return value.map((item) => phrase(item, key, names, side)).join(Array.isArray(value[0]) ? "; " : ", ");
  }
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "number" || WORDS.includes(key)) return String(value);
  return readable(value) === value ? names.of(value, side) : readable(value);
}

/** @param {any} item @param {Names} names @param {string} [side] @returns {string | undefined} */
export const titleOf = (item, names, side) =>
  item.name ??
  item.title ??
  (item.countries && listed(item.countries.map(names.seat))) ??
  (typeof item.id === "string" ? names.of(item.id, side) : undefined);

/** @param {string} key @param {Names} names @param {string} [side] */
export const heading = (key, names, side) =>
  /[A-Z]/.test(key) && /^[a-zA-Z]+$/.test(key) ? spoken(key) : names.of(key, side);

/**
 * Any part of a view, in words. A rule system's state needs no code of its own to be read at the table.
 * @param {any} value @param {Names} names @param {string} [side] Whose units its ids name.
 * @returns {unknown}
 */
export function facts(value, names, side) {
  if (Array.isArray(value)) {
    return html`<ul class="facts">${value.map((item) => {
      const title = titleOf(item, names, item.side ?? side);
      const rest = { ...item, id: undefined, name: undefined, title: undefined };
      return html`<li>${title ? html`<b>${title}</b>` : nothing}${facts(rest, names, side)}</li>`;
    })}</ul>`;
  }
  const told = Object.entries(value).filter(([, part]) => !isEmpty(part) && part !== false);
  const owner = (/** @type {string} */ key) =>
    names.isSeat(key)
      ? key
      : key === "target"
        ? value.defending
        : (value.side ?? value.defender ?? value.insurgent ?? side);
  const plain = told.filter(([, part]) => isPlain(part));
  return html`${
    plain.length > 0
      ? html`<dl class="facts">${plain.map(
          ([key, part]) =>
            html`<div><dt>${heading(key, names, side)}</dt><dd>${phrase(part, key, names, owner(key))}</dd></div>`,
        )}</dl>`
      : nothing
  }
    ${told
      .filter(([, part]) => !isPlain(part))
      .map(([key, part]) =>
        key === "sides"
          ? facts(part, names, side)
          : TABLES.includes(key) || part.length > 8
            ? html`<details class="facts">
              <summary>${heading(key, names, side)}</summary>${facts(part, names, owner(key))}</details>`
            : html`<div class="facts"><b>${heading(key, names, side)}</b>${facts(part, names, owner(key))}</div>`,
      )}`;
}
