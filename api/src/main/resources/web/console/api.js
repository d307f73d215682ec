import { queryString } from "./routes.js";

/** @import { Query } from "./routes.js" */
/** @import { Problem as Told } from "muster-api" */
/**
 * @typedef {{method?: string, query?: Query, body?: unknown, headers?: Record<string, string>, signal?: AbortSignal}}
 *   Call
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

const unreachable = () => new Problem(0, { detail: "The server can't be reached. Check your reception." });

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
    headers: token ? { ...headers, Authorization: `Bearer ${token}` } : headers,
    body: raw ? body : JSON.stringify(body),
    // A shared phone's cache must not keep a side's secrets.
    cache: "no-store",
    signal,
  }).catch(() => Promise.reject(unreachable()));
  if (!reply.ok) throw new Problem(reply.status, await reply.json().catch(() => ({})));
  return reply;
}

/** @param {Response} reply @returns {Promise<any> | undefined} */
export const bodyOf = (reply) =>
  reply.status === 204 ? undefined : reply.json().catch(() => Promise.reject(unreachable()));

/** @param {string} path @param {string} [token] @param {Call} options @returns {Promise<any>} */
export const call = (path, token, options = {}) => request(path, token, options).then(bodyOf);

/** @type {Map<string, Promise<any>>} */
const fixed = new Map();

/** For what never changes while the server runs. @param {string} path */
export function reference(path) {
  const known = fixed.get(path) ?? call(path);
  fixed.set(path, known);
  known.catch(() => fixed.delete(path));
  return known;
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
export const passing = (failure) => failure instanceof Problem && failure.passing;
