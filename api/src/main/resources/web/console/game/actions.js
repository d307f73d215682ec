import { blank, isFixed } from "../forms/schema.js";
import { spoken } from "../words.js";

/** @import { Action } from "muster-api" */
/** @import { Schema } from "../forms/schema.js" */

/** @param {Action} action */
export const schemaOf = (action) => /** @type {Schema} */ (action.schema);

/** The server words some labels around a command's type. @param {Action} action */
export const labelOf = (action) =>
  ["agree", "object-to"].includes(action.type)
    ? action.label.replace(/[a-z-]+$/, (type) => spoken(type).toLowerCase())
    : action.label;

/**
 * What an action itself settles. The rest of its example is only an example, and is never shown.
 * @param {Action} action
 * @returns {any}
 */
export function settledBy(action) {
  const schema = schemaOf(action);
  const fixed = Object.entries(action.example).filter(([name]) => isFixed(schema.properties?.[name] ?? {}));
  return { ...blank(schema), ...Object.fromEntries(fixed) };
}
