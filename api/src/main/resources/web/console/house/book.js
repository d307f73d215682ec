import { asRecord, same } from "../json.js";
import { spoken } from "../words.js";

/** @import { Schema } from "../forms/schema.js" */
/** @import { HouseCounter, HouseDeed, HouseRule, HouseTable, ReportField, RuleBook } from "muster-api" */
/**
 * House rules as they are written. In the editor any field may still be missing.
 * @typedef {{counters: HouseCounter, tables: HouseTable, rules: HouseRule, actions: HouseDeed, reports: ReportField}} Listed
 * @typedef {{[K in keyof Listed]?: Partial<Listed[K]>[]} & Pick<RuleBook, "formulas" | "traits">} Book
 * @typedef {{[K in keyof Listed]: {kind: K, id: string, value: Partial<Listed[K]>}}[keyof Listed] | {kind: "formulas", id: string, value: string}} Part A formula's id is its figure.
 * @typedef {Part["kind"]} Kind
 * @typedef {{[Name in "type" | "counter" | "table" | "action" | "each" | "as"]?: string} & Record<string, unknown>} Effect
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

/** @template {Kind} K @param {Book | undefined} book @param {K} kind */
export function partsOfKind(book, kind) {
  const written = asRecord(book)[kind] ?? {};
  const parts = Object.entries(written).map(([key, value]) => ({
    kind,
    id: kind === "formulas" ? key : value.id,
    value,
  }));
  return /** @type {Extract<Part, {kind: K}>[]} */ (parts);
}

/** @param {Book | undefined} book */
export const partsOf = (book) => kinds.flatMap((kind) => partsOfKind(book, kind));

/** @template {Kind} K @param {Book | undefined} book @param {K} kind @param {string | undefined} id */
export const partIn = (book, kind, id) => partsOfKind(book, kind).find((part) => part.id === id);

/** Adds a part, or replaces a figure's formula. @param {Book} book @param {Part} part */
export function putPart(book, { kind, id, value }) {
  asRecord(book)[kind] = kind === "formulas" ? { ...book.formulas, [id]: value } : [...(book[kind] ?? []), value];
}

/** @param {Book} book @param {Part} part */
export function removePart(book, { kind, id, value }) {
  if (kind === "formulas") delete book.formulas?.[id];
  else asRecord(book)[kind] = book[kind]?.filter((other) => other !== value);
}

/** @param {{kind: Kind, id?: string, value?: unknown}} part */
export const titleOf = ({ kind, id, value }) =>
  String(asRecord(value).name ?? asRecord(value).label ?? (id ? spoken(id) : `A new ${KINDS[kind].noun}`));

/** What the umpire has written for the players. @param {Part} part */
export const textOf = (part) => (part.kind === "rules" || part.kind === "actions" ? part.value.text : undefined);

/** @param {Part} part */
export const partTold = (part) => `the ${KINDS[part.kind].noun} “${titleOf(part)}”`;

/** A file may hold anything where effects belong. @param {unknown} effects @returns {Effect[]} */
export const effectsIn = (effects) => (Array.isArray(effects) ? effects.map((effect) => effect ?? {}) : []);

/**
 * The server fills in defaults and sorts fields, so a part is compared without either.
 * @param {unknown} value
 * @param {Schema} [schema]
 * @returns {unknown}
 */
export function canonical(value, schema = {}) {
  if (Array.isArray(value)) return value.map((item) => canonical(item, schema.items));
  if (value === null || typeof value !== "object") return value;
  return Object.keys(value)
    .sort()
    .flatMap((name) => {
      const [part, field] = [asRecord(value)[name], schema.properties?.[name]];
      return part === undefined || same(part, field?.default) ? [] : [[name, canonical(part, field)]];
    });
}
