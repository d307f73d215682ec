import { html, nothing } from "lit-html";
import { resultTold } from "../battle/reports.js";
import { presentResult } from "../campaign/correcting.js";
import { picker } from "../forms/controls.js";
import { orNone } from "../forms/schema.js";
import { settledBy } from "../game/actions.js";
import { author, entryMarks, told } from "../game/entries.js";
import { entriesSoFar } from "../game/log.js";
import { button, hint } from "../markup.js";
import { href } from "../routes.js";
import { occasion } from "../words.js";
import { actionFor, editsFor, likeliest, loneResult, missedOrders } from "./edits.js";
import { readBattle, readEntry, readMoment, readStanding, resultsOf } from "./past.js";
import { entryTold, missedTold } from "./telling.js";

/** @import { BattleRow, ResultView } from "muster-api" */
/** @import { Entry, Game, View } from "../game/game.js" */
/** @import { Edit, Missed } from "./edits.js" */
/** @import { Plan } from "./workbench.js" */
/**
 * `add` takes what reads an edit's starting values, and `seek` notes a visit to the replay.
 * `reaches` says which entries and results may be edited here.
 * @typedef {{add: (start: () => Promise<Edit>) => void, look: (entry: number) => void, seek: () => void, reaches: (what: number | BattleRow) => boolean}} Choosing
 */

const LISTED = 6;

/** A result starts as it stands. @param {Game} game @param {string} battle @returns {Promise<Edit>} */
export async function resultEdit(game, battle) {
  const { row, view } = await readBattle(game, battle);
  return { type: "result", battle, ...presentResult(row, view, false) };
}

/** A lone battle's result starts as it stands too, with the units that its report named. @param {Game} game @param {ResultView & {reportedAt: number}} result @returns {Promise<Edit>} */
export async function loneResultEdit(game, { winner, losses, reportedAt }) {
  const { command } = await readEntry(game, reportedAt, "umpire");
  const destroyed = command?.type === "report-result" ? command.destroyed : undefined;
  return {
    type: "insert",
    before: reportedAt,
    seat: "umpire",
    command: { type: "report-result", winner, losses: { ...losses }, destroyed },
  };
}

/** Orders start from the draft that the country had saved. @param {Game} game @param {Missed} missed @returns {Promise<Edit>} */
async function lateOrders(game, { before, seat }) {
  const { view } = await readMoment(game, before, seat);
  const orders = ("drafts" in view && view.drafts[seat]) || [];
  return { type: "insert", before, seat, command: { type: "submit-orders", orders } };
}

/** Its dice stay by themselves. @param {Game} game @param {number} n @returns {Promise<Edit>} */
async function replacement(game, n) {
  const { entry, actions } = await readMoment(game, n);
  if (!entry.command) return { type: "replace", entry: n };
  const action = actionFor(actions, entry.command);
  // The log names a battle without its campaign.
  const battle = "battle" in entry.command ? `${game.id}-${entry.command.battle}` : undefined;
  return {
    type: "replace",
    entry: n,
    command: { ...(action && settledBy(action)), ...entry.command, battle, dice: undefined },
  };
}

/** @param {Game} game @param {number} before @returns {Promise<Edit>} */
async function amendment(game, before) {
  const action = (await readMoment(game, before, "umpire")).actions.find(({ type }) => type === "amend");
  return { type: "insert", before, seat: "umpire", command: action ? settledBy(action) : { type: "amend" } };
}

