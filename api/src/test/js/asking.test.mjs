import assert from "node:assert/strict";
import { test } from "node:test";
import { atIssue, byEntry, purposeOf, stopAmong, whoSaw } from "../../main/resources/web/console/asking/story.js";
import { meant, Subjects, subjectsIn } from "../../main/resources/web/console/asking/subjects.js";
import { linesOf, spread } from "../../main/resources/web/console/campaign/standings.js";
import { asOfWords } from "../../main/resources/web/console/words.js";

function found(names, text) {
  const subjects = new Subjects();
  subjects.learn(names);
  return subjects.mentionsIn(text).map(({ start, end, subjects }) => [text.slice(start, end), ...subjects]);
}

test("the longest name wins, and only as whole words", () => {
  const names = { "place:roma": "Roma", "force:a": "Army of Roma", "country:rome": "Rome", "place:n": "New Rome" };
  assert.deepEqual(found(names, "Army of Roma (Rome) left Roma for New Rome. Romans say: an Army of Romans."), [
    ["Army of Roma", "force:a"],
    ["Rome", "country:rome"],
    ["Roma", "place:roma"],
    ["New Rome", "place:n"],
  ]);
});

test("a name may hold any sign, and is never a pattern", () => {
  const names = { "place:a": "'s-Hertogenbosch", "unit:b": "<b>.*(1st)", "place:c": "Łódź", "unit:d": "7" };
  assert.deepEqual(
    found(names, "At 's-Hertogenbosch, <b>.*(1st) lost 7 to Łódź, not to Łódźka.").map(([name]) => name),
    ["'s-Hertogenbosch", "<b>.*(1st)", "Łódź"],
  );
});

test("a name that starts with 'The' is found in the middle of a sentence", () => {
  assert.deepEqual(found({ "place:ford": "The Ford" }, "It reached the Ford."), [["the Ford", "place:ford"]]);
});

test("a shared name means what its sentence is about", () => {
  const carthage = ["place:carthage", "country:carthage"];
  assert.equal(meant(carthage, "", []), "country:carthage");
  assert.equal(meant(carthage, "A battle opened at ", []), "place:carthage");
  assert.equal(meant(carthage, "Rome won the assault on ", [["battle:b", ...carthage]]), "battle:b");
  const armies = ["force:army-1-roma", "force:army-2-roma"];
  assert.equal(meant(armies, "", [["force:army-1-roma"], ["force:army-2-roma"]]), "force:army-1-roma");
  assert.equal(meant(armies, "", [["country:rome"], ["force:army-2-roma"]]), "force:army-2-roma");
});

test("a unit whose id both sides have is known by its side", () => {
  const side = (id, ...units) => ({ id, name: id, units: units.map((unit) => ({ id: unit, name: `${id} ${unit}` })) });
  const names = subjectsIn({ id: "b", name: "Ligny", sides: [side("red", "foot", "guns"), side("blue", "foot")] });
  assert.equal(names["unit:foot,country:blue"], "blue foot");
  assert.equal(names["unit:guns"], "red guns");
});

test("an entry's events keep their order in a list that has the newest first", () => {
  const items = [
    { entry: 5, summary: "b" },
    { entry: 5, summary: "a" },
    { entry: 5, battle: "x", summary: "c" },
  ];
  assert.deepEqual(
    byEntry(items, true).map((events) => events.map(({ summary }) => summary)),
    [["a", "b"], ["c"]],
  );
});

test("a stop is told before the battle that followed it, and a retreat before either", () => {
  const steps = [
    { text: "stood", value: "a", broughtForward: true },
    { text: "ordered", value: "a" },
    { text: "marched", value: "b" },
    { text: "stopped", value: "b" },
    { text: "fought", value: "b" },
  ];
  assert.equal(stopAmong(steps).text, "stopped");
  assert.equal(stopAmong([...steps, { text: "fell back", value: "a" }]).text, "fell back");
  assert.equal(stopAmong([...steps.slice(0, 2), { text: "lapsed", value: "a" }]).text, "lapsed");
  assert.equal(stopAmong(steps.slice(0, 1)).text, "stood");
});

test("a dispute puts first its own country, what it names, and that country's forces in the entry", () => {
  const [first, rest] = atIssue({
    own: "country:rome",
    forces: ["force:idle", "force:marching"],
    said: [["place:capua"]],
    about: [
      ["force:enemy", "country:carthage"],
      ["force:marching", "country:rome"],
      ["force:destroyed", "country:rome"],
    ],
    present: ["force:enemy", "force:idle", "force:marching"],
  });
  assert.deepEqual(first, ["country:rome", "place:capua", "force:destroyed", "force:marching"]);
  assert.deepEqual(rest, ["force:enemy", "country:carthage", "force:idle"]);
});

test("a sighting covers its last entry, and those who saw the same come together", () => {
  const seen = (country, from, until) => ({
    country,
    owner: "rome",
    force: "a",
    name: "A",
    place: "capua",
    from,
    until,
  });
  const sightings = [seen("rome", 2, null), seen("gaul", 3, 4), seen("carthage", 5, null)];
  const told = (entry) =>
    whoSaw(sightings, entry, ["gaul", "carthage"]).map(
      ({ by, seen, unseen }) => `${by} +${seen.length} -${unseen.length}`,
    );
  assert.deepEqual([1, 2, 4, 99].map(told), [
    [],
    ["gaul,carthage +0 -1"],
    ["gaul +1 -0", "carthage +0 -1"],
    ["carthage +1 -0", "gaul +0 -1"],
  ]);
});

test("a roll's purpose has names for its ids", () => {
  const names = { "force:army-1-roma": "Army of Roma", "unit:guard": "The Guard" };
  assert.deepEqual(
    ["combat of army-1-roma-12", "combat of army-2-gone-3", "combat of guard", "storm"].map((purpose) =>
      purposeOf(purpose, (subject) => names[subject]),
    ),
    ["combat of element 12 of Army of Roma", "combat of element 3", "combat of The Guard", "storm"],
  );
});

test("a team's line is its members' sum, and a latecomer's starts late", () => {
  const row = (round, country, team, cities) => ({ year: 1, round, country, name: country, team, cities });
  const rows = [
    row("a", "x", "West", 2),
    row("a", "y", "West", 3),
    row("b", "x", "West", 1),
    row("b", "y", "West", 3),
    row("b", "z", null, 6),
  ];
  const lines = (byTeam) => linesOf(rows, "cities", byTeam).lines.map(({ name, values }) => [name, ...values]);
  assert.deepEqual(lines(true), [
    ["z", undefined, 6],
    ["West", 5, 4],
  ]);
  assert.deepEqual(lines(false), [
    ["z", undefined, 6],
    ["y", 3, 3],
    ["x", 2, 1],
  ]);
});

test("labels of level lines are moved apart, and stay in the chart", () => {
  assert.deepEqual(spread([0, 0, 90, 100, 100], 20, 100), [0, 20, 60, 80, 100]);
});

test("a stale figure says as of when", () => {
  const view = { firstYear: -218, calendar: {} };
  assert.deepEqual(
    [{ year: 0 }, { year: 1 }, { year: 2, round: "summer" }].map((asOf) => asOfWords(asOf, view)),
    ["as of the start", "as of the end of 218 BC", "as of Summer, 217 BC"],
  );
});
