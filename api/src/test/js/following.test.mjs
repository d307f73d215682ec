import assert from "node:assert/strict";
import { test } from "node:test";
import { hasOpened, lastOpened } from "../../main/resources/web/console/game/opened.js";
import { streamReader } from "../../main/resources/web/console/game/stream-text.js";

test("the voided entries between two opened stretches stay shut", () => {
  const view = { openedThrough: 10, alsoOpened: [{ from: 21, to: 25 }] };
  assert.deepEqual(
    [1, 10, 11, 20, 21, 25, 26].filter((entry) => hasOpened(view, entry)),
    [1, 10, 21, 25],
  );
  assert.deepEqual([view, { openedThrough: 10 }, undefined].map(lastOpened), [25, 10, 0]);
  assert.equal(hasOpened({ openedThrough: 0 }, 1), false);
});

test("a stream outdates the view only with a later entry or a named event, wherever its text is cut", () => {
  const entry = (n) => `id: ${n}\ndata: {"text":"${"id: 999 event: ".repeat(5)}"}\n\n`;
  const outdated = (text, cut) => {
    const outdates = streamReader();
    return [text.slice(0, cut), text.slice(cut)].map((piece) => outdates(piece, 120)).includes(true);
  };
  const old = `:\n\n${entry(119)}${entry(120)}`;
  for (let cut = 0; cut < old.length + 12; cut++) {
    assert.equal(outdated(old, cut), false);
    assert.equal(outdated(old + entry(121), cut), true);
    assert.equal(outdated(`${old}event: battle\ndata: {}\n\n`, cut), true);
  }
});
