import { html, nothing } from "lit-html";
import { call } from "../api.js";

import { changeList } from "../game/changes.js";
import { hasOpened } from "../game/opened.js";
import { patched } from "../json.js";
import { badge, hint, more } from "../markup.js";
import { counted, listed, readable, sentenceOf } from "../words.js";
import { comparison } from "./comparison.js";
import { thrownAway } from "./edits.js";

/** @import { BattleRerunPreview, CampaignPreview, CampaignRerunPreview } from "muster-api" */
/** @import { Command } from "../game/actions.js" */
/** @import { Game, View } from "../game/game.js" */
/**
 * What a rerun or a mending of the books would come to. `real` is the game as it stood at the entry `at`.
 * @typedef {Omit<RerunPreview, "dryRun"> & {real: View, warnings?: string[], compare: () => unknown}} Outlook
 * @typedef {CampaignRerunPreview | BattleRerunPreview} RerunPreview
 */

/** The only request of these pages that holds a command. @param {Game} game @param {Command} command */
const dryRun = (game, command) =>
  call(`${game.path}/commands`, game.token, { body: command, query: { dryRun: true, as: game.as } });

/** @param {Game} game @param {Command} rerun @param {string} title For the position that it leads to. @returns {Promise<Outlook>} */
export async function foreseeRerun(game, rerun, title) {
  const preview = /** @type {RerunPreview} */ (await dryRun(game, rerun));
  const { at, view } = preview;
  const real = await game.read("", { at, as: hasOpened(game.view, at) ? view.seat : game.as });
  return { ...preview, real, compare: comparison(real, view, [at < real.head ? "As it was" : "As it is", title]) };
}

/** @param {Game} game @param {Command} correction @param {string} title @returns {Promise<Outlook>} */
export async function foreseeMending(game, correction, title) {
  const { view: real } = await game.look();
  const { events, patch, warnings } = /** @type {CampaignPreview} */ (await dryRun(game, correction));
  const view = patched(real, patch);
  return {
    outcome: "whole",
    differences: events.filter(({ type }) => type !== "Amended").map(sentenceOf),
    uncertain: [],
    lapsed: [],
    battles: { kept: [], changed: [], new: [], annulled: [] },
    newRolls: 0,
    events: [],
    at: real.head,
    view,
    real,
    warnings,
    compare: comparison(real, view, ["As it is", title]),
  };
}

/** The server's sentences only count an army list's elements, so these say which. @param {View} real @param {View} view */
function elementsChanged(real, view) {
  if (!("armies" in real && "armies" in view)) return [];
  return view.armies.flatMap((army) => {
    const was = real.armies.find(({ id }) => id === army.id);
    if (!was?.elements || !army.elements || army.elements.some(({ unit }) => unit)) return [];
    const only = (/** @type {typeof army} */ one, /** @type {typeof army} */ other) =>
      (one.elements ?? [])
        .filter(({ id }) => !other.elements?.some((kept) => kept.id === id))
        .map(
          ({ id, element = "Element", general }) => `${element}${general ? " general" : ""} ${id.split("-").at(-1)}`,
        );
    const [lost, back] = [only(was, army), only(army, was)];
    return [
      ...(lost.length > 0 ? [`${army.name} would lose ${listed(lost)}.`] : []),
      ...(back.length > 0 ? [`${army.name} would have ${listed(back)} back.`] : []),
    ];
  });
}

/** The first few, and the rest folded away. @param {unknown[]} lines */
export function firstOf(lines, room = 4) {
  const list = (/** @type {unknown[]} */ items) =>
    html`<ul class="sentences">${items.map((line) => html`<li>${line}</li>`)}</ul>`;
  const shown = lines.length > room + 1 ? room : lines.length;
  return lines.length === 0 ? nothing : [list(lines.slice(0, shown)), more(lines.slice(shown), list)];
}

const FATES = /** @type {const} */ ([
  ["annulled", "would no longer happen"],
  ["new", "would be new"],
  ["changed", "would have another result, or other armies"],
  ["kept", "would stay as it is"],
]);

/** @param {string} title @param {unknown[]} lines */
const part = (title, lines) =>
  lines.length === 0
    ? nothing
    : html`<section class="card" aria-label=${title}><h2>${title}</h2>${firstOf(lines)}</section>`;

/** @param {Outlook} outlook */
export function outlookCards({
  differences,
  uncertain,
  lapsed,
  battles,
  newRolls,
  real,
  view,
  warnings = [],
  compare,
}) {
  const told = differences.map(
    (text) => html`${readable(text)} ${badge(uncertain.includes(text) && "hangs on new dice")}`,
  );
  const fates = FATES.flatMap(([fate, words]) => battles[fate].map((battle) => ({ ...battle, words })))
    .sort((one, other) => Number(other.thrownAway) - Number(one.thrownAway))
    .map(
      ({ name, words, atTheTable, thrownAway }) =>
        html`${name} ${words}. ${thrownAway ? badge("its game is thrown away", "badge void") : badge(atTheTable && "played on the table")}`,
    );
  // A battle's sentences only name the rule systems in which something differs.
  const figures = html`<details class="card" ?open=${"sides" in view}><summary>Every figure that would differ</summary>${changeList(real, view)}</details>`;
  return html`<section class="card" aria-label="What would differ"><h2>What would differ</h2>
      ${warnings.map((warning) => html`<p class="fault">${warning}</p>`)}
      ${told.length > 0 ? firstOf(told) : html`<p>Nothing that you can see.</p>`}
      ${firstOf(elementsChanged(real, view))}
      ${hint(newRolls > 0 && `It needs ${counted(newRolls, "new roll")}. Throwaway dice were used here, and the game's own may fall otherwise.`)}
    </section>
    ${"sides" in view ? figures : nothing}
    <section class="card compared unlinked" aria-label="Side by side">${compare()}</section>
    ${part(
      "What would lapse",
      lapsed.map(({ text }) => readable(text)),
    )}
    ${part("Battles", fates)}
    ${"sides" in view ? nothing : figures}`;
}

/** Which games on the table it costs. A preview may leave out later battles, or those in the fog. @param {Game} game @param {Outlook} outlook */
export function costOf(game, { battles, at, real }) {
  const lost = Object.values(battles).flatMap((all) => all.filter((battle) => battle.thrownAway));
  const partial = !game.seesAll && (at < real.head || ("fog" in real && real.fog));
  return partial
    ? `${thrownAway(lost).replace("It", "As far as you can see, it")} There may be others that you can't see.`
    : thrownAway(lost);
}
