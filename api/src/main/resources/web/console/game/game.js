import { backOff, bodyOf, call, Problem, passing, request } from "../api.js";
import { Subjects, subjectsIn } from "../asking/subjects.js";
import { isCookie } from "../cookie.js";
import { draft } from "../drafts.js";
import { asRecord } from "../json.js";
import { held, seatOf } from "../keyring.js";
import { Names } from "../names.js";
import { Reading } from "../reading.js";
import { closeSheet, redraw, say } from "../screen.js";
import { entryOf, eventsOf } from "./log.js";
import { Outbox } from "./outbox.js";
import { ReadMark } from "./read-mark.js";
import { follow } from "./stream.js";

/** @import { GamePath, Games, Query } from "../routes.js" */
/** @import { BattleEntry, CampaignEntry, EventPage, NewsEntry, NewsItem, TodoItem, ViewOfBattle, ViewOfCampaign } from "muster-api" */
/** @import { Draft } from "../drafts.js" */
/** @typedef {ViewOfCampaign | ViewOfBattle} View */
/** @typedef {CampaignEntry | BattleEntry} Entry */

const RECENT = 40;

/** More readings than any one screen uses. */
const READINGS = 200;

/** One seat's live picture of one game. */
export class Game {
  /** @type {View | undefined} */
  view;
  version = "*";
  names = new Names();
  /** It learns from each view and page of events that is read. */
  subjects = new Subjects();
  /** What has happened since the player last marked it read. @type {NewsEntry[]} */
  newsEntries = [];
  /** Whether the player has asked for all of it. */
  newsUnfolded = false;
  /** @type {TodoItem[]} */
  todo = [];
  /** The latest entries, oldest first. @type {Entry[]} */
  entries = [];
  connected = true;
  /** Why the game can't be shown. @type {Problem | undefined} */
  refusal;
  #closing = new AbortController();
  /** @type {Promise<void>} */
  #loading = Promise.resolve();
  #queued = false;
  /** @type {Map<string, Reading<unknown>>} */
  #readings = new Map();

  /**
   * @param {Games} games
   * @param {string} id
   * @param {string} holder A seat, or a key to one.
   * @param {string} token
   * @param {string | undefined} as The seat for which an umpire acts.
   * @param {() => void} changed Called when there is a new view, and when the game must be opened afresh.
   */
  constructor(games, id, holder, token, as, changed) {
    this.changed = changed;
    this.games = games;
    this.id = id;
    this.holder = holder;
    this.seat = seatOf(holder);
    /** Whether it is the seat's main token, and no further key. */
    this.main = holder === this.seat;
    /** A guest general's one battle. */
    this.guestAt = held(id)?.guests?.[holder] || undefined;
    this.token = token;
    /** Whether the signed-in member holds the seat, which then has no link. */
    this.byMember = isCookie(token);
    this.as = as;
    /** @type {GamePath} */
    this.path = `v1/${games}/${id}`;
    this.closed = this.#closing.signal;
    /** What this seat's things on the device are stored under. */
    this.key = `${id}.${holder}.${as ?? ""}`;
    this.mark = new ReadMark(this);
    this.outbox = new Outbox(this);
    /** Settles once the game is read, and any command from before a reload has its answer. */
    this.ready = this.refresh().then(() => {
      if (!this.view) return undefined;
      follow(this);
      return this.outbox.resume();
    });
  }

  /** Whether this seat may use any other's eyes, on any entry. */
  get seesAll() {
    return this.seat === "umpire" && this.view?.umpire === "full";
  }

  /** The unread lines of the game's own entries. @returns {NewsItem[]} */
  get news() {
    return this.newsEntries.flatMap(({ entry, battle, lines }) =>
      battle ? [] : lines.map((line) => ({ ...line, entry })),
    );
  }

  /** @template {string} Route @param {Route} route @param {Query} query */
  async read(route, query = {}) {
    const reply = await call(`${this.path}${route}`, this.token, {
      query: { as: this.as, ...query },
      signal: AbortSignal.timeout(30_000),
    });
    if (route === "") this.subjects.learn(subjectsIn(/** @type {View} */ (reply)));
    if (route === "/events") this.subjects.learn(/** @type {EventPage} */ (reply).names);
    return reply;
  }

