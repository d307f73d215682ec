import { spoken } from "../words.js";

/** @import { Schema } from "../forms/schema.js" */
/**
 * House rules as they are written. In the editor any field may still be missing.
 * @typedef {Record<string, any>} Book
 * @typedef {"counters" | "tables" | "rules" | "actions" | "formulas" | "reports"} Kind
 * @typedef {{kind: Kind, id: string, value: any}} Part A formula's id is its figure.
 */

export const SYSTEM = "house-rules";

/** @type {Record<Kind, {title: string, noun: string}>} */
export const KINDS = {
  counters: { title: "Counters", noun: "counter" },
  rules: { title: "Rules", noun: "rule" },
  actions: { title: "Actions", noun: "action" },
  tables: { title: "Tables and decks", noun: "table" },
  formulas: { title: "Changed figures", noun: "formula" },
  reports: { title: "Facts to report after a battle", noun: "report" },
};

export const kinds = /** @type {Kind[]} */ (Object.keys(KINDS));

/** @param {Book | undefined} book @param {Kind} kind @returns {Part[]} */
export const partsOfKind = (book, kind) =>
  kind === "formulas"
    ? Object.entries(book?.formulas ?? {}).map(([id, value]) => ({ kind, id, value }))
    : (book?.[kind] ?? []).map((/** @type {any} */ value) => ({ kind, id: value.id, value }));

/** @param {Book | undefined} book */
export const partsOf = (book) => kinds.flatMap((kind) => partsOfKind(book, kind));

/** @param {Book | undefined} book @param {Kind} kind @param {string} id */
export const partIn = (book, kind, id) => partsOfKind(book, kind).find((part) => part.id === id);

/** Adds a part, or replaces a figure's formula. @param {Book} book @param {Part} part */
export function putPart(book, { kind, id, value }) {
  book[kind] = kind === "formulas" ? { ...book.formulas, [id]: value } : [...(book[kind] ?? []), value];
}

/** @param {Book} book @param {Part} part */
export function removePart(book, { kind, id, value }) {
  if (kind === "formulas") delete book.formulas[id];
  else book[kind] = book[kind].filter((/** @type {unknown} */ other) => other !== value);
}

/** @param {Part} part @returns {string} */
export const titleOf = ({ kind, id, value }) =>
  value.name ?? value.label ?? (id ? spoken(id) : `A new ${KINDS[kind].noun}`);

/** @param {Part} part */
export const partTold = (part) => `the ${KINDS[part.kind].noun} “${titleOf(part)}”`;

/** A file may hold anything where effects belong. @param {unknown} effects @returns {any[]} */
export const effectsIn = (effects) => (Array.isArray(effects) ? effects.map((effect) => effect ?? {}) : []);

/**
 * The server fills in defaults and sorts fields, so a part is compared without either.
 * @param {any} value
 * @param {Schema} [schema]
 * @returns {any}
 */
export function canonical(value, schema = {}) {
  if (Array.isArray(value)) return value.map((item) => canonical(item, schema.items));
  if (value === null || typeof value !== "object") return value;
  return Object.keys(value)
    .sort()
    .flatMap((name) => {
      const field = schema.properties?.[name];
      const usual = value[name] === undefined || JSON.stringify(value[name]) === JSON.stringify(field?.default);
      return usual ? [] : [[name, canonical(value[name], field)]];
    });
}
