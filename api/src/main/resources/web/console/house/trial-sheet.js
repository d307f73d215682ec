import { html, nothing } from "lit-html";
import { d3 } from "../map/d3.js";
import { closeSheet, openSheet } from "../screen.js";
import { capital, counted, listed } from "../words.js";
import { partsOfKind, titleOf } from "./book.js";
import { counterValue } from "./counters.js";

/** @import { Trial, TrialLine } from "muster-api" */
/** @import { Book } from "./book.js" */
/** @import { Outcome } from "./trials.js" */

const MOST_LINES = 300;

/** @param {Trial} trial @param {Outcome["countries"]} countries @param {Book} book */
function closingCounters(trial, countries, book) {
  const counters = partsOfKind(book, "counters").filter(({ value }) => value.on === "country");
  if (counters.length === 0) return nothing;
  return html`<h3>At the end</h3><ul class="rows">${Object.entries(trial.counters).map(
    ([id, values]) => html`<li><b>${countries.find((one) => one.id === id)?.name ?? id}</b>
      ${counters.map((part) => `${titleOf(part)}: ${counterValue(part.value, values[part.id])}`).join(" · ")}</li>`,
  )}</ul>`;
}

/** What the rules did, with what went wrong and what never ran first. @param {Outcome & {trial: Trial}} outcome @param {Book} book @param {() => void} again */
export function showTrial({ trial, sample, countries }, book, again) {
  const parts = [...partsOfKind(book, "rules"), ...partsOfKind(book, "actions")];
  const titles = new Map(parts.map((part) => [part.id, titleOf(part)]));
  const idle = parts.filter(({ id }) => !trial.events[id]);
  const unplayed = idle.filter((part) => part.kind === "actions" && !part.value.bots);
  const quiet = idle.filter((part) => !unplayed.includes(part));
  const failures = new Set(trial.lines.filter((line) => line.type === "HouseRuleFailed").map((line) => line.summary));
  const line = (/** @type {TrialLine} */ { rule, summary }) =>
    html`<li>${summary} <small>${titles.get(rule) ?? rule}</small></li>`;
  const rounds = d3.groups(trial.lines, ({ when }) => when);
  openSheet(
    "What the rules did",
    () => html`<p>Bots played ${counted(trial.rounds, "round")} on a copy, with other dice. Nothing was kept.
      ${sample ? "Your map isn't ready, so they played on a sample." : ""}</p>
    ${trial.stopped ? html`<p><b>The trial stopped before the year was over.</b> ${trial.stopped}</p>` : nothing}
    ${trial.lines.filter(({ type }) => type === "VictoryDeclared").map(({ when, summary }) => html`<p><b>It ended in ${when}.</b> ${summary}</p>`)}
    ${[...failures].map((summary) => html`<p class="fault">${summary}</p>`)}
    ${quiet.length > 0 ? html`<p><b>Did nothing this time:</b> ${listed(quiet.map(titleOf))}.</p>` : nothing}
    ${unplayed.length > 0 ? html`<p><b>Not tried, as bots don't take them:</b> ${listed(unplayed.map(titleOf))}.</p>` : nothing}
    ${closingCounters(trial, countries, book)}
    ${rounds.map(
      ([when, lines], index) => html`<details ?open=${index === 0 || trial.lines.length < 30}>
        <summary><b>${capital(when)}</b> (${lines.length})</summary><ul class="sentences">${lines.map(line)}</ul></details>`,
    )}
    ${trial.lines.length >= MOST_LINES ? html`<p class="hint">These are the first ${MOST_LINES}.</p>` : nothing}
    <div class="send buttons"><button @click=${() => [closeSheet(), again()]}>Try it again</button>
      <button class="primary" @click=${closeSheet}>Done</button></div>`,
  );
}
