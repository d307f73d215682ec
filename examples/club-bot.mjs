#!/usr/bin/env node
// Posts a game's feed to a Discord channel, and tells a member who asks there what waits for him. See docs/feed.md.
// Usage: node examples/club-bot.mjs SETTINGS.json [--once]
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** @type {{muster: string, game: string, key: string, botToken: string, channel: string, members?: Record<string, string>, since?: string, discord?: string}} */
const settings = JSON.parse(readFileSync(process.argv[2], "utf8"));
const { muster, game, key, botToken, channel, members = {}, discord = "https://discord.com/api/v10" } = settings;
const file = `${process.argv[2]}.state`;
// A Discord id starts with its time, so the first run answers no old questions.
const start = { feed: "0", message: String(BigInt(Date.now() - 1_420_070_400_000) << 22n) };
const state = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : start;

/** @param {{feed?: string, message?: string}} reached */
function save(reached) {
  writeFileSync(`${file}.new`, JSON.stringify(Object.assign(state, reached)));
  renameSync(`${file}.new`, file);
}

/** A GET, or with a body a POST. @type {(url: string, authorization: string, body?: object) => Promise<any>} */
async function call(url, authorization, body) {
  const headers = { authorization, "content-type": "application/json", "user-agent": `DiscordBot (${muster}, 1)` };
  const reply = await fetch(url, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
  if (reply.ok) return reply.json();
  const cause = reply.status;
  if (cause !== 429) throw new Error(`${cause} from ${url}: ${await reply.text()}`, { cause });
  await sleep(1000 * Number(reply.headers.get("retry-after") ?? 5));
  return call(url, authorization, body);
}

/** @type {(path: string, body?: object) => Promise<any>} */
const toDiscord = (path, body) => call(discord + path, `Bot ${botToken}`, body);
/** With no markup, and nothing that looks like a mention. @param {string} text */
const plain = (text) => text.replace(/[\\*_~`|<>[\]#:-]/g, "\\$&").replaceAll("@", "@\u200b");

/** Discord drops a `nonce` that it has just seen, so a lost reply posts nothing twice. @type {(to: string, id: string, title: string, text: string) => Promise<void>} */
async function say(to, id, title, text) {
  // Escaped, a title of 200 characters and a part of 750 still fit in a message's 2,000.
  for (const [i, part] of (text.match(/.{1,750}/gsu) ?? []).entries()) {
    const quietly = { allowed_mentions: { parse: [] }, flags: 4, nonce: `${id}.${i}`.slice(-25), enforce_nonce: true };
    await toDiscord(`/channels/${to}/messages`, { content: `**${plain(title)}**\n${plain(part)}`, ...quietly });
  }
}

/** In private, since under fog it may be a secret that he is awaited. @type {(user: string, question: string) => Promise<void>} */
async function answer(user, question) {
  /** @type {{items: {summary: string, deadline?: string}[]}} */
  const { items } = await call(`${muster}/v1/me/todo`, `Bearer ${members[user]}`);
  const lines = items.map(({ summary, deadline }) => (deadline ? `${summary} Due ${new Date(deadline)}` : summary));
  const { id } = await toDiscord("/users/@me/channels", { recipient_id: user });
  await say(id, question, "What waits for you", lines.join("\n") || "Nothing.");
}

async function catchUp() {
  const messages = await toDiscord(`/channels/${channel}/messages?after=${state.message}&limit=100`);
  for (const { id, author, content } of messages.reverse()) {
    // One member's dead token or closed inbox must not hold up the others.
    if (members[author.id] && /what waits for me/i.test(content)) await answer(author.id, id).catch(console.error);
    save({ message: id });
  }
  const { items } = await call(`${muster}/v1/${game}/feed?after=${state.feed}`, `Bearer ${key}`);
  for (const { id, time, title, text } of items) {
    if (time >= (settings.since ?? "")) await say(channel, `${game}.${id}`, title, text);
    save({ feed: id });
  }
}

// Discord bans a bot that keeps making calls which it has refused, so a refusal ends it. An outage doesn't.
/** @param {Error} error */
const unlessRefused = (error) => (Number(error.cause) < 500 ? Promise.reject(error) : console.error(error));
if (process.argv[3] === "--once") await catchUp();
else for (; ; await sleep(10_000)) await catchUp().catch(unlessRefused);
