import { backOff, call, Problem, passing } from "../api.js";
import { recall, remember } from "../keyring.js";
import { attempt, redraw, say } from "../screen.js";

/** @import { Entry, Game } from "./game.js" */
/** @typedef {{command: any, key: string, version: string}} Letter */

/** `crypto.randomUUID` is missing on plain HTTP. */
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Sends one command at a time, and goes on trying under one key, through a reload too, until it has an answer. */
export class Outbox {
  sending = false;
  /** Whether the first try has failed. */
  delayed = false;
  #game;
  #shelf;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#shelf = `outbox.${game.id}.${game.seat}.${game.as ?? ""}`;
  }

  /** @param {any} command @param {string} [previewedAt] The view's ETag, if the game must not have moved on. */
  async send(command, previewedAt) {
    if (this.sending) throw new Error("Your last command is still on its way.");
    const letter = { command, key: newKey(), version: previewedAt ?? this.#game.version };
    remember(this.#shelf, letter);
    return this.#deliver(letter, previewedAt !== undefined, 0);
  }

  resume() {
    const letter = recall(this.#shelf);
    if (letter) attempt(() => this.#deliver(letter, false, 1).then(() => say("Your last command has gone through.")));
  }

  /** @param {Letter} letter @param {boolean} strict @param {number} failures @returns {Promise<Entry>} */
  async #deliver({ command, key, version }, strict, failures) {
    const game = this.#game;
    this.sending = true;
    redraw();
    try {
      for (; ; failures++) {
        // A late "end the phase" must not end another phase. Orders name their own round.
        const guarded = strict || (failures > 0 && !command.round);
        const headers = { "Idempotency-Key": key, ...(guarded && { "If-Match": version }) };
        try {
          const sent = { body: command, query: { as: game.as }, headers, signal: AbortSignal.timeout(20_000) };
          const entry = await call(`${game.path}/commands`, game.token, sent);
          remember(this.#shelf, undefined);
          await game.refresh();
          return entry;
        } catch (failure) {
          if (!passing(failure)) {
            remember(this.#shelf, undefined);
            const late = failure instanceof Problem && failure.status === 412;
            throw late
              ? new Problem(412, { detail: "The game moved on first, so that wasn't done. Look, and try again." })
              : failure;
          }
          this.delayed = true;
          redraw();
          await backOff(failures);
          if (game.closed.aborted) throw new Error("A command is unsent. It goes when you open that game again.");
        }
      }
    } finally {
      this.sending = false;
      this.delayed = false;
      redraw();
    }
  }
}
