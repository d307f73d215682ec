import { html, nothing } from "lit-html";
import { problemOf } from "../api.js";
import { tick, typed, written } from "../forms/controls.js";
import { send } from "../game/sending.js";
import { button, hint } from "../markup.js";
import { Reading } from "../reading.js";
import { href } from "../routes.js";
import { attempt, say } from "../screen.js";
import { annuls, mendingOf, thrownAway } from "./edits.js";
import { maySend } from "./links.js";
import { costOf, foreseeMending, foreseeRerun, outlookCards } from "./outlook.js";
import { editList, editTold } from "./telling.js";
import { Workbench } from "./workbench.js";

/** @import { Problem } from "../api.js" */
/** @import { Command } from "../game/actions.js" */
/** @import { Game, View } from "../game/game.js" */
/** @import { Content } from "../game/page.js" */
/** @import { Outlook } from "./outlook.js" */
/**
 * One way to put it right. With neither an outlook nor a refusal, this seat may have no preview of it.
 * @typedef {{outlook?: Outlook, refusal?: Problem}} Way
 * @typedef {{head: number, version: string, rerun?: Way, mending?: Way}} Ways
 */

const UNSAID = "To be given.";

/** @param {Promise<Outlook>} foreseen @returns {Promise<Way>} */
async function wayOf(foreseen) {
  try {
    return { outlook: await foreseen };
  } catch (failure) {
    const refusal = problemOf(failure);
    if (refusal.passing) throw failure;
    return refusal.status === 403 ? {} : { refusal };
  }
}

