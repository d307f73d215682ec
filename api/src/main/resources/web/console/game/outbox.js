import { backOff, call, newKey, Problem, passing, problemOf } from "../api.js";
import { draft } from "../drafts.js";
import { recall, remember } from "../keyring.js";
import { attempt, redraw, say } from "../screen.js";
import { whileSending } from "../taps.js";

/** @import { Draft } from "../drafts.js" */
/** @import { Entry, Game } from "./game.js" */
/** @import { GamePath } from "../routes.js" */
/** @import { Command } from "./actions.js" */
/**
 * A command on its way. It is refused if the game is no longer at `version`: always if `strict`, and on a later try
 * if `perishable`. Once it is stored, the news is read through `read`, and the draft that it came from is dropped.
 * @typedef {{command: Command, key: string, version: string, strict?: boolean, perishable?: boolean, read?: number, from?: {key: string, text: string | null}, to?: GamePath}} Pending
 * @typedef {{previewedAt?: string, from?: Draft<unknown>, aside?: boolean, to?: GamePath}} Sending A command that is an `aside` leaves the news unread. A campaign may send one `to` a battle of its own.
 */

/** These mean the same however late they come. A late "end the phase" could end another phase. */
const LASTING = ["send-letter", "note", "raise-dispute", "rule-on-dispute", "offer-alliance", "agree", "object-to"];

/** Sends one command at a time, and goes on trying under one key, through a reload too, until it has an answer. */
export class Outbox {
  sending = false;
  /** Whether the first try has failed. */
  delayed = false;
  #game;
  #stored;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#stored = `outbox.${game.key}`;
  }

  /** @param {Command} command @param {Sending} sending */
  async send(command, { previewedAt, from, aside, to } = {}) {
    const game = this.#game;
    if (this.sending) throw new Error("Your last command is still on its way.");
    const movesOn = !aside && (game.action(command.type)?.primary || command.type === "end-turn");
    /** @type {Pending} */
    const pending = {
      command,
      key: newKey(),
      version: previewedAt ?? game.version,
      strict: previewedAt !== undefined,
      // Orders name their own round.
      perishable: !LASTING.includes(String(command.type)) && !command.round,
      read: movesOn ? game.view?.head : undefined,
      from: from && { key: from.key, text: from.text },
      to,
    };
    remember(this.#stored, pending);
    return whileSending(() => this.#deliver(pending, 0));
  }

  async resume() {
    /** @type {Pending | undefined} */
    const pending = recall(this.#stored);
    const resent = pending && this.#deliver({ perishable: !pending.command.round, ...pending }, 1);
    if (resent) await attempt(() => resent.then(() => say("Your last command has gone through.")));
  }

  /** @param {Pending} pending */
  #delivered({ read, from }) {
    remember(this.#stored, undefined);
    if (read !== undefined) this.#game.markRead(read);
    if (from && draft(from.key).text === from.text) draft(from.key).value = undefined;
  }

  /** @param {Pending} pending @param {number} failures @returns {Promise<Entry>} */
  async #deliver(pending, failures) {
    const game = this.#game;
    const { command, key, version } = pending;
    this.sending = true;
    redraw();
    try {
      for (; ; failures++) {
        const guarded = pending.strict || (failures > 0 && pending.perishable);
        const headers = { "Idempotency-Key": key, ...(guarded && { "If-Match": version }) };
        try {
          const sent = { body: command, query: { as: game.as }, headers, signal: AbortSignal.timeout(20_000) };
          const entry = await call(`${pending.to ?? game.path}/commands`, game.token, sent);
          await game.refresh();
          this.#delivered(pending);
          return /** @type {Entry} */ (entry);
        } catch (failure) {
          if (!passing(failure)) {
            remember(this.#stored, undefined);
            throw problemOf(failure).status === 412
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
