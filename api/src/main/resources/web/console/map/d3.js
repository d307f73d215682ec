/** D3's bundle is a classic script. @type {typeof import("d3")} */
export const d3 = Reflect.get(globalThis, "d3");