  /** The view after an entry, or the present one. @param {number | undefined} at @returns {Reading<View>} */
  viewAt(at, as = this.as) {
    return this.reading(`view ${at} ${as}`, this.view?.head, () => this.read("", { at, as }));
  }

  /** The view as it stands, and its ETag. @returns {Promise<{view: View, version: string}>} */
  async look() {
    const reply = await request(this.path, this.token, { query: { as: this.as }, signal: AbortSignal.timeout(30_000) });
    return { view: await bodyOf(reply), version: reply.headers.get("ETag") ?? "*" };
  }

  /** @param {unknown} type */
  action(type) {
    return this.view?.actions.find((action) => action.type === type);
  }

  /** Where play stands. Unsent work that belongs to one moment means nothing at the next. */
  get moment() {
    const { stage, year, round, turn, phase, inPlay } = asRecord(this.view);
    return [stage, year, round, turn, phase, inPlay].join();
  }

  /** @template T @param {string} name @returns {Draft<T>} */
  draft(name) {
    return draft(`${this.key}.${name}`);
  }

  /** A reading that is kept while it is in use. @template T @param {string} name @param {unknown} key @param {() => Promise<T>} read */
  reading(name, key, read) {
    const reading = /** @type {Reading<T>} */ (this.#readings.get(name) ?? new Reading());
    this.#readings.delete(name);
    this.#readings.set(name, reading);
    if (this.#readings.size > READINGS) this.#readings.delete([...this.#readings.keys()][0]);
    reading.of(key, read);
    return reading;
  }

  /** @param {number} [through] */
  markRead(through = this.view?.head ?? 0) {
    this.mark.move(through, this.newsEntries);
    this.newsEntries = this.mark.unread(this.newsEntries);
    this.newsUnfolded = false;
  }

  /** Reads the game again. A burst of calls makes one more reading, not one each. */
  refresh() {
    if (!this.#queued) {
      this.#queued = true;
      this.#loading = this.#loading.then(() => {
        this.#queued = false;
        return this.#load();
      });
    }
    return this.#loading;
  }

  async #load() {
    for (let failures = 0; !this.closed.aborted; failures++) {
      try {
        const { view, version } = await this.look();
        const after = Math.max(this.entries.at(-1)?.n ?? 0, view.head - RECENT);
        const [lost, news, todo] = await Promise.all([
          this.#isLost(this.entries.at(-1)),
          this.mark.news(view.head),
          this.read("/todo"),
          this.#catchUp(after, view.head),
        ]);
        if (lost) return this.#startAgain();
        // An entry that came after the view is news at the next reading, so that it can't be marked read unseen.
        this.newsEntries = this.mark.unread(news).filter(({ cursor }) => entryOf(cursor) <= view.head);
        this.todo = todo.items;
        this.view = view;
        this.version = version;
        this.names = new Names(view);
        this.subjects.learn(subjectsIn(view));
        this.refusal = undefined;
        this.report(undefined);
        return this.changed();
      } catch (failure) {
        this.report(failure);
        if (!passing(failure)) return;
        await backOff(failures);
      }
    }
  }

  /** After a failover or a restore, its number may be another entry's, or none's. @param {Entry | undefined} entry */
  async #isLost(entry) {
    return entry && (await this.read("/log", { after: entry.n - 1, limit: 1 })).entries[0]?.hash !== entry.hash;
  }

  /** The page opens a closed game afresh, so that none of its parts keeps anything of the lost entries. */
  #startAgain() {
    this.mark.forget();
    this.close();
    closeSheet();
    say("The server has lost the latest entries of this game. Check that your last moves are still there.", true);
    this.changed();
  }

  /** @param {number} after @param {number} head */
  async #catchUp(after, head) {
    if (after >= head) return;
    const { entries } = await this.read("/log", { after, limit: head - after });
    const earliest = Math.max(0, head - RECENT);
    // A rewind changes how the entries before it are shown.
    if (after > earliest && eventsOf(entries, "Rewound").length > 0) {
      this.entries = (await this.read("/log", { after: earliest, limit: head - earliest })).entries;
    } else {
      this.entries = [...this.entries.filter((entry) => entry.n <= after), ...entries].slice(-RECENT);
    }
  }

  /** Notes how the last request went. @param {unknown} failure */
  report(failure) {
    this.connected = failure === undefined;
    if (failure instanceof Problem && !failure.passing) this.refusal = failure;
    redraw();
  }

  close() {
    this.#closing.abort();
  }
}
