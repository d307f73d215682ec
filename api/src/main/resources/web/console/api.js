import { credentials, isCookie } from "./cookie.js";
import { queryString } from "./routes.js";

/** @import { Query } from "./routes.js" */
/** @import { Problem as Told, paths } from "muster-api" */
/** @typedef {{method?: "POST" | "PUT" | "PATCH" | "DELETE", query?: Query, body?: unknown, headers?: Record<string, string>, signal?: AbortSignal}} Call */
/**
 * Whether a path fits a route of the API's description, step by step.
 * @template Path, Route
 * @typedef {[Path, Route] extends [`${infer Given}/${infer More}`, `${infer Step}/${infer Rest}`]
 *   ? Fits<Given, Step> extends true ? Fits<More, Rest> : false
 *   : [Extract<Path | Route, `${string}/${string}`>, Route] extends [never, Path | `{${string}}`] ? true : false} Fits
 */
/**
 * What the description says that a path answers with.
 * @template {string} Path
 * @template [Options={}]
 * @typedef {Path extends unknown ? {[Route in keyof paths]: Fits<`/${Path}`, Route> extends true ? Body<paths[Route], Options> : never}[keyof paths] : never} Reply
 */
/**
 * @template Methods, Options
 * @typedef {Methods extends Record<Options extends {method: infer Given extends string} ? Lowercase<Given> : Options extends {body: unknown} ? "post" : "get", {responses: infer All}>
 *   ? Extract<All[keyof All], {content: {"application/json": unknown}}>["content"]["application/json"] : never} Body
 */

/** A refusal, or with status 0 a server that couldn't be reached. */
export class Problem extends Error {
  /** @param {number} status @param {Partial<Told>} told */
  constructor(status, told) {
    super(told.detail ?? `The server answered ${status}.`);
    this.status = status;
    this.told = told;
    this.faults = told.errors ?? [];
  }

  /** Whether the same request may yet succeed. */
  get passing() {
    return [0, 408, 429, 502, 503, 504].includes(this.status);
  }
}

/** A failure that isn't the server's has no status and no faults. @param {unknown} failure */
export const problemOf = (failure) =>
  failure instanceof Problem
    ? failure
    : new Problem(Number.NaN, { detail: failure instanceof Error ? failure.message : String(failure) });

const unreachable = () => new Problem(0, { detail: "The server can't be reached. Check your reception." });

/** Fires `refused` when the cookie no longer opens something, since the member may have been signed out or lost his seat. */
export const cookieRefused = new EventTarget();

/** For an Idempotency-Key. `crypto.randomUUID` is missing on plain HTTP. */
export const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16).padStart(8, "0")).join("");

/**
 * Paths are relative, so that a proxy may serve Muster under a prefix.
 * @param {string} path
 * @param {string | undefined} token
 * @param {Call} call
 */
export async function request(path, token, { method, query = {}, body, headers = {}, signal } = {}) {
  const raw = body === undefined || body instanceof Blob || typeof body === "string";
  const reply = await fetch(path + queryString(query), {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers: { ...headers, ...credentials(token) },
    // With the page's own policy a browser may hide its origin, which the server checks before it takes the cookie.
    referrerPolicy: "same-origin",
    body: raw ? body : JSON.stringify(body),
    // A shared phone's cache must not keep a side's secrets.
    cache: "no-store",
    signal,
  }).catch(() => Promise.reject(unreachable()));
  if (isCookie(token) && [401, 403, 404, 410].includes(reply.status) && (path !== "v1/me" || method))
    cookieRefused.dispatchEvent(new Event("refused"));
  if (!reply.ok) throw new Problem(reply.status, await reply.json().catch(() => ({})));
  return reply;
}

/** @template T @param {Response} reply @returns {Promise<T>} */
export const bodyOf = async (reply) =>
  reply.status === 204 ? /** @type {T} */ (undefined) : reply.json().catch(() => Promise.reject(unreachable()));

/**
 * @template {string} Path
 * @template {Call} [Options={}]
 * @param {Path} path @param {string} [token] @param {Options} [options]
 * @returns {Promise<Reply<Path, Options>>}
 */
export const call = async (path, token, options) => bodyOf(await request(path, token, options));

/** @type {Map<string, Promise<unknown>>} */
const fixed = new Map();

/** For what never changes while the server runs. @template {string} Path @param {Path} path */
export function reference(path) {
  const known = fixed.get(path) ?? call(path);
  fixed.set(path, known);
  known.catch(() => fixed.delete(path));
  return /** @type {Promise<Reply<Path>>} */ (known);
}

/** Waits longer after each failure, but no longer than until the network is back. @param {number} failures */
export function backOff(failures) {
  return new Promise((resolve) => {
    const done = () => {
      removeEventListener("online", done);
      resolve(undefined);
    };
    addEventListener("online", done);
    setTimeout(done, Math.min(8000, 250 * 2 ** failures) * (1 + Math.random() / 2));
  });
}

/** @param {unknown} failure */
export const passing = (failure) => problemOf(failure).passing;
