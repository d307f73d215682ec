#!/usr/bin/env node
// Plays one year of the Second Punic War, every seat in turn, from the listed actions alone.
// Usage: MUSTER_HOST_KEY=... node examples/play-a-year.mjs [http://127.0.0.1:8080]
import { randomUUID } from "node:crypto";

/** @typedef {{type: string, example: object}} Action */
/** @typedef {{year: number, stage: string, waitingFor: string[], actions: Action[], battles: {id: string, attacker: string, defender: string, settled: boolean}[]}} View */

const base = process.argv[2] ?? "http://127.0.0.1:8080";
const hostKey = process.env.MUSTER_HOST_KEY;
if (!hostKey) {
  console.error("Set MUSTER_HOST_KEY. The server says where the key is when it starts.");
  process.exit(1);
}

/**
 * A GET, or with a body a POST.
 * @param {string} path
 * @param {string} token
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function call(path, token, body) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  // With the key, a client that loses the reply can send the same request again.
  const post = { method: "POST", headers: { ...headers, "Idempotency-Key": randomUUID() }, body: JSON.stringify(body) };
  const reply = await fetch(base + path, body ? post : { headers });
  /** @type {any} */
  const json = await reply.json();
  if (!reply.ok) throw new Error(`${reply.status} ${json.code}: ${json.detail}`);
  return json;
}

const { id, tokens } = await call("/v1/campaigns", hostKey, { scenario: "punic-war" });
const campaign = `/v1/campaigns/${id}`;

/**
 * Sends the example of one of a seat's actions.
 * @param {string} game
 * @param {string} seat
 * @param {string} type
 */
async function play(game, seat, type) {
  /** @type {View} */
  const view = await call(game, tokens[seat]);
  const action = view.actions.find((listed) => listed.type === type);
  if (!action) throw new Error(`${seat} has no '${type}' just now.`);
  await call(`${game}/commands`, tokens[seat], action.example);
}

/** @type {View} */
let view = await call(campaign, tokens.spectator);
while (view.year === 1) {
  if (view.stage === "orders") {
    for (const country of view.waitingFor) await play(campaign, country, "submit-orders");
  } else {
    // At a club these would be fought on a table, and reported with 'report-result'.
    for (const battle of view.battles.filter((open) => !open.settled)) {
      await play(`/v1/battles/${battle.id}`, battle.attacker, "settle-by-dice");
      await play(`/v1/battles/${battle.id}`, battle.defender, "settle-by-dice");
    }
  }
  view = await call(campaign, tokens.spectator);
}

const news = ["RoundStarted", "BattleSettled", "CityCaptured", "CitySacked", "FleetLost", "ArmyMobilised", "YearEnded"];
for (const entry of (await call(`${campaign}/log?year=1&limit=1000`, tokens.spectator)).entries) {
  for (const event of entry.events) if (news.includes(event.type)) console.log(event.summary);
}
console.table((await call(`${campaign}/pools?year=1`, tokens.spectator)).rows);
console.log(`\nTo keep it:\n  curl ${base}${campaign}/export -H 'Authorization: Bearer ${tokens.umpire}' -o war.jsonl`);
