/** @import { NewsEntry, NewsLine, TodoItem } from "muster-api" */

/** The weight from which a line is addressed to its reader. */
export const WEIGHTY = 3;

/** How many lines the first screen has for news of each weight, counting the weightier ones. Routine play has none. */
const ROOM = /** @type {Record<number, number>} */ ({ 4: 12, 3: 6, 2: 5 });

const OFFERS = ["AllianceOffered", "PeaceOffered", "SubmissionOffered", "ChallengeIssued"];

/** Whether the to-do list, which stands above the news, says the same. @param {NewsEntry} entry @param {NewsLine} line @param {TodoItem[]} todo */
export function isToDo({ battle }, { type, weight }, todo) {
  const lists = (/** @type {string} */ task) =>
    todo.some((item) => item.type === task && (item.battle ?? undefined) === (battle ?? undefined));
  if (OFFERS.includes(type)) return weight >= WEIGHTY && lists("offer");
  return (type === "ResultReported" && lists("result")) || (type === "DisputeRaised" && lists("dispute"));
}

/** The entries with only those lines, and none that is left empty. @param {NewsEntry[]} entries @param {(line: NewsLine, entry: NewsEntry) => boolean} keep */
export const keeping = (entries, keep) =>
  entries
    .map((entry) => ({ ...entry, lines: entry.lines.filter((line) => keep(line, entry)) }))
    .filter((entry) => entry.lines.length > 0);

/** What the first screen has room for: the weightiest lines. Among equals each entry's outcome goes first, and then the latest. Their order stays. @param {NewsEntry[]} entries */
export function headlines(entries) {
  const outcomes = new Set(entries.map((entry) => entry.lines[0]));
  const worth = (/** @type {NewsLine} */ line) => 2 * line.weight + (outcomes.has(line) ? 1 : 0);
  const ranked = [...entries]
    .reverse()
    .flatMap((entry) => entry.lines)
    .sort((one, other) => worth(other) - worth(one));
  const chosen = new Set(ranked.filter((line, rank) => rank < (ROOM[line.weight] ?? 0)));
  return keeping(entries, (line) => chosen.has(line));
}