/** Gathers edits, shows what they would do, and has them done or proposed. @param {Game} game @returns {Content} */
export function putRightTab(game) {
  const bench = new Workbench(game, "put-right", () => true);
  /** @type {Reading<Ways>} */
  const reading = new Reading();
  /** The server's answer to a confirmation that had no preview. @type {Problem | undefined} */
  let refused;
  let confirming = false;

  const mends = () => Boolean(mendingOf(bench.plan.edits, "") && (bench.plan.mend || annuls(bench.plan.edits)));
  const proposes = () => game.view?.seat !== "umpire";
  const reason = () =>
    bench.plan.reason ?? [...new Set(bench.plan.edits.flatMap((edit) => editTold(game, edit)?.reason ?? []))].join(" ");

  /** The dispute that this began from, if it is still open and this seat may rule on it. */
  function dispute() {
    const raised = bench.plan.dispute;
    const open = raised?.battle
      ? game.todo.some(
          ({ type, battle, number }) => type === "dispute" && battle === raised.battle && number === raised.id,
        )
      : game.view?.disputes.some(({ id }) => id === raised?.id);
    return open && !proposes() ? raised : undefined;
  }

  /** It isn't read again as the game goes on, so that what is confirmed is what was seen. */
  function ways() {
    const rerun = bench.rerun(UNSAID);
    const mending = mendingOf(rerun.edits, UNSAID);
    const found = reading.of(rerun, async () => {
      const { view, version } = await game.look();
      return {
        head: view.head,
        version,
        rerun: annuls(rerun.edits) ? undefined : await wayOf(foreseeRerun(game, rerun, "As it would be")),
        mending: mending && (await wayOf(foreseeMending(game, mending, "As it would be"))),
      };
    });
    return reading.stale ? undefined : found;
  }

  /** @param {Ways} found */
  async function confirm({ version }) {
    const why = reason().trim();
    if (!why) {
      document.getElementById("rerun-reason")?.focus();
      throw new Error("Give a reason.");
    }
    const upheld = bench.plan.uphold === false ? undefined : dispute();
    /** @type {Command} */
    const command = (mends() && mendingOf(bench.rerun(why).edits, why)) || bench.rerun(why);
    const proposal = proposes();
    confirming = true;
    try {
      await send(game, proposal ? { type: "propose", command } : command, {
        previewedAt: version,
        from: bench.draft,
        aside: true,
      });
    } catch (failure) {
      if (problemOf(failure).faults.length === 0) throw failure;
      refused = problemOf(failure);
      return scrollTo(0, 0);
    } finally {
      confirming = false;
    }
    if (game.closed.aborted) return;
    location.replace(href(game.games, game.id, proposal && game.view?.proposals.length ? "desk" : ""));
    scrollTo(0, 0);
    if (!proposal) say("It is put right.");
    if (!upheld) return;
    const ruling = { type: "rule-on-dispute", dispute: upheld.id, upheld: true, text: why };
    try {
      await game.outbox.send(ruling, { aside: true, to: upheld.battle ? `v1/battles/${upheld.battle}` : undefined });
      say("It is put right, and the dispute is upheld.");
    } catch (failure) {
      say(`It is put right, but the dispute is still open. ${problemOf(failure).message}`, true);
    }
  }

  /** For a result there are two ways. @param {Ways} found */
  function choiceOfWay({ rerun, mending }) {
    if (!rerun || !mending) return nothing;
    const choose = (/** @type {boolean} */ mend) => {
      refused = undefined;
      bench.change({ mend });
    };
    const way = (/** @type {boolean} */ mend, /** @type {string} */ title, /** @type {string} */ cost) =>
      html`<label class="tick"><input type="radio" name="way" .checked=${mends() === mend} @input=${() => choose(mend)}>
        <span><b>${title}</b> <small>${cost}</small></span></label>`;
    const cost = rerun.outlook ? costOf(game, rerun.outlook) : "It may throw away later games on the table.";
    return html`<div class="chips ways" role="radiogroup" aria-label="How to put it right">
      ${way(false, "Play it again from there", cost)}
      ${way(true, "Only mend the books", `Retreats and later play stand. ${thrownAway([])}`)}</div>`;
  }

  function preview() {
    const found = ways();
    if (!found) {
      const { refusal, stale } = reading;
      return refusal && !stale
        ? bench.refusalCard(refusal)
        : html`<p class="card" role="status" aria-busy="true">Playing it out…</p>`;
    }
    const way = mends() ? found.mending : found.rerun;
    if (!way)
      return html`<p class="card" role="alert">A battle can be annulled only by itself, as a mending of the books. Remove the other changes.</p>`;
    const { outlook, refusal = refused } = way;
    const unseen = html`<p class="card offer">${mends() ? "Only the umpire can preview this." : "There is no preview for you, since it would show what is still secret."} You can ${proposes() ? "propose" : "confirm"} it all the same.</p>`;
    const cost = outlook && !found.mending && game.games === "campaigns" && costOf(game, outlook);
    const short =
      outlook &&
      outlook.at < found.head &&
      "You see it only as far as the game has opened. The rerun itself goes on to the present.";
    const shown = outlook
      ? [
          mends() ? nothing : bench.stopCard(short && outlook.outcome === "whole" ? undefined : outlook),
          hint(short),
          cost ? html`<p class="cost">${cost}</p>` : nothing,
          outlookCards(outlook),
        ]
      : [unseen, mends() || game.games === "battles" ? nothing : bench.stopCard(undefined)];
    return html`${choiceOfWay(found)}${refusal ? bench.refusalCard(refusal) : shown}
      <section class="card" aria-label="What you change"><h2>What you change</h2>${editList(game, bench.plan.edits)}
        <div class="field"><label for="rerun-reason">Reason</label>
          <textarea id="rerun-reason" rows="2" maxlength="4000" .value=${typed(reason())} @input=${written((text) => bench.change({ reason: text }))}></textarea>
          <p class="hint">${proposes() ? "Everyone sees a proposal whole, with any orders in it." : "Everyone is told this."}</p></div></section>`;
  }

  /** @param {View} view */
  function render(view) {
    const body = () => {
      if (confirming) return html`<p class="card" role="status" aria-busy="true">Putting it right…</p>`;
      if (!maySend(game))
        return html`<p class="card">Only the umpire and the players can put this game right, and only while its result can still change.</p>`;
      return bench.previewing ? preview() : bench.render(view);
    };
    const aside = bench.previewing ? "Nothing has been changed yet." : "You will see a preview first.";
    return html`<div class="rerun"><h2>Put it right <small>${confirming ? "" : aside}</small></h2>${body()}</div>`;
  }

  /** @param {View} view */
  function dock(view) {
    if (confirming || !maySend(game)) return nothing;
    if (!bench.previewing) return bench.dock("Preview");
    const found = ways();
    const way = mends() ? found?.mending : found?.rerun;
    const back = button("Back", () => bench.back(), "large");
    if (!found || !way || way.refusal || refused) return html`<div class="dock">${back}</div>`;
    if (view.head > found.head)
      return html`<div class="dock"><p role="status" class="whole">The game has moved on since this preview.</p>${back}${button("Preview again", () => reading.expire(), "large primary")}</div>`;
    const label = proposes() ? "Propose it" : mends() ? "Mend the books" : "Play it again";
    const uphold =
      dispute() && tick("Uphold the dispute too", bench.plan.uphold ?? true, (on) => bench.change({ uphold: on }));
    return html`<div class="dock">${uphold ? html`<div class="whole">${uphold}</div>` : nothing}${back}
      <button class="large primary" aria-disabled=${game.outbox.sending} @click=${() => game.outbox.sending || attempt(() => confirm(found))}>${label}</button></div>`;
  }

  /** @param {View} view */
  function update(view) {
    bench.arrive(view);
    if (bench.previewing) return;
    refused = undefined;
    reading.expire();
  }
  return { render, dock, update };
}