/** @param {Game} game @param {Entry} entry @param {Choosing} choosing */
function entryCard(game, entry, { add, reaches }) {
  const { n } = entry;
  const open = reaches(n) ? editsFor(entry, game.names.isSeat) : [];
  const seat = [entry.seat, game.seat].find(game.names.isSeat) ?? "umpire";
  /** @type {(type: Edit["type"], label: string, start: () => Promise<Edit>) => unknown} */
  const offer = (type, label, start) => button(open.includes(type) && label, () => add(start));
  const why = reaches(n) ? "This entry can't be changed." : "This entry hasn't opened yet.";
  return html`<section class="card ${entry.voidedBy ? "voided" : ""}" aria-label="Entry ${n}">
    <h2>Entry ${n} <small>${occasion(entry.when, game.view)}</small> ${entryMarks(game, entry)}</h2>${told(game, entry)}
    ${hint(open.length === 0 && why)}
    <div class="grid">
      ${offer("replace", "Change it", () => replacement(game, n))}
      ${offer("drop", "Leave it out", async () => ({ type: "drop", entry: n }))}
      ${offer("insert", "Set a fact right before it", () => amendment(game, n))}
      ${offer("insert", "Add a command before it", async () => ({ type: "insert", before: n, seat }))}
    </div></section>`;
}

/** What can be edited, with what the plan's entry or dispute points to first. @param {Game} game @param {View} view @param {Plan} plan @param {Choosing} choosing */
export function choices(game, view, { from, dispute }, choosing) {
  const { add, look, seek, reaches } = choosing;
  const reading = from ? game.reading(`standing ${from}`, view.head, () => readStanding(game, from)) : undefined;
  const deadlines = game.games === "battles" ? [] : entriesSoFar(game, "DeadlinePassed");
  const battles = resultsOf(game)?.filter(reaches);
  if (!deadlines || !battles || (reading && !reading.value && !reading.refusal))
    return html`<p class="card" role="status" aria-busy="true">Reading the log…</p>`;
  const entry = reading?.value;
  const missed = missedOrders(deadlines).filter(({ before }) => reaches(before));
  const names = (/** @type {string} */ place) =>
    dispute?.text.toLowerCase().includes(game.names.of(place).toLowerCase()) ?? false;
  const take = (/** @type {BattleRow | Missed} */ one) =>
    add(() => ("id" in one ? resultEdit(game, one.id) : lateOrders(game, one)));
  const titleOf = (/** @type {BattleRow | Missed} */ one) => ("id" in one ? one.name : missedTold(game, one));
  const likely = likeliest(battles, missed, { entry, seat: dispute?.seat, names }).map(
    (one, index) => html`<button class="choice ${index === 0 ? "primary" : ""}" @click=${() => take(one)}>
      <span>${titleOf(one)}</span> ${"id" in one && one.result ? html`<small>${resultTold(one.result, game.names)}</small>` : nothing}</button>`,
  );
  const result = loneResult(view);
  if (result && reaches(result.reportedAt))
    likely.push(html`<button class="choice primary" @click=${() => add(() => loneResultEdit(game, result))}>
      <span>The result</span> <small>${resultTold(result, game.names)}</small></button>`);
  /** @type {(label: string, all: (BattleRow | Missed)[]) => unknown} */
  const any = (label, all) =>
    all.length === 0
      ? nothing
      : picker(
          label,
          orNone(
            "Choose…",
            all.toReversed().map((value) => ({ value, title: titleOf(value) })),
          ),
          undefined,
          (one) => one && take(one),
        );
  const recent = game.entries
    .filter((one) => one.n !== entry?.n && reaches(one.n) && editsFor(one, game.names.isSeat).includes("drop"))
    .slice(-LISTED)
    .reverse()
    .map(
      (one) =>
        html`<button class="choice" @click=${() => look(one.n)}><small>Entry ${one.n} · ${occasion(one.when, view)} · ${author(game, one)}</small> <span>${entryTold(one)}</span></button>`,
    );
  return html`${likely.length > 0 ? html`<div class="stack likely">${likely}</div>` : nothing}
    ${entry ? entryCard(game, entry, choosing) : nothing}
    <section class="card" aria-label="Choose what to change"><h2>${entry ? "Or something else" : "Choose what to change"}</h2>
      ${any("A battle's result", battles)} ${any("Orders that never arrived", missed)}
      ${entry ? nothing : html`<div class="stack">${recent}</div>`}
      <div class="buttons"><a class="button" href=${href(game.games, game.id, "replay", { at: entry?.n })} @click=${seek}>Find an entry in the replay</a></div>
    </section>`;
}
