import { spoken } from "../words.js";
import { standIn } from "./ids.js";

/**
 * The part of JSON Schema that the API uses.
 * @typedef {{
 *   type?: string | string[], title?: string, description?: string, default?: any, const?: any, enum?: any[],
 *   oneOf?: Schema[], anyOf?: Schema[], properties?: Record<string, Schema>, required?: string[],
 *   additionalProperties?: Schema | boolean, propertyNames?: Schema, maxProperties?: number,
 *   items?: Schema, minItems?: number, maxItems?: number, minimum?: number, maximum?: number, maxLength?: number
 * }} Schema
 * @typedef {{value: any, title: string}} Choice
 */

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * Replaces references by what they name.
 * @param {any} schema
 * @param {Record<string, Schema>} components
 * @returns {any}
 */
export function inlined(schema, components) {
  if (Array.isArray(schema)) return schema.map((part) => inlined(part, components));
  if (schema === null || typeof schema !== "object") return schema;
  const { $ref, ...own } = schema;
  const whole = $ref ? { ...components[$ref.split("/").pop()], ...own } : own;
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

/** @param {Schema | undefined} schema @returns {Choice[] | undefined} */
export function choicesOf(schema) {
  if (schema?.enum) return schema.enum.map((value) => ({ value, title: spoken(String(value)) }));
  if (!schema?.oneOf?.every((option) => "const" in option)) return undefined;
  return schema.oneOf.map((option) => ({
    value: option.const,
    title: option.title === option.const ? spoken(option.const) : (option.title ?? String(option.const)),
  }));
}

/** @param {Schema | undefined} schema @param {unknown} value */
export const allows = (schema, value) => choicesOf(schema)?.some((choice) => same(choice.value, value)) ?? false;

/** @param {Schema | undefined} schema */
export const variantsOf = (schema) => (choicesOf(schema) ? undefined : (schema?.anyOf ?? schema?.oneOf));

/**
 * Several variants may share a type, and differ in the unit or force that each is for.
 * @param {Schema[]} variants
 * @param {any} value
 */
export function variantFor(variants, value) {
  const ofType = variants.filter((variant) => variant.properties?.type?.const === value?.type);
  const fits = (/** @type {Schema} */ variant) =>
    Object.entries(value).every(([name, part]) => {
      const field = variant.properties?.[name];
      return part === undefined || (field && (!choicesOf(field) || allows(field, part)));
    });
  return ofType.find(fits) ?? ofType[0];
}

/**
 * A value with nothing chosen: only what the schema itself settles. A part that has a name gets its id from that.
 * @param {Schema} given
 * @returns {any}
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
export const namingField = ({ properties = {} }) =>
  properties.id && ["name", "title"].find((name) => name in properties);

/** Whether there is just one thing that the field can be. @param {Schema} field */
export const isFixed = (field) => "const" in field || choicesOf(field)?.length === 1;

/** @param {string[]} path */
export const pointerOf = (path) => path.map((step) => `/${step.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");

/**
 * What must still be filled in.
 * @param {Schema} given
 * @param {any} value
 * @param {string[]} path
 * @returns {{pointer: string, detail: string}[]}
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
    .filter(([name]) => schema.required?.includes(name) || value?.[name] !== undefined)
    .flatMap(([name, field]) => unfilled(field, value?.[name], [...path, name]));
}

/**
 * The fields that leave something to choose. Real dice are asked for when the server needs them.
 * @param {Schema} schema
 * @param {any} value
 */
export function openFields(schema, value) {
  return Object.entries(schema.properties ?? {}).filter(([name, field]) => {
    const settled = ["side", "fake", "year", "round", "option", "cancel"].includes(name) && isFixed(field);
    const made = name === "id" && namingField(schema);
    const faces = name === "dice" && field.type === "array";
    const none = (field.maxItems ?? field.maxProperties) === 0;
    return !("const" in field || faces || none || made || (settled && value?.[name] !== undefined));
  });
}
