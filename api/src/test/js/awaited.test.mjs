import assert from "node:assert/strict";
import { test } from "node:test";
import { asides, awaitedSentences } from "../../main/resources/web/console/game/awaited.js";

const names = { seat: (seat) => seat, who: (seat, view) => (seat === view.seat ? `${seat} (you)` : seat) };
const fight = (seat, battle) => ({ seat, what: "fight the battle of York", battle, blocking: true });

test("those who are awaited for one thing share a sentence, and the reader's comes first", () => {
  const items = [fight("Kent", "1"), fight("Essex", "2"), fight("Mercia", "1"), fight("Wessex", "2")];

  assert.deepEqual(awaitedSentences(items, { seat: "Wessex" }, names), [
    "Waiting for Essex and Wessex (you) to fight the battle of York.",
    "Waiting for Kent and Mercia to fight the battle of York.",
  ]);
});

test("the answer that the reader waits for comes before other people's", () => {
  const answer = (seat, from) => ({ seat, what: `answer a challenge from ${from}` });

  assert.deepEqual(awaitedSentences([answer("Kent", "Essex"), answer("Mercia", "Wessex")], { seat: "Wessex" }, names), [
    "Waiting for Mercia to answer a challenge from Wessex.",
    "Waiting for Kent to answer a challenge from Essex.",
  ]);
});

test("a long list is everyone only while it has every country that has a player", () => {
  const seats = ["Kent", "Essex", "Mercia", "Wessex"];
  const countries = [...seats.map((id) => ({ id })), { id: "Elmet", out: true }, { id: "Picts", neutral: true }];
  const items = seats.map((seat) => ({ seat, what: "send orders" }));
  const told = (seat, all = countries) => awaitedSentences(items, { seat, countries: all }, names)[0];

  assert.equal(told("Kent"), "Waiting for everyone (you too) to send orders.");
  assert.equal(told("spectator"), "Waiting for everyone to send orders.");
  assert.equal(
    told("Powys", [...countries, { id: "Powys" }]),
    "Waiting for Kent, Essex, Mercia and Wessex to send orders.",
  );
});

test("a challenge's battle is an aside for onlookers, and not for either side", () => {
  const awaited = ["Kent", "Essex"].map((seat) => ({ ...fight(seat, "1"), blocking: false }));

  assert.deepEqual(asides({ seat: "Kent", awaited }), []);
  assert.deepEqual(asides({ seat: "Mercia", awaited }), awaited);
});

test("the umpire is named as such, and a seat's own side matters are left to its to-do list", () => {
  const dispute = { seat: "umpire", what: "rule on a dispute from Kent", blocking: false };
  const awaited = [fight("Kent", "1"), dispute];

  assert.deepEqual(asides({ seat: "umpire", awaited }), []);
  assert.deepEqual(awaitedSentences(asides({ seat: "Kent", awaited }), { seat: "Kent" }, names), [
    "Waiting for the umpire to rule on a dispute from Kent.",
  ]);
});
