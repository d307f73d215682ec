/**
 * Every address lies in the fragment, which a browser never sends: `#/campaigns/ID/replay?at=17`.
 * @typedef {{games: string, id: string, tab: string, query: URLSearchParams}} Route
 * @typedef {{render: (route: Route) => unknown, dock?: () => unknown, update?: () => void, close?: () => void, streaming?: () => boolean, names?: () => import("./asking/name-taps.js").NameTaps | undefined}} Page
 * @typedef {"campaigns" | "battles"} Games
 * @typedef {`v1/${Games}/${string}`} GamePath
 * @typedef {Record<string, string | number | boolean | null | undefined>} Query
 */

/** @param {string} address A fragment, or a whole link. @returns {Route} */
export function routeOf(address) {
  const [path, query] = address.slice(address.indexOf("#") + 1).split("?");
  const [, games = "", id = "", tab = ""] = path.split("/");
  return { games, id: id.replace(/[^\w-]/g, ""), tab, query: new URLSearchParams(query) };
}

export const currentRoute = () => routeOf(location.hash);

/** @param {Query} query */
export function queryString(query) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length === 0 ? "" : `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/** @param {string} games @param {string} id @param {Query} query */
export const href = (games, id, tab = "", query = {}) => `#/${games}/${id}${tab && `/${tab}`}${queryString(query)}`;

/** A battle's id starts with its campaign's, whose tokens work in it. @param {string} id */
export const rootOf = (id) => id.split("-")[0];

/** @param {string} kind "campaign" or "battle". */
export const gamesOfKind = (kind) => /** @type {Games} */ (`${kind}s`);
