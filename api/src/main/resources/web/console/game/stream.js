import { backOff, Problem, request } from "../api.js";
import { streamReader } from "./stream-text.js";

/** @import { Game } from "./game.js" */

/** The server sends a heartbeat every 15 seconds. */
const SILENCE = 40_000;

/** Keeps a game up to date until it is closed. @param {Game} game */
export async function follow(game) {
  for (let failures = 0, again = false; !game.closed.aborted; again = true) {
    // A browser has six connections to a server, and tabs in the background would use them all.
    if (document.hidden)
      await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
    try {
      // A refusal may pass too: while a backup is being restored, the server knows no token.
      if (game.refusal) await game.refresh();
      else
        await listen(game, again, () => {
          failures = 0;
        });
    } catch (failure) {
      if (document.hidden || game.closed.aborted) continue;
      game.report(failure instanceof Problem ? failure : new Problem(0, {}));
    }
    await backOff(failures++);
  }
}

/** @param {Game} game @param {boolean} again @param {() => void} heard */
async function listen(game, again, heard) {
  if (game.closed.aborted) return;
  const line = new AbortController();
  const hangUp = () => line.abort();
  game.closed.addEventListener("abort", hangUp, { signal: line.signal });
  document.addEventListener("visibilitychange", hangUp, { signal: line.signal });
  addEventListener("offline", hangUp, { signal: line.signal });
  let watchdog = setTimeout(hangUp, SILENCE);
  try {
    const last = game.entries.at(-1);
    const query = { after: last?.n, hash: last?.hash, as: game.as };
    const reply = await request(`${game.path}/stream`, game.token, { query, signal: line.signal });
    game.report(undefined);
    // A stream resumes a campaign's own entries, but not what was done in its battles meanwhile.
    if (again && game.games === "campaigns") game.refresh();
    const reader = /** @type {ReadableStream} */ (reply.body).pipeThrough(new TextDecoderStream()).getReader();
    const outdates = streamReader();
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      heard();
      clearTimeout(watchdog);
      watchdog = setTimeout(hangUp, SILENCE);
      if (outdates(chunk.value, game.view?.head ?? 0)) game.refresh();
    }
  } finally {
    clearTimeout(watchdog);
    hangUp();
  }
}
