import { html, nothing } from "lit-html";
import { csvButton, over, tableOf } from "../campaign/ledger.js";
import { picker } from "../forms/controls.js";
import { orNone, titled } from "../forms/schema.js";
import { hasOpened } from "../game/opened.js";
import { d3 } from "../map/d3.js";
import { hint } from "../markup.js";
import { capital, listed, occasion, roundName, yearName } from "../words.js";
import { borrowedEyes, entryAddress, entryIn } from "./addresses.js";
import { answerPage, awaited, refine } from "./answers.js";
import { covers, whoSaw } from "./story.js";
import { subjectsIn } from "./subjects.js";

/** @import { Reply } from "../api.js" */
/** @import { Game, View } from "../game/game.js" */
/** @import { Content } from "../game/page.js" */
/** @import { Route } from "../routes.js" */
/** @typedef {Reply<`v1/${"campaigns" | "battles"}/id/sightings`>["rows"][number]} Row */

/** The most forces that a sentence names. */
const LISTED = 3;

/** Who could see a force, where and when. @param {Game} game @returns {Content} */
export function sightingsTab(game) {
  /** @param {View} view @param {Row} row */
  const period = (view, row) =>
    "year" in row && "firstYear" in view
      ? `${[...new Set([row.fromRound, row.untilRound ?? row.fromRound])].map((round) => roundName(view, round)).join(" to ")}, ${yearName(view, row.year)}`
      : "fromTurn" in row
        ? [...new Set([row.fromTurn, row.untilTurn ?? row.fromTurn])]
            .map((turn) => occasion({ turn }, view))
            .join(" to ")
        : "";

  /** @param {string} place */
  const placeName = (place) => (/^\d{4}$/.test(place) ? `hex ${place}` : game.names.of(place));

  /** @param {View} view @param {Row[]} rows Of one country's forces. @param {number} entry @param {boolean} whole Whether this seat knows what all others saw. */
  function verdict(view, rows, entry, whole) {
    const parties = "sides" in view ? view.sides : view.countries.filter((one) => !one.neutral);
    const others = parties.map(({ id }) => id).filter((id) => id !== rows[0]?.owner);
    return whoSaw(rows, entry, others)
      .filter(({ seen }) => whole || seen.length > 0)
      .map(({ by, seen, unseen }) => {
        const who = listed(by.map(game.names.seat));
        const hidden = unseen.length > LISTED ? `${unseen.length} others` : listed(unseen.map(({ name }) => name));
        if (seen.length === 0) return `${who} could ${unseen.length === 1 ? `not see ${hidden}` : "see none of them"}.`;
        const shown =
          seen.length > LISTED
            ? `${whole && unseen.length === 0 ? "all " : ""}${seen.length} of them`
            : listed(seen.map(({ name, place }) => `${name} at ${placeName(place)}`));
        return `${who} could see ${shown}${unseen.length > 0 ? `, but not ${hidden}` : ""}.`;
      })
      .join(" ");
  }

  /** What was known when an entry's command was given, and what once it had been carried out. @param {View} view @param {Row[]} rows @param {number} at @param {boolean} whole */
  function verdicts(view, rows, at, whole) {
    const [before, after] = [at - 1, at].map((entry) => verdict(view, rows, entry, whole));
    const line = (/** @type {string} */ when, /** @type {string} */ text) =>
      text ? html`<p><b>${when} entry ${at}:</b> ${text}</p>` : nothing;
    return before === after ? line("At", after) : [line("Before", before), line("After", after)];
  }

  /** @param {View} view @param {Route} route */
  function render(view, { query }) {
    const { names } = game;
    const [force, owner, country] = ["force", "owner", "country"].map((name) => query.get(name) ?? undefined);
    const at = entryIn(view, query);
    const as = borrowedEyes(game, at);
    const then = at && "year" in view ? game.viewAt(at).value : view;
    if (!then) return awaited(game.viewAt(at));
    const year = "year" in then && !force ? Number(query.get("year")) || then.year : undefined;
    const asked = { force, country, year, as: as ?? game.as };
    const reading = game.reading(`sightings ${JSON.stringify(asked)}`, view.head, () => game.read("/sightings", asked));
    const all = (reading.value?.rows ?? []).filter((/** @type {Row} */ row) => !owner || row.owner === owner);
    const rows = all.filter((row) => row.country !== row.owner);
    const whole = (game.seesAll && !asked.as) || hasOpened(view, at ?? view.head) || ("fog" in view && !view.fog);
    const entry = (/** @type {number} */ n) =>
      html`<a class="ask figure" href=${entryAddress(game, { entry: n })}>${n}</a>`;
    /** @type {Record<string, (row: Row) => unknown>} */
    const columns = {
      "Seen by": (row) => names.seat(row.country),
      ...(force ? {} : { Force: (row) => html`<span data-about="force:${row.force}">${row.name}</span>` }),
      Where: (row) =>
        html`<span data-about="place:${row.place}">${placeName(row.place)}</span>${"marker" in row && row.marker ? html`<br><small>only a marker</small>` : nothing}`,
      Entries: (row) =>
        over(
          row.until === row.from
            ? entry(row.from)
            : html`${entry(row.from)} to ${row.until ? entry(row.until) : "now"}`,
          period(view, row),
        ),
    };
    const name = force && (all[0]?.name ?? game.subjects.nameOf(`force:${force}`) ?? names.of(force));
    const parties = ("sides" in view ? view.sides : view.countries).map(({ id }) => id);
    const years = "year" in view ? titled(d3.range(1, view.year + 1), (one) => capital(yearName(view, one))) : [];
    const table = reading.value
      ? [
          at && !country && (force || owner) ? verdicts(view, all, at, whole) : nothing,
          rows.length > 0
            ? tableOf("Sightings", rows, columns, (row) => at !== undefined && (covers(row, at - 1) || covers(row, at)))
            : hint("No sighting that you may know of."),
          hint(at && rows.length > 0 && `The marked rows held at entry ${at}, or just before it.`),
          hint(!whole && "What others have seen may still be secret, and is then left out."),
        ]
      : awaited(reading);
    return answerPage(
      game,
      `Who could see ${name ?? (owner ? `the forces of ${names.seat(owner)}` : "what")}`,
      as,
      html`<section class="card" data-about=${[`force:${force}`, ...Object.keys(subjectsIn(then))].join(" ")}>${table}
        <div class="buttons filters">${picker("Seen by", orNone("Anyone", titled(parties, names.seat)), country, (one) => refine({ country: one }))}
          ${year ? picker("Year", years, year, (one) => refine({ year: one, at: undefined })) : nothing}
          ${csvButton(game, "sightings", asked)}</div></section>`,
    );
  }
  return { render };
}
