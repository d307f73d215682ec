#!/usr/bin/env node
// Checks an archive's hashes, dice and reruns from docs/archive.md alone. It shares no code with Muster, and knows no rules.
// Usage: node examples/verify-archive.mjs ARCHIVE
import { createHash, createHmac } from "node:crypto";
import { createReadStream } from "node:fs";
import { createInterface } from "node:readline";

/** @typedef {{k: number, purpose: string, die: string, face: number, source: string, first?: {entry: number, k: number}}} Roll */
/** @typedef {{seat: string, by: string, person?: string, command: object}} Request */
/** @typedef {{type: string, entry: number, seat: string, command?: object, dice?: number[]}} Edit */
/** @typedef {{type: string, to: number, rerunOf?: object, edits: Edit[], proposal: number, seat: string, command: object}} DeskEvent */
/** @typedef {Request & {n: number, rerun?: number, repeats?: number, events: DeskEvent[], rolls: Roll[]}} Entry */
/**
 * What a log's reruns may point back to.
 * @typedef {object} Past
 * @property {{seat: string, request: string, rolls: Roll[]}[]} entries
 * @property {{to: number, by: number, rerun: boolean}[]} cuts
 * @property {Map<number, Request>} proposals
 * @property {Map<string, number>} keptBy the latest entry that kept each roll
 * @property {{edits: string[], repeated: Set<number>} | null} rerun the one that is under way
 */
/** @typedef {{n: number, hash: string | null, commitment: string | null, rolls: {n: number, roll: Roll}[], past: Past}} Chain */

/**
 * @param {string} fault
 * @returns {never}
 */
function fail(fault) {
  console.log(`Broken: ${fault}`);
  process.exit(1);
}

/** @param {string | Buffer} data */
const sha256 = (data) => createHash("sha256").update(data).digest("hex");

/**
 * RFC 8785: no white space, keys sorted by UTF-16 code units, and values as JavaScript writes them.
 * @param {any} value
 * @returns {string}
 */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`).join(",")}}`;
}

/**
 * @param {Buffer} seed
 * @param {number} n
 * @param {Roll} roll
 */
function face(seed, n, { k, die }) {
  const mac = BigInt(`0x${createHmac("sha256", seed).update(`${n}:${k}`).digest("hex")}`);
  return die === "average" ? [2, 3, 3, 4, 4, 5][Number(mac % 6n)] : Number(mac % BigInt(die.slice(1))) + 1;
}

/** @param {Request} request */
const digest = ({ seat, by, person, command }) => sha256(canonical([seat, by, person ?? null, command]));

/**
 * The first rewind or rerun that voided an entry.
 * @param {Past} past
 * @param {number} n
 */
const cutOf = (past, n) => past.cuts.find(({ to, by }) => to < n && n < by);

/**
 * @param {Past} past
 * @param {Entry} entry
 * @param {string} where
 */
function checkCommand(past, entry, where) {
  const { repeats } = entry;
  if (repeats !== undefined) {
    if (!past.rerun || !cutOf(past, repeats)?.rerun) fail(`${where} repeats an entry that no rerun has voided.`);
    if (past.rerun.repeated.has(repeats)) fail(`${where} repeats an entry that was repeated already.`);
    if (past.entries[repeats]?.request !== digest(entry)) fail(`${where} has another command than entry ${repeats}.`);
    past.rerun.repeated.add(repeats);
  } else if (past.rerun && !["server", "bot", "deadline"].includes(entry.by)) {
    const edit = past.rerun.edits.indexOf(digest(entry));
    if (edit < 0) fail(`${where} is part of a rerun, but repeats no entry and is none of its edits.`);
    past.rerun.edits.splice(edit, 1);
  }
}

/**
 * @param {Past} past
 * @param {number} n
 * @param {Roll} roll
 * @param {string} where
 */
function checkKept(past, n, roll, where) {
  const { entry, k } = roll.first ?? { entry: 0, k: 0 };
  const first = past.entries[entry]?.rolls[k];
  const it = `roll ${roll.k} of ${where}`;
  if (!first || first.source === "kept" || !cutOf(past, entry)) fail(`${it} is kept from no voided roll.`);
  if (first.face !== roll.face || first.die !== roll.die || first.purpose !== roll.purpose)
    fail(`${it} has another face, die or purpose than the roll that it is kept from.`);
  const keeper = past.keptBy.get(`${entry}:${k}`);
  if (keeper && !cutOf(past, keeper)) fail(`${it} is kept from a roll that entry ${keeper} keeps already.`);
  past.keptBy.set(`${entry}:${k}`, n);
}

/**
 * @param {Past} past
 * @param {Entry} entry
 * @param {string} where
 */
