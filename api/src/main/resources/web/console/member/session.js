import { backOff, call, cookieRefused, passing, problemOf } from "../api.js";
import { COOKIE } from "../cookie.js";
import { keepMemberSeats, recall, remember } from "../keyring.js";
import { leaveSheet, say, show, update } from "../screen.js";
import { forgetOrganiser } from "../start/founded.js";
import { inTab } from "../storage.js";
import { keepListening } from "../stream.js";

/** @import { Member, MyGame } from "muster-api" */

/**
 * Who this device is signed in as. It is `known` once the server has said, and `readings` counts the times that it has.
 * @type {{member?: Member, games: MyGame[], known: boolean, readings: number}}
 */
export const me = { games: [], known: false, readings: 0 };

/** @type {Promise<void>} */
let reading = Promise.resolve();
let queued = false;
let failures = 0;

/** Asks the server again. A burst of calls makes one more reading, and one that fails is tried again later. */
export function readMe() {
  if (!queued) {
    queued = true;
    reading = reading.then(() => {
      queued = false;
      return read();
    });
  }
  return reading;
}

async function read() {
  try {
    const { member, games = [] } = await call("v1/me", COOKIE, { signal: AbortSignal.timeout(15_000) });
    await become(member, games);
  } catch (failure) {
    if (problemOf(failure).status === 401) await become(undefined, []);
    else if (passing(failure)) backOff(failures++).then(readMe);
    else say(problemOf(failure).message, true);
  }
}

/** @param {Member | undefined} member @param {MyGame[]} games */
async function become(member, games) {
  const left = (/** @type {string | undefined} */ id) => id !== undefined && id !== member?.id;
  /** @type {string | undefined} */
  const last = recall("member");
  if (left(last)) {
    keepMemberSeats([]);
    forgetOrganiser(last);
  }
  // Each tab has storage of its own, and may have slept through the sign-out.
  if (left(recall("member", inTab))) for (const key of inTab.keys()) inTab.set(key, null);
  remember("member", member?.id);
  remember("member", member?.id, inTab);
  if (left(me.member?.id))
    return startAfresh(member ? `You are signed in as ${member.name}.` : "This device has been signed out.");
  failures = 0;
  Object.assign(me, { member, games, known: true, readings: me.readings + 1 });
  keepMemberSeats(games);
  update();
}

/** Only a reload is sure to leave nothing of the last member in the page's memory. It never returns. @param {string} reason */
function startAfresh(reason) {
  leaveSheet();
  show({ render: () => undefined });
  remember("reloaded", reason, inTab);
  setTimeout(() => location.reload());
  return new Promise(() => undefined);
}

/** Learns who is signed in, and notices from then on when that changes. */
export async function startSession() {
  cookieRefused.addEventListener("refused", readMe);
  addEventListener("storage", ({ key }) => key === "muster.member" && readMe());
  document.addEventListener("visibilitychange", () => me.member && !document.hidden && readMe());
  await readMe();
  say(recall("reloaded", inTab) ?? "");
  remember("reloaded", undefined, inTab);
}

/** @type {AbortController | undefined} */
let following;

/** Keeps a member's games up to date, for any page but a game's, which has a stream of its own. @param {boolean} wanted */
export function followMe(wanted) {
  if (!(wanted && me.member)) {
    following?.abort();
    following = undefined;
  } else if (!following) {
    following = new AbortController();
    keepListening({
      closed: following.signal,
      ask: async () => ({ path: "v1/me/stream", token: COOKIE }),
      opened() {
        readMe();
        // A heartbeat is a comment, so it has no JSON.
        return (text) => text.includes("}") && readMe();
      },
      failed: () => undefined,
    });
  }
}
