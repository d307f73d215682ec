import { keepListening } from "../stream.js";
import { streamReader } from "./stream-text.js";

/** @import { Game } from "./game.js" */

/** Keeps a game up to date until it is closed. @param {Game} game */
export const follow = (game) =>
  keepListening({
    closed: game.closed,
    async ask() {
      // A refusal may pass too: while a backup is being restored, the server knows no token.
      if (game.refusal) return game.refresh().then(() => undefined);
      const last = game.entries.at(-1);
      return {
        path: `${game.path}/stream`,
        token: game.token,
        query: { after: last?.n, hash: last?.hash, as: game.as },
      };
    },
    opened(again) {
      game.report(undefined);
      // A stream resumes a campaign's own entries, but not what was done in its battles meanwhile.
      if (again && game.games === "campaigns") game.refresh();
      const outdates = streamReader();
      return (text) => outdates(text, game.view?.head ?? 0) && game.refresh();
    },
    failed: (failure) => game.report(failure),
  });