function checkReruns(past, entry, where) {
  checkCommand(past, entry, where);
  /** @type {Request} */
  let request = entry;
  for (const event of entry.events) {
    if (event.type === "Rewound") past.cuts.push({ to: event.to, by: entry.n, rerun: "rerunOf" in event });
    else if (event.type === "Proposed")
      past.proposals.set(event.proposal, { seat: "umpire", by: event.seat, command: event.command });
    else if (event.type === "ProposalCarried") request = past.proposals.get(event.proposal) ?? entry;
    else if (event.type === "RerunFinished") past.rerun = null;
    else if (event.type === "RerunPlanned") {
      const edits = event.edits
        .filter((edit) => edit.command)
        .map(({ type, entry: n, seat, command, dice }) => ({
          seat: type === "insert" ? seat : (past.entries[n]?.seat ?? ""),
          by: "umpire",
          command: { ...command, ...(dice && { dice }) },
        }));
      past.rerun = { edits: edits.map(digest), repeated: new Set() };
    }
  }
  for (const roll of entry.rolls) if (roll.source === "kept") checkKept(past, entry.n, roll, where);
  past.entries[entry.n] = { seat: request.seat, request: digest(request), rolls: entry.rolls };
}

/** @returns {Chain} */
function newChain() {
  const past = { entries: [], cuts: [], proposals: new Map(), keptBy: new Map(), rerun: null };
  return { n: 0, hash: null, commitment: null, rolls: [], past };
}

/** @type {Map<string, Chain>} */
const chains = new Map();
/** @type {Set<string>} */
const named = new Set();
const count = { entries: 0, rolls: 0, checked: 0 };

/**
 * @param {{game: string, entry: any, hash: string, sealed?: Record<string, {salt: string, text: string}>}} line
 */
function check({ game, entry, hash, sealed = {} }) {
  const chain = chains.get(game) ?? newChain();
  const where = `entry ${entry.n} of ${game}`;
  if (entry.n !== chain.n + 1 || entry.prev !== chain.hash) fail(`${where} doesn't follow entry ${chain.n}.`);
  if (sha256(canonical(entry)) !== hash) fail(`${where} doesn't match its hash.`);
  for (const [key, { salt, text }] of Object.entries(sealed)) {
    if (sha256(salt + text) !== key) fail(`${where} has sealed text that doesn't match its hash.`);
  }
  chains.set(game, Object.assign(chain, { n: entry.n, hash }));
  count.entries++;
  checkReruns(chain.past, entry, where);
  for (const [, id] of canonical(entry.events).matchAll(/[{,]"picture":"([0-9a-f]{64})"/g)) named.add(id);

  // Rolls wait for their seed. An entry that commits a further seed rolls nothing, so only entry 1 has both.
  /** @type {Roll[]} */
  const rolls = entry.rolls.filter((/** @type {Roll} */ roll) => roll.source === "server");
  chain.rolls.push(...rolls.map((roll) => ({ n: entry.n, roll })));
  count.rolls += rolls.length;
  for (const event of entry.events) {
    if (event.type === "SeedCommitted") {
      if (chain.commitment) chain.rolls = [];
      chain.commitment = event.commitment;
    } else if (event.type === "SeedRevealed") {
      const seed = Buffer.from(event.seed, "hex");
      if (sha256(seed) !== chain.commitment) fail(`${where} reveals a seed that wasn't the one committed.`);
      for (const { n, roll } of chain.rolls) {
        if (face(seed, n, roll) !== roll.face) fail(`roll ${roll.k} of entry ${n} of ${game} is not the seed's.`);
      }
      count.checked += chain.rolls.length;
      Object.assign(chain, { commitment: null, rolls: [] });
    }
  }
}

/** @type {Map<string, import("node:crypto").Hash>} */
const pictures = new Map();
let started = false;
/** @type {Record<string, {n: number, hash: string}> | undefined} */
let heads;
for await (const text of createInterface({ input: createReadStream(process.argv[2] ?? fail("name an archive.")) })) {
  if (!text.trim()) continue;
  const line = JSON.parse(text.trim());
  if (heads) fail("something follows the closing line.");
  else if (line.heads) heads = line.heads;
  else if (line.picture)
    pictures.set(line.picture, (pictures.get(line.picture) ?? createHash("sha256")).update(line.data, "base64"));
  else if (started) check(line);
  else if (line.format !== "muster-archive" || ![1, 2].includes(line.version))
    fail("this is not a Muster archive of version 1 or 2.");
  started = true;
}

if (!heads) fail("the closing line is missing, so the file was cut.");
for (const game of new Set([...chains.keys(), ...Object.keys(heads)])) {
  const chain = chains.get(game);
  if (chain?.n !== heads[game]?.n || chain?.hash !== heads[game]?.hash) fail(`${game} doesn't end where it should.`);
  if (chain?.past.rerun) fail(`${game} ends inside a rerun.`);
}
for (const [id, hash] of pictures) if (hash.digest("hex") !== id) fail(`picture ${id} doesn't match its hash.`);
for (const id of named) if (!pictures.has(id)) fail(`picture ${id} is named, but missing.`);
console.log(`Sound: ${count.entries} entries, and ${count.checked} of ${count.rolls} server rolls checked.`);
