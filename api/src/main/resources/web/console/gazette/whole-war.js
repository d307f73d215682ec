import { html } from "lit-html";
import { Atlas } from "../campaign/atlas.js";
import { entriesSoFar } from "../game/log.js";
import { Names } from "../names.js";
import { redraw } from "../screen.js";
import { article, readIssue } from "./article.js";

/** @import { Game } from "../game/game.js" */
/** @import { ViewOfCampaign } from "muster-api" */
/** @import { Content } from "../game/page.js" */

/** The chronicle: every year's gazette in order, laid out for printing. @param {Game} game @returns {Content} */
export function chronicleTab(game) {
  let progress = "";

  async function read() {
    const { years } = await game.read("/gazette");
    const issues = [];
    for (const { year, label } of years) {
      progress = `Reading ${label}…`;
      redraw();
      const issue = await readIssue(game, { year });
      issues.push({ ...issue, atlas: new Atlas(), names: new Names(issue.view) });
    }
    // A year in which nothing has happened yet would be an empty page.
    return issues.filter(({ gazette }, index) => index === 0 || gazette.complete || gazette.sections.length > 0);
  }

  /** @param {ViewOfCampaign} now */
  function render(now) {
    // A rerun may change the story and end in the same round.
    const rewinds = entriesSoFar(game, "Rewound")?.length;
    const key = [now.year, now.round, now.stage, rewinds];
    const { value: years, refusal } = rewinds === undefined ? {} : game.reading("chronicle", key, read);
    if (!years) return html`<p class="card" role="status" aria-busy="true">${refusal?.message ?? progress}</p>`;
    const [first, last] = [years[0], years[years.length - 1]].map(({ gazette }) => gazette.period);
    return html`<div class="reading whole-war">
      <header><h2>The chronicle of ${now.name}</h2><p>${first === last ? first : `${first} to ${last}`}</p></header>
      <div class="buttons"><button class="primary" @click=${() => print()}>Print the chronicle</button></div>
      ${years.map(({ gazette, view, atlas, names }) => article(game, { gazette, view }, atlas.render(view, names, undefined, gazette.period)))}
    </div>`;
  }
  return { render };
}
