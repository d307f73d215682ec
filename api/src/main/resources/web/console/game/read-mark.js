import { call, passing } from "../api.js";
import { recall, remember } from "../keyring.js";
import { entryOf } from "./log.js";

/** @import { NewsEntry } from "muster-api" */
/** @import { Game } from "./game.js" */
/** @import { GamePath } from "../routes.js" */
/** A cursor of the news, or an entry's number. @typedef {string | number} Mark */

/** @param {string} key As `Game.key`. @returns {Mark | undefined} */
export const markOnDevice = (key) => recall(`read.${key}`);

/** Moves a mark from the device to the server. @param {GamePath} path @param {string} token @param {string} key */
export async function sendMark(path, token, key) {
  const mark = markOnDevice(key);
  if (mark === undefined) return;
  await call(`${path}/read`, token, {
    method: "PUT",
    body: { cursor: String(mark) },
    signal: AbortSignal.timeout(20_000),
  });
  if (markOnDevice(key) === mark) remember(`read.${key}`, undefined);
}

/** How far a seat has read the news. The device keeps a mark only until the server has taken it, which for some tokens is never. */
export class ReadMark {
  /** @type {Mark} */
  through = 0;
  #game;
  /** Many share the spectator's seat, and an umpire who acts for a player must not move his own mark. */
  #borrowed;
  #refused = false;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    this.#borrowed = game.seat === "spectator" || game.as !== undefined;
  }

  /** @param {number} head */
  async news(head) {
    const game = this.#game;
    // A restore from a backup may have shortened the log.
    if (entryOf(markOnDevice(game.key) ?? 0) > head) this.forget();
    if (this.#borrowed && markOnDevice(game.key) === undefined)
      remember(`read.${game.key}`, await this.#lastRound(head));
    await this.#send();
    const [own, before] = [markOnDevice(game.key), this.through];
    const { entries, read } = await game.read("/news/entries", { after: own ?? "read" });
    if (this.through === before) this.through = own ?? read;
    return entries;
  }

  /** Those after the mark, which may have moved since they were asked for. @param {NewsEntry[]} entries */
  unread(entries) {
    return entries
      .slice(entries.findIndex(({ cursor }) => cursor === this.through) + 1)
      .filter(({ cursor, battle }) => entryOf(cursor) + (battle ? 1 : 0) > entryOf(this.through));
  }

  /** @param {number} entry @param {NewsEntry[]} shown A battle's news lies between a campaign's entries. */
  move(entry, shown) {
    if (entry < entryOf(this.through)) return;
    const last = shown.findLast(({ cursor }) => entryOf(cursor) <= entry);
    this.through = [last?.cursor, this.through].find((cursor) => cursor && entryOf(cursor) === entry) ?? entry;
    remember(`read.${this.#game.key}`, this.through);
    this.#send();
  }

  forget() {
    remember(`read.${this.#game.key}`, undefined);
  }

  async #send() {
    const { path, token, key } = this.#game;
    if (this.#borrowed || this.#refused) return;
    await sendMark(path, token, key).catch((failure) => {
      this.#refused = !passing(failure);
    });
  }

  /** Where the last round began, or this turn. @param {number} head */
  async #lastRound(head) {
    const [type, limit] = this.#game.games === "campaigns" ? ["RoundStarted", 2] : ["TurnStarted", 1];
    const { entries } = await this.#game.read("/log", { type, limit, before: head + 1 });
    return entries.length < limit ? 1 : entries[0].n - (limit === 1 ? 1 : 0);
  }
}
