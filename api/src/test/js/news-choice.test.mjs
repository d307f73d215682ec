import assert from "node:assert/strict";
import { test } from "node:test";
import { headlines, isToDo } from "../../main/resources/web/console/campaign/news-choice.js";

const entry = (n, ...weights) => ({
  entry: n,
  lines: weights.map((weight, at) => ({ type: "Any", weight, summary: `${n}${"abcdefgh"[at]}` })),
});
const told = (entries) => headlines(entries).flatMap(({ lines }) => lines.map((line) => line.summary));

test("the headlines keep the order of time, and leave routine play out", () => {
  assert.deepEqual(told([entry(2, 2, 1), entry(3, 1), entry(4, 4, 2)]), ["2a", "4a", "4b"]);
});

test("an old loss keeps its place, and later news pushes out what is slight", () => {
  assert.deepEqual(told([entry(2, 4, 2), entry(3, 2, 2), entry(4, 2, 2, 2)]), ["2a", "3a", "4a", "4b", "4c"]);
});

test("each of a league's results is told before what followed from any", () => {
  assert.deepEqual(told([2, 3, 4, 5, 6].map((n) => entry(n, 2, 2))), ["2a", "3a", "4a", "5a", "6a"]);
});

test("what must not be missed gets more room than the rest", () => {
  assert.equal(told([entry(2, 4, 4, 4, 4, 4, 4, 4, 3)]).length, 7);
});

test("a result is left to the to-do list only if that lists the same battle", () => {
  const line = { type: "ResultReported", weight: 3 };
  const todo = [{ type: "result", battle: "c-4-1" }];
  assert.equal(isToDo({ battle: "c-4-1" }, line, todo), true);
  assert.equal(isToDo({ battle: "c-4-2" }, line, todo), false);
});
