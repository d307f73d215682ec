/** @import { JsonPatch } from "muster-api" */

/** Any value's fields. A value that has none gives nothing for each. @param {unknown} value @returns {Record<string, unknown>} */
export const asRecord = (value) => Object(value);

/** @param {unknown} one @param {unknown} other */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @param {string[]} path */
export const pointerOf = (path) => path.map((step) => `/${step.replaceAll("~", "~0").replaceAll("/", "~1")}`).join("");

/**
 * Applies a JSON Patch, of the three operations that the API uses.
 * @template T
 * @param {T} view
 * @param {JsonPatch} patch
 */
export function patched(view, patch) {
  const after = structuredClone(view);
  for (const { op, path, value } of patch) {
    const steps = path.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    const key = steps.pop() ?? "";
    const parent = steps.slice(1).reduce((part, step) => asRecord(part[step]), asRecord(after));
    if (Array.isArray(parent)) {
      parent.splice(
        key === "-" ? parent.length : Number(key),
        op === "add" ? 0 : 1,
        ...(op === "remove" ? [] : [value]),
      );
    } else if (op === "remove") delete parent[key];
    else parent[key] = value;
  }
  return after;
}
