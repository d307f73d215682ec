import { html, nothing } from "lit-html";
import { problemOf, reference } from "../api.js";
import { draft, takeFormer } from "../drafts.js";
import { fileButton, plainFault } from "../forms/controls.js";
import { withIds } from "../forms/ids.js";
import { isEmpty } from "../game/facts.js";
import { download } from "../saving.js";
import { attempt, attemptOnce, confirmed, redraw } from "../screen.js";
import { counted } from "../words.js";
import { BattleEditor } from "./battle-editor.js";
import { CampaignEditor } from "./campaign-editor.js";
import { catalogueOf } from "./catalogue.js";
import { found, hostKey, pageTitle } from "./host.js";
import { fits, gamesOf, placeOf, readSetup, withoutNulls } from "./setup-file.js";
import { Undo } from "./undo.js";

/** @import { Games, Page } from "../routes.js" */
/** @import { Catalogue } from "./catalogue.js" */
/** @import { Setup } from "./setup-file.js" */
/** @import { Pasted } from "../forms/roster.js" */
/** @import { Fault } from "muster-api" */
/** @import { Draft } from "../drafts.js" */
/**
 * All that an editor holds. `rosters` are pasted for a battle's sides and not yet used, and `faults` came with a file.
 * @typedef {{setup?: Setup, rosters?: Record<number, Pasted | undefined>, faults?: Fault[]}} SetupDraft
 */

/** An earlier release kept a battle's pasted rosters apart. @param {Games} games */
function draftOf(games) {
  /** @type {Draft<SetupDraft>} */
  const kept = draft(games);
  for (const side of games === "battles" ? [0, 1] : []) {
    /** @type {string | undefined} */
    const text = takeFormer(`roster.${side}`);
    if (text) kept.value = { ...kept.value, rosters: { ...kept.value?.rosters, [side]: { text } } };
  }
  return kept;
}

/**
 * Opens the editor on a set-up.
 * @param {Games} games
 * @param {Setup} setup
 * @param {Fault[]} faults
 */
export function edit(games, setup, faults = []) {
  return overDraft(games, () => {
    draftOf(games).value = { setup, faults };
    location.hash = `#/new/${games.slice(0, -1)}`;
  });
}

/**
 * Asks first, if there is work to lose.
 * @param {Games} games
 * @param {() => void} replace
 */
function overDraft(games, replace) {
  const { setup: { places = [], sides = [] } = {}, rosters } = draftOf(games).value ?? {};
  if (places.length === 0 && !sides.some((side) => side.units?.length) && isEmpty(rosters)) return replace();
  confirmed("Replace the draft", "The editor holds a set-up that you haven't created. It will be lost.", replace)();
}

/**
 * A set-up in the making. It is kept on this device until its game is made.
 * @param {Games} games
 * @returns {Page}
 */
export function editorPage(games) {
  const kind = games.slice(0, -1);
  const kept = draftOf(games);
  const editor = games === "battles" ? new BattleEditor(hostKey() ?? "", kept) : new CampaignEditor(hostKey() ?? "");
  /** @type {Undo<SetupDraft>} */
  const steps = new Undo();
  /** @type {Catalogue | undefined} */
  let catalogue;
  let faults = kept.value?.faults ?? [];
  let made = false;

  /** Opens the draft afresh if Undo, a file or another tab has replaced it. */
  const changed = () => {
    if (made) return;
    if (kept.value?.setup !== editor.setup)
      kept.value = {
        setup: editor.open(withoutNulls(/** @type {{} | undefined} */ (kept.value?.setup))),
        rosters: kept.value?.rosters,
      };
    if (editor instanceof CampaignEditor) editor.changed();
    steps.note(kept.value ?? {});
  };
  kept.addEventListener("change", changed);
  changed();
  attempt(async () => {
    catalogue = await catalogueOf(games);
  });
  pageTitle(`A new ${kind}`);

  const create = async () => {
    if (made) return;
    try {
      if (editor instanceof BattleEditor) await editor.useRosters();
      await found(games, withIds(editor.setup));
      made = true;
      kept.value = undefined;
    } catch (failure) {
      faults = problemOf(failure).faults;
      if (faults.length === 0) throw failure;
      redraw();
      setTimeout(() => document.getElementById("faults")?.focus());
    }
  };
  const replace = (/** @type {SetupDraft} */ value) => {
    kept.value = value;
    faults = [];
    changed();
  };
  const load = async (/** @type {File} */ file) => {
    const { scenario, ...own } = await readSetup(file);
    const setup = /** @type {Setup} */ ({
      ...(scenario && (await reference(`v1/scenarios/${encodeURIComponent(scenario)}`))),
      ...own,
    });
    if ((await gamesOf(setup)) !== games || !fits(withoutNulls(setup), catalogue?.schema ?? {})) {
      throw new Error(
        `${file.name} isn't laid out as a ${kind}'s set-up. Starting from it on the front page tells where it goes wrong.`,
      );
    }
    overDraft(games, () => replace({ setup }));
  };
  const save = () => download(new Blob([JSON.stringify(withIds(editor.setup), null, 2)]), `${kind}.json`);
  const clear = confirmed("Start again", "All that you have entered here will be lost.", () => replace({}));

  const body = () => {
    if (!hostKey()) return html`<p>Only the host makes games. <a href="#/">Enter the host key</a> first.</p>`;
    if (!catalogue) return html`<p role="status">Opening the editor…</p>`;
    return html`<div class="buttons">
        ${fileButton("Open a file", ".json", (file) => attempt(() => load(file)))}
        <button @click=${save}>Save as a file</button><button @click=${clear}>Start again</button>
      </div>
      ${
        faults.length > 0
          ? html`<section id="faults" class="card offer" tabindex="-1">
            <h2>${counted(faults.length, "fault")} to put right</h2>
              <ul>${faults.map((fault) => html`<li>${placeOf(fault.pointer, editor.setup)}: ${plainFault(fault.detail)}</li>`)}</ul></section>`
          : nothing
      }
      ${editor.render(catalogue, faults)}
      `;
  };

  const dock = () => {
    if (!hostKey() || !catalogue) return nothing;
    return steps.dock(
      replace,
      html`<button class="primary large" @click=${() => attemptOnce(create)}>Create the ${kind}</button>`,
    );
  };
  return {
    dock,
    close: () => kept.removeEventListener("change", changed),
    render: () =>
      html`<header class="top"><a class="home" href="#/">Muster</a><h1>A new ${kind}</h1></header><main
        class="editor">${body()}</main>`,
  };
}
