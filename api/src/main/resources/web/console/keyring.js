import { cookieAt, isCookie } from "./cookie.js";
import { drafts } from "./drafts.js";
import { asRecord } from "./json.js";
import { Names } from "./names.js";
import { gamesOfKind, rootOf } from "./routes.js";
import { inTab, onDevice, parsed, stores } from "./storage.js";
import { spoken } from "./words.js";

/** @import { MyGame } from "muster-api" */
/** @import { View } from "./game/game.js" */
/**
 * What this device holds of a game. A `curtain` names the player who has yet to take the phone, and `handovers` counts
 * the curtains so far. A token lies under its seat, and a key under "seat/person". `guests` has each guest's battle.
 * A member's seats are here too, with the cookie for their token, but only as a copy of what the server last said.
 * @typedef {{games: string, name: string, tokens: Record<string, string>, names?: Record<string, string>, guests?: Record<string, string>, chair: Chair}} Held
 * @typedef {{seat: string, curtain?: string, handovers?: number}} Chair
 */

/** @template T @param {string} key @returns {T | undefined} */
export const recall = (key, store = onDevice) => parsed(store.get(`muster.${key}`));

/** @param {string} key @param {unknown} value Undefined forgets it. */
export const remember = (key, value, store = onDevice) => store.set(`muster.${key}`, JSON.stringify(value) ?? null);

/** @returns {Record<string, Held>} */
export const heldGames = () => recall("games") ?? {};

/** @param {string} id @returns {Held | undefined} */
export const held = (id) => new Map(Object.entries(heldGames())).get(rootOf(id));

/** Fires `change` when this tab changes the seats that the device holds, or who sits in them. */
export const keyring = new EventTarget();

/** @param {string} id @param {Held | undefined} game */
function hold(id, game) {
  remember("games", { ...heldGames(), [rootOf(id)]: game });
  keyring.dispatchEvent(new Event("change"));
}

/** What the key is held under by which anyone watches a listed campaign. */
export const CLUBS_KEY = "spectator/the club's page";

/** @param {string} holder A seat, or a key to one. */
export const seatOf = (holder) => holder.split("/")[0];

/**
 * Gives what the token is held under.
 * @param {string} games
 * @param {View} view
 * @param {string} seat
 * @param {string} token
 * @param {string} [person] The name on a key.
 */
export function keepToken(games, view, seat, token, person) {
  const holder = person ? `${seat}/${person}` : seat;
  const known = held(view.id) ?? { games, name: view.name, tokens: {}, chair: { seat: holder } };
  const name = new Names(view).seat(seat);
  hold(view.id, {
    ...known,
    names: { ...known.names, [holder]: person && holder !== CLUBS_KEY ? `${person} (${name})` : name },
    guests: { ...known.guests, ...(person && { [holder]: view.id === rootOf(view.id) ? "" : view.id }) },
    tokens: { ...known.tokens, [holder]: token },
  });
  return holder;
}

/** @param {string} id @param {string} seat */
export const seatName = (id, seat) => held(id)?.names?.[seat] ?? spoken(seat);

/** @param {string} id @param {string} seat */
export function forgetSeat(id, seat) {
  const known = held(id);
  const tokens = Object.fromEntries(Object.entries(known?.tokens ?? {}).filter(([other]) => other !== seat));
  const [next] = Object.keys(tokens);
  if (!known || next === undefined) return hold(id, undefined);
  hold(id, { ...known, tokens });
  drawCurtain(id, next);
}

/** Removes what is stored for a game, or for one of its seats. @param {string} id */
function wipe(id, holder = "") {
  for (const store of stores)
    for (const key of store.keys())
      if (key.startsWith("muster.") && key.includes(`.${rootOf(id)}`) && key.includes(holder && `.${holder}.`))
        store.set(key, null);
  // An open form would store its draft again.
  for (const one of drafts.values()) one.load();
}

/** @param {string} id */
export function forgetGame(id) {
  hold(id, undefined);
  remember("founded", { ...asRecord(recall("founded")), [rootOf(id)]: undefined });
  wipe(id);
}

/** @param {Held | undefined} game */
const membersIn = (game) => Object.keys(game?.tokens ?? {}).filter((holder) => isCookie(game?.tokens[holder]));

/** The seats and keys that the device holds by their links. Watching from the club's page takes none. @param {string} id */
export const linkSeats = (id) =>
  Object.entries(held(id)?.tokens ?? {}).flatMap(([holder, token]) =>
    isCookie(token) || holder === CLUBS_KEY ? [] : holder,
  );

/** Those of the member's that open this game. A guest general's key opens only its own battle. @param {string} id */
export function memberSeats(id) {
  const known = held(id);
  const here = membersIn(known).filter((holder) => [id, ""].includes(known?.guests?.[holder] ?? ""));
  return here.length > 0 ? here : membersIn(known);
}

/** Its unsent work stays, since that is stored under the same name. @param {string} id @param {string} holder */
export function giveToMember(id, holder) {
  const known = held(id);
  if (known) hold(id, { ...known, tokens: { ...known.tokens, [holder]: cookieAt(seatOf(holder)) } });
}

