import { asRecord, pointerOf, same } from "../json.js";
import { spoken } from "../words.js";
import { standIn } from "./ids.js";

/** @import { Fault } from "muster-api" */
/**
 * The part of JSON Schema that the API uses.
 * @typedef {{
 *   type?: string | string[], title?: string, description?: string, default?: unknown, const?: unknown, enum?: unknown[],
 *   oneOf?: Schema[], anyOf?: Schema[], properties?: Record<string, Schema>, required?: string[],
 *   additionalProperties?: Schema | boolean, propertyNames?: Schema, maxProperties?: number,
 *   items?: Schema, minItems?: number, maxItems?: number, minimum?: number, maximum?: number, maxLength?: number
 * }} Schema
 */
/** @template [T=unknown] @typedef {{value: T, title: string}} Choice */

/** @template T @param {readonly T[]} values @param {(value: T) => string} titleOf @returns {Choice<T>[]} */
export const titled = (values, titleOf = String) => values.map((value) => ({ value, title: titleOf(value) }));

/** @param {Record<string, string>} titles By value. */
export const choicesFrom = (titles) => titled(Object.keys(titles), (value) => titles[value]);

/** @template T @param {string} title @param {Choice<T>[]} choices @returns {Choice<T | undefined>[]} */
export const orNone = (title, choices) => [{ value: undefined, title }, ...choices];

/** The type of command or effect that a schema is for. @param {Schema | undefined} schema */
export const typeOf = (schema) => /** @type {string | undefined} */ (schema?.properties?.type?.const);

/** The schema of each value in an object whose keys are data. @param {Schema} schema */
export const valuesOf = ({ additionalProperties: each }) => (typeof each === "object" ? each : {});

/**
 * Replaces references by what they name.
 * @param {unknown} schema
 * @param {Record<string, Schema>} components
 * @returns {unknown}
 */
export function inlined(schema, components) {
  if (Array.isArray(schema)) return schema.map((part) => inlined(part, components));
  if (schema === null || typeof schema !== "object") return schema;
  const { $ref, ...own } = asRecord(schema);
  const whole = $ref ? { ...components[String($ref).replace(/.*\//, "")], ...own } : own;
  return Object.fromEntries(Object.entries(whole).map(([key, part]) => [key, inlined(part, components)]));
}

/**
 * "This or null" is filled in as "this", and so is "this or its bare id".
 * @param {Schema} schema
 * @returns {Schema}
 */
export function withoutNull(schema) {
  const { anyOf, ...rest } = schema;
  const others = anyOf?.filter(
    (option) => option.type !== "null" && !(option.type === "string" && anyOf[0].type === "object"),
  );
  return anyOf?.length === 2 && others?.length === 1 ? { ...others[0], ...rest } : schema;
}

/** The values that a schema allows, if it lists them. They are ids, unless the caller knows better. @template [T=string] @param {Schema | undefined} schema @returns {Choice<T>[] | undefined} */
export function choicesOf(schema) {
  const constants = schema?.oneOf?.every((option) => "const" in option) ? schema.oneOf : undefined;
  const choices = schema?.enum
    ? titled(schema.enum, (value) => spoken(String(value)))
    : constants?.map(({ const: value, title }) => ({
        value,
        title: title === value ? spoken(String(value)) : (title ?? String(value)),
      }));
  return /** @type {Choice<T>[] | undefined} */ (choices);
}

/** @param {Schema | undefined} schema @param {unknown} value */
export const allows = (schema, value) => choicesOf(schema)?.some((choice) => same(choice.value, value)) ?? false;

/** @param {Schema | undefined} schema */
export const variantsOf = (schema) => (choicesOf(schema) ? undefined : (schema?.anyOf ?? schema?.oneOf));

/**
 * Several variants may share a type, and differ in the unit or force that each is for.
 * @param {Schema[]} variants
 * @param {unknown} value
 */
export function variantFor(variants, value) {
  const ofType = variants.filter((variant) => typeOf(variant) === asRecord(value).type);
  const fits = (/** @type {Schema} */ variant) =>
    Object.entries(asRecord(value)).every(([name, part]) => {
      const field = variant.properties?.[name];
      return part === undefined || (field && (!choicesOf(field) || allows(field, part)));
    });
  return ofType.find(fits) ?? ofType[0];
}

/**
 * A value with nothing chosen: only what the schema itself settles. A part that has a name gets its id from that.
 * @param {Schema} given
 * @returns {unknown}
 */
export function blank(given) {
  const schema = withoutNull(given);
  const variants = variantsOf(schema);
  if ("const" in schema) return schema.const;
  if (variants) return undefined;
  if (schema.default !== undefined) return structuredClone(schema.default);
  const choices = choicesOf(schema);
  if (choices) return choices.length === 1 ? choices[0].value : undefined;
  if (schema.type === "array") return [];
  if (schema.type !== "object") return undefined;
  const parts = (schema.required ?? []).map((name) => [name, blank(schema.properties?.[name] ?? {})]);
  return { ...Object.fromEntries(parts), ...(namingField(schema) && { id: standIn() }) };
}

/** The field from which a part's id is made, if it has both. @param {Schema} schema */
const namingField = ({ properties = {} }) => properties.id && ["name", "title"].find((name) => name in properties);

/** Whether there is just one thing that the field can be. @param {Schema} field */
export const isFixed = (field) => "const" in field || choicesOf(field)?.length === 1;

/**
 * What must still be filled in.
 * @param {Schema} given
 * @param {unknown} value
 * @param {string[]} path
 * @returns {Fault[]}
 */
export function unfilled(given, value, path = []) {
  const schema = withoutNull(given);
  const variants = variantsOf(schema);
  const fault = (/** @type {string} */ detail) => [{ pointer: pointerOf(path), detail }];
  if (value === undefined)
    return fault(variants || choicesOf(schema) || schema.type === "boolean" ? "Choose one." : "Fill this in.");
  if (variants) return unfilled(variantFor(variants, value) ?? {}, value, path);
  if (Array.isArray(value)) {
    if (value.length < (schema.minItems ?? 0)) return fault(`This needs at least ${schema.minItems}.`);
    return value.flatMap((item, index) => unfilled(schema.items ?? {}, item ?? undefined, [...path, `${index}`]));
  }
  return Object.entries(schema.properties ?? {})
    .filter(([name]) => schema.required?.includes(name) || asRecord(value)[name] !== undefined)
    .flatMap(([name, field]) => unfilled(field, asRecord(value)[name], [...path, name]));
}

/**
 * The names of the fields that leave something to choose. Real dice are asked for when the server needs them.
 * @param {{schema: Schema, value: unknown}} slot
 */
export function openFields({ schema, value }) {
  return Object.entries(schema.properties ?? {}).flatMap(([name, field]) => {
    const settled = ["side", "fake", "year", "round", "option", "cancel"].includes(name) && isFixed(field);
    const made = name === "id" && namingField(schema);
    const faces = name === "dice" && field.type === "array";
    const none = (field.maxItems ?? field.maxProperties) === 0;
    return "const" in field || faces || none || made || (settled && asRecord(value)[name] !== undefined) ? [] : name;
  });
}
