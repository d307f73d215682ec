import { html } from "lit-html";
import { Atlas } from "../campaign/atlas.js";
import { Names } from "../names.js";
import { Reading } from "../reading.js";
import { redraw } from "../screen.js";
import { article, readIssue } from "./article.js";

/** @import { Game } from "../game/game.js" */
/** @import { Issue } from "./article.js" */
/** @import { ViewOfCampaign } from "muster-api" */

/** The chronicle: every year's gazette in order, laid out for printing. */
export class WholeWar {
  /** @type {Reading<(Issue & {atlas: Atlas, names: Names})[]>} */
  #years = new Reading();
  #progress = "";

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  async #read() {
    const { years } = await this.game.read("/gazette");
    const issues = [];
    for (const { year, label } of years) {
      this.#progress = `Reading ${label}…`;
      redraw();
      const issue = await readIssue(this.game, { year });
      issues.push({ ...issue, atlas: new Atlas(), names: new Names(issue.view) });
    }
    // A year in which nothing has happened yet would be an empty page.
    return issues.filter(({ gazette }, index) => index === 0 || gazette.complete || gazette.sections.length > 0);
  }

  /** @param {ViewOfCampaign} now */
  render(now) {
    const years = this.#years.of([now.year, now.round, now.stage], () => this.#read());
    if (!years)
      return html`<p class="card" role="status" aria-busy="true">${this.#years.refusal?.message ?? this.#progress}</p>`;
    const [first, last] = [years[0], years[years.length - 1]].map(({ gazette }) => gazette.period);
    return html`<div class="reading whole-war">
      <header><h2>The chronicle of ${now.name}</h2><p>${first === last ? first : `${first} to ${last}`}</p></header>
      <div class="buttons"><button class="primary" @click=${() => print()}>Print the chronicle</button></div>
      ${years.map(({ gazette, view, atlas, names }) => article(this.game, gazette, atlas.render(view, names, undefined, gazette.period)))}
    </div>`;
  }
}