/** The server's name for the umpire is for a sentence. @param {Pick<MyGame, "seat" | "seatName" | "key">} game */
export const memberSeatName = ({ seat, seatName, key }) =>
  `${seat === "umpire" ? spoken(seat) : seatName}${key ? " (by a key)" : ""}`;

/** @param {string} root @param {Held | undefined} known @param {MyGame[]} own @returns {Held | undefined} */
function withMemberSeats(root, known, own) {
  const [tokens, names, guests] = [{ ...known?.tokens }, { ...known?.names }, { ...known?.guests }];
  const holders = own.map(({ id, seat, seatName, key }) => {
    const battle = id === root ? "" : id;
    const given = membersIn(known).find((holder) => holder.startsWith(`${seat}/`) && guests[holder] === battle);
    const holder = key ? (given ?? `${seat}/${key}`) : seat;
    tokens[holder] = cookieAt(seat);
    names[holder] = memberSeatName({ seat, seatName, key });
    if (key) guests[holder] = battle;
    return holder;
  });
  for (const gone of membersIn(known).filter((holder) => !holders.includes(holder))) {
    for (const part of [tokens, names, guests]) delete part[gone];
    wipe(root, gone);
    if (gone === "umpire")
      for (const kept of ["invitation", "keys", "public", "atom"]) remember(`${kept}.${root}`, undefined);
  }
  const [first] = [...holders, ...Object.keys(tokens)];
  if (first === undefined) return undefined;
  const whole = own.find(({ id }) => id === root);
  /** @type {Pick<Held, "games" | "name" | "chair">} */
  const game = known ?? {
    games: whole ? gamesOfKind(whole.kind) : "campaigns",
    name: own[0].name,
    chair: { seat: first },
  };
  // Whoever has only watched a game goes to his seat once he has one.
  const stays =
    game.chair.seat in tokens && (seatOf(game.chair.seat) !== "spectator" || holders.length <= membersIn(known).length);
  // A seat that is held by its link may be another player's, on a shared phone.
  const chair = stays
    ? game.chair
    : {
        seat: first,
        handovers: (game.chair.handovers ?? 0) + 1,
        curtain: holders.includes(first) ? undefined : names[first],
      };
  return { ...game, name: whole?.name ?? game.name, tokens, names, guests, chair };
}

/** Takes the server's word for which seats are the member's. All that was stored for one that he has lost is removed. @param {MyGame[]} games */
export function keepMemberSeats(games) {
  const all = heldGames();
  const had = Object.keys(all).filter((root) => membersIn(all[root]).length > 0);
  for (const root of new Set([...had, ...games.map(({ id }) => rootOf(id))])) {
    const next = withMemberSeats(
      root,
      all[root],
      games.filter(({ id }) => rootOf(id) === root),
    );
    if (JSON.stringify(next) === JSON.stringify(all[root])) continue;
    hold(root, next);
    if (!next) wipe(root);
  }
}

/** This tab's own, if it still holds. A tab that slept through a hand-over must not wake with the last player's view. @param {string} id */
function tabsChair(id) {
  /** @type {Chair | undefined} */
  const own = recall(`chair.${rootOf(id)}`, inTab);
  const known = held(id);
  return own && known?.tokens[own.seat] && own.handovers === known.chair.handovers ? own : undefined;
}

/**
 * The seat isn't in the address, where Back would bring up the last player's secrets. Each tab has its own.
 * @param {string} id
 * @returns {Chair | undefined}
 */
export function chairAt(id) {
  const chair = tabsChair(id) ?? held(id)?.chair;
  const own = memberSeats(id);
  return chair && isCookie(held(id)?.tokens[chair.seat]) && !own.includes(chair.seat)
    ? { ...chair, seat: own[0] }
    : chair;
}

/** Whether the member has several seats here, and has yet to pick one in this tab. @param {string} id */
export function mustPick(id) {
  const [chair, own] = [chairAt(id), memberSeats(id)];
  return (
    chair !== undefined &&
    !chair.curtain &&
    own.length > 1 &&
    own.includes(chair.seat) &&
    tabsChair(id)?.seat !== chair.seat
  );
}

/** @param {string} id @param {Chair} given */
export function sit(id, given) {
  const known = held(id);
  const chair = { handovers: known?.chair.handovers, ...given };
  remember(`chair.${rootOf(id)}`, chair, inTab);
  if (known) hold(id, { ...known, chair });
}

/** Covers that game in every tab. @param {string} id @param {string} seat */
export const drawCurtain = (id, seat) =>
  sit(id, { seat, curtain: seatName(id, seat), handovers: (held(id)?.chair.handovers ?? 0) + 1 });

/** Takes a seat by its link, which is no way round the curtain. A member needs none between his own seats, nor does anyone to or from the club's key. @param {string} id @param {string} seat */
export function sitByLink(id, seat) {
  const chair = held(id)?.chair;
  const own = membersIn(held(id));
  const his = own.includes(seat) && chair && (own.includes(chair.seat) || seatOf(chair.seat) === "spectator");
  const watching = [seat, chair?.seat].includes(CLUBS_KEY);
  if (chair && (chair.curtain || (chair.seat !== seat && !his && !watching))) drawCurtain(id, seat);
  else sit(id, { seat });
}
