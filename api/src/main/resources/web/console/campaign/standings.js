/** @import { StandingRow, When } from "muster-api" */
/**
 * One line of the chart. `country` gives it its colour: a team's is that of its first member.
 * @typedef {{name: string, country: string, values: (number | undefined)[], last: number, asOf?: When}} Line
 * @typedef {"score" | "prestige" | "cities" | "won"} Measure
 */

/**
 * The rounds, and a line through them for each country or team, the leader first.
 * @param {StandingRow[]} rows
 * @param {Measure} measure
 * @param {boolean} byTeam A country with no team still has its own line.
 */
export function linesOf(rows, measure, byTeam) {
  /** @type {Map<string, When>} */
  const rounds = new Map(rows.map(({ year, round }) => [`${year} ${round}`, { year, round }]));
  const places = new Map([...rounds.keys()].map((key, index) => [key, index]));
  /** @type {Map<string, Line>} */
  const lines = new Map();
  for (const row of rows) {
    const team = byTeam && row.team;
    const key = team ? `team ${team}` : `country ${row.country}`;
    const line = lines.get(key) ?? { name: team || row.name, country: row.country, values: [], last: 0 };
    const at = places.get(`${row.year} ${row.round}`) ?? 0;
    const first = line.values[at] === undefined;
    line.last = team && measure === "score" ? (row.teamScore ?? 0) : (line.values[at] ?? 0) + row[measure];
    line.values[at] = line.last;
    line.asOf = row.asOf ?? (first ? undefined : line.asOf);
    lines.set(key, line);
  }
  return { rounds: [...rounds.values()], lines: [...lines.values()].sort((one, other) => other.last - one.last) };
}

/**
 * Moves labels apart, as little as it takes, and keeps their order.
 * @param {number[]} wanted From the top down.
 * @param {number} gap
 * @param {number} bottom The lowest that one may lie.
 */
export function spread(wanted, gap, bottom) {
  const laid = [...wanted];
  for (let at = 1; at < laid.length; at++) laid[at] = Math.max(laid[at], laid[at - 1] + gap);
  for (let at = laid.length - 1; at >= 0; at--) laid[at] = Math.min(laid[at], (laid[at + 1] ?? bottom + gap) - gap);
  return laid;
}
