import assert from "node:assert/strict";
import { test } from "node:test";
import { Presses } from "../../main/resources/web/console/double-tap.js";

/** Whether a tap at that time counts. */
const tapper =
  (presses) =>
  (time, { x = 100, replaced = false, repeats = true } = {}) =>
    !presses.isSecond({ time, at: { x, y: 600 }, repeats }, () => replaced);

function sentAt(answer) {
  const presses = new Presses();
  const tap = tapper(presses);
  assert.ok(tap(0));
  return { tap, answered: presses.sending(() => answer) };
}

test("after a quick reply a second tap is ignored, and one that is meant counts", () => {
  const { tap, answered } = sentAt(30);
  answered();
  assert.deepEqual([tap(120), tap(400, { x: 120 }), tap(520)], [false, false, true]);
});

test("taps during a slow reply, and just after it, are ignored", () => {
  const { tap, answered } = sentAt(2000);
  assert.deepEqual([tap(150), tap(1900)], [false, false]);
  answered();
  assert.deepEqual([tap(2100), tap(2300), tap(2450)], [false, false, true]);
});

test("a tap elsewhere, and a mouse's single click, count at once", () => {
  assert.ok(sentAt(30).tap(100, { x: 300 }));
  assert.ok(sentAt(30).tap(100, { repeats: false }));
});

test("a button that sends nothing may be tapped quickly, until something takes its place", () => {
  const tap = tapper(new Presses());
  assert.deepEqual(
    [tap(0), tap(150), tap(300, { replaced: true }), tap(700, { replaced: true })],
    [true, true, false, true],
  );
});
