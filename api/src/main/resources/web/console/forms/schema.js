import { spoken } from "../words.js";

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
 * "This or null" is filled in as "this".
 * @param {Schema} schema
 * @returns {Schema}
 */
export function withoutNull(schema) {
  const { anyOf, ...rest } = schema;
  const others = anyOf?.filter((option) => option.type !== "null");
  return anyOf?.length === 2 && others?.length === 1 ? { ...others[0], ...rest } : schema;
}

/** @param {Schema | undefined} schema @returns {Choice[] | undefined} */
export function choicesOf(schema) {
  if (schema?.enum) return schema.enum.map((value) => ({ value, title: spoken(String(value)) }));
  if (!schema?.oneOf?.every((option) => "const" in option)) return undefined;
  return schema.oneOf.map((option) => ({ value: option.const, title: option.title ?? String(option.const) }));
}

/** @param {Schema | undefined} schema @param {unknown} value */
export const offers = (schema, value) => choicesOf(schema)?.some((choice) => same(choice.value, value)) ?? false;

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
      return part === undefined || (field && (!choicesOf(field) || offers(field, part)));
    });
  return ofType.find(fits) ?? ofType[0];
}

/**
 * The least that the schema asks for.
 * @param {Schema} given
 * @returns {any}
 */
export function blank(given) {
  const schema = withoutNull(given);
  const variants = variantsOf(schema);
  if ("const" in schema) return schema.const;
  if (variants) return blank(variants[0]);
  if (schema.default !== undefined) return structuredClone(schema.default);
  const choices = choicesOf(schema);
  if (choices) return choices[0]?.value;
  if (schema.type === "array") return [];
  if (schema.type === "boolean") return false;
  if (schema.type !== "object") return undefined;
  return Object.fromEntries((schema.required ?? []).map((name) => [name, blank(schema.properties?.[name] ?? {})]));
}

/**
 * The fields that leave something to choose. Real dice are asked for when the server needs them.
 * @param {Schema} schema
 * @param {any} value
 */
export function openFields(schema, value) {
  return Object.entries(schema.properties ?? {}).filter(([name, field]) => {
    const settled = ["side", "fake", "year", "round"].includes(name) && choicesOf(field)?.length === 1;
    const faces = name === "dice" && field.type === "array";
    const none = (field.maxItems ?? field.maxProperties) === 0;
    return !("const" in field || faces || none || (settled && value?.[name] !== undefined));
  });
}
