import assert from "node:assert/strict";
import { test } from "node:test";
import { byStanding, endingOf, leadOf } from "../../main/resources/web/console/campaign/score.js";

/** Each is a name and a score, best first. A team has its countries too. */
function view(seat, rows, more = {}) {
  const standings = rows.map(([name, score, countries]) => ({
    rank: 1 + rows.filter((other) => other[1] > score).length,
    name,
    score,
    team: Boolean(countries),
    countries: countries ?? [name],
    out: false,
  }));
  return { seat, standings, countries: [], result: null, ...more };
}

const TEAMS = [
  ["East", 28, ["herons", "wolves"]],
  ["West", 22, ["stags", "boars"]],
];
const five = (...scores) => scores.map((score, at) => ["ABCDE"[at], score]);

test("a team leads, though the best player is on the other", () => {
  assert.equal(leadOf(view("stags", TEAMS)), "East leads with 28, ahead of West (your team) on 22.");
  const rows = [
    ["stags", 20],
    ["boars", 2],
    ["herons", 13],
    ["wolves", 15],
  ].map(([id, score]) => ({ id, score }));
  const sorted = byStanding(rows, view("stags", TEAMS).standings, ({ id }) => id);
  assert.deepEqual(
    sorted.map(({ id }) => id),
    ["wolves", "herons", "stags", "boars"],
  );
});

test("ties are told, and so is a reader's own score", () => {
  assert.equal(leadOf(view("A", five(3, 3, 3, 3, 3))), "All are level on 3.");
  assert.equal(leadOf(view("E", five(5, 5, 3, 2, 1))), "A and B share the lead on 5. You have 1.");
  assert.equal(leadOf(view("C", five(5, 3, 3, 3, 3))), "A leads with 5, ahead of 4 rivals on 3. You have 3.");
  assert.equal(leadOf(view("A", five(0, 0, 0, 0, 0))), "");
});

test("a score that fog has left stale is not told as fact", () => {
  const fogged = view("B", five(5, 4), { countries: [{ asOf: { year: 1 } }] });
  assert.equal(leadOf(fogged), "As far as you know, A leads with 5, ahead of B (you) on 4.");
});

test("the ending names the team, a tie, a declared winner, or nobody", () => {
  const ending = (rows, winners, declared) => endingOf(view("spectator", rows, { result: { winners, declared } }));
  assert.equal(
    ending(TEAMS, ["herons", "wolves"]),
    "The campaign is over, and won by East with 28, ahead of West on 22.",
  );
  assert.equal(ending(five(4, 4, 1), ["A", "B"]), "The campaign is over, and won by A and B, who tied on 4.");
  assert.equal(
    ending(TEAMS, ["stags", "boars"], true),
    "The campaign is over, and won by West, under the club's own rules.",
  );
  assert.equal(ending(TEAMS, []), "The campaign is over, and nobody won.");
});
