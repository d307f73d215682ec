import { backOff, Problem, request } from "./api.js";

/** @import { Query } from "./routes.js" */
/**
 * `ask` gives the stream's address, or nothing if it is too soon for another try. `opened` gives what hears its text.
 * @typedef {object} Listener
 * @property {AbortSignal} closed
 * @property {() => Promise<{path: string, token: string, query?: Query} | undefined>} ask
 * @property {(again: boolean) => (text: string) => void} opened
 * @property {(failure: Problem) => void} failed
 */

/** The server sends a heartbeat every 15 seconds. */
const SILENCE = 40_000;

/** Keeps a stream of server-sent events open until its listener is closed. @param {Listener} listener */
export async function keepListening(listener) {
  const { closed } = listener;
  for (let failures = 0, again = false; !closed.aborted; again = true) {
    // A browser has six connections to a server, and tabs in the background would use them all.
    if (document.hidden)
      await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
    try {
      await listen(listener, again, () => {
        failures = 0;
      });
    } catch (failure) {
      if (document.hidden || closed.aborted) continue;
      listener.failed(failure instanceof Problem ? failure : new Problem(0, {}));
    }
    await backOff(failures++);
  }
}

/** @param {Listener} listener @param {boolean} again @param {() => void} alive */
async function listen({ closed, ask, opened }, again, alive) {
  const asked = await ask();
  if (!asked || closed.aborted) return;
  const line = new AbortController();
  const hangUp = () => line.abort();
  closed.addEventListener("abort", hangUp, { signal: line.signal });
  document.addEventListener("visibilitychange", hangUp, { signal: line.signal });
  addEventListener("offline", hangUp, { signal: line.signal });
  let watchdog = setTimeout(hangUp, SILENCE);
  try {
    const reply = await request(asked.path, asked.token, { query: asked.query, signal: line.signal });
    const hear = opened(again);
    const reader = /** @type {ReadableStream} */ (reply.body).pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      alive();
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE);
      hear(chunk.value);
    }
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}
