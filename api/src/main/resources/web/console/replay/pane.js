import { html, nothing } from "lit-html";
import { subjectsIn } from "../asking/subjects.js";
import { Board } from "../battle/board.js";
import { battleStatus } from "../battle/status.js";
import { table } from "../battle/table.js";
import { Atlas } from "../campaign/atlas.js";
import { campaignStatus } from "../campaign/status.js";
import { changeList } from "../game/changes.js";
import { author, entryMarks, told } from "../game/entries.js";
import { listCard } from "../markup.js";
import { Names } from "../names.js";
import { Reading } from "../reading.js";
import { href } from "../routes.js";
import { boardOf, campaignCards, systemCards } from "../systems/registry.js";
import { moment, occasion } from "../words.js";

/** @import { Entry, Game, View } from "../game/game.js" */

/** One entry through one seat's eyes: what was told, what changed, and how the game then stood. @param {Game} game */
export function pane(game) {
  /** @type {Reading<{view: View, before?: View, entry: Entry, names: Names}>} */
  const reading = new Reading();
  const atlas = new Atlas();
  const hexMap = new Board();

  /** @param {number} at @param {string} as */
  async function read(at, as) {
    const [view, before, log] = await Promise.all([
      game.read("", { at, as }),
      at > 1 ? game.read("", { at: at - 1, as }) : undefined,
      game.read("/log", { after: at - 1, limit: 1, as }),
    ]);
    return { view, before, entry: log.entries[0], names: new Names(view) };
  }

  /** @param {View} view @param {Names} names */
  function scene(view, names) {
    if ("countries" in view) return [campaignStatus(view, names), atlas.render(view, names)];
    const field = { view, names };
    const board = boardOf(field);
    return [battleStatus(field), board ? hexMap.render(view, board, names) : table(field)];
  }

  /** @param {View} view @param {Names} names */
  function rest(view, names) {
    if ("sides" in view) return systemCards({ view, names });
    const battles = view.battles.map(
      (battle) => html`<li><a href=${href("battles", battle.id, "replay")}>${names.of(battle.id)}</a></li>`,
    );
    return [listCard("Battles", battles), campaignCards({ view, names })];
  }

  /** @param {number} at @param {string} as */
  function render(at, as) {
    const shown = reading.of([at, as, game.view?.head], () => read(at, as));
    if (!shown) return html`<p class="card" role="status">${reading.refusal?.message ?? "Reading the log…"}</p>`;
    const { view, before, entry, names } = shown;
    const eyes = `As ${game.names.seat(view.seat)} saw it`;
    return html`<section class="pane theatre" aria-label=${eyes} aria-busy=${reading.stale} data-about=${Object.keys(subjectsIn(view)).join(" ")}>
      <h2 class="eyes">${eyes}</h2><article class="card ${entry.voidedBy ? "voided" : ""}"><h2>Entry ${entry.n} ${entryMarks(game, entry)}</h2>
          <p><small>${eyes} · ${occasion(entry.when, view)} · ${author(game, entry)} · ${moment(entry.time)}</small></p>
          ${told(game, entry, true)}
          ${before ? html`<h3>What it changed</h3>${changeList(before, view)}` : nothing}
        </article>
<div class="stage">${scene(view, names)}</div>
<div class="beside-stage">${rest(view, names)}</div>
    </section>`;
  }
  return render;
}
