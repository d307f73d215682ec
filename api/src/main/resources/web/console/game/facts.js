import { html, nothing } from "lit-html";
import { asRecord } from "../json.js";
import { hexName, listed, readable, spoken } from "../words.js";

/** @import { Hex } from "muster-api" */
/** @import { Names } from "../names.js" */
/** What a list in a view may hold. @typedef {{id?: unknown, name?: string, title?: string, countries?: string[], side?: string}} Item */

/** Fields that hold people's own words, which are shown as they were written. */
const WORDS = ["name", "title", "text", "secretText", "reason", "what", "where", "writesTo", "yearLabel", "turnName"];

/** Tables to look a roll up in, which stay folded until they are wanted. */
const TABLES = ["table", "confusion", "roll", "discarded"];

/** @param {unknown} value @returns {value is Hex} */
const isHex = (value) => typeof asRecord(value).col === "number" && typeof asRecord(value).row === "number";

/** @param {unknown} value @returns {boolean} */
export const isPlain = (value) =>
  value === null || typeof value !== "object" || isHex(value) || (Array.isArray(value) && value.every(isPlain));

/** @param {unknown} value @returns {boolean} */
export const isEmpty = (value) => value == null || (typeof value === "object" && Object.values(value).every(isEmpty));

/**
 * A plain value in words.
 * @param {unknown} value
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
  const text = String(value);
  return readable(text) === text ? names.of(text, side) : readable(text);
}

/** @param {Item} item @param {Names} names @param {string} [side] @returns {string | undefined} */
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
 * @param {unknown} value @param {Names} names @param {string} [side] Whose units its ids name.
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
  const fields = asRecord(value);
  const sideIn = (/** @type {string[]} */ ...keys) =>
    keys.map((key) => fields[key]).find((one) => typeof one === "string");
  const told = Object.entries(fields).filter(([, part]) => !isEmpty(part) && part !== false);
  const owner = (/** @type {string} */ key) =>
    names.isSeat(key)
      ? key
      : key === "target"
        ? sideIn("defending")
        : (sideIn("side", "defender", "insurgent") ?? side);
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
          : TABLES.includes(key) || (Array.isArray(part) && part.length > 8)
            ? html`<details class="facts">
              <summary>${heading(key, names, side)}</summary>${facts(part, names, owner(key))}</details>`
            : html`<div class="facts"><b>${heading(key, names, side)}</b>${facts(part, names, owner(key))}</div>`,
      )}`;
}
