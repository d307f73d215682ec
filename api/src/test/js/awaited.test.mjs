import assert from "node:assert/strict";
import { test } from "node:test";
import { asides, awaitedSentences } from "../../main/resources/web/console/game/awaited.js";

const names = { who: (seat, view) => (seat === view.seat ? `${seat} (you)` : seat) };
const fight = (seat, battle) => ({ seat, what: "fight the battle of York", battle, blocking: true });

test("those who are awaited for one thing share a sentence, and the reader's comes first", () => {
  const items = [fight("Kent", "1"), fight("Essex", "2"), fight("Mercia", "1"), fight("Wessex", "2")];

  assert.deepEqual(awaitedSentences(items, { seat: "Wessex" }, names), [
    "Waiting for Essex and Wessex (you) to fight the battle of York.",
    "Waiting for Kent and Mercia to fight the battle of York.",
  ]);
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
