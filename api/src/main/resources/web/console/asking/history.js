import { html, nothing } from "lit-html";
import { csvButton } from "../campaign/ledger.js";
import { picker, tick } from "../forms/controls.js";
import { choicesFrom } from "../forms/schema.js";
import { lastOpened } from "../game/opened.js";
import { href, rootOf } from "../routes.js";
import { addressOf, borrowedEyes, entryAddress, entryIn, historyOf } from "./addresses.js";
import { answerPage, refine } from "./answers.js";
import { EventList } from "./event-list.js";
import { figureButtons } from "./figures.js";
import { whyHere } from "./last-move.js";
import { describe } from "./sketch.js";
import { idOf, kindOf } from "./subjects.js";

/** @import { Game, View } from "../game/game.js" */
/** @import { Content } from "../game/page.js" */
/** @import { Route } from "../routes.js" */

/** @param {string} address @param {string} label */
export const leadTo = (address, label) => html`<a class="ask button small" href=${address}>${label}</a>`;

/** The further questions about a subject. @param {Game} game @param {string} subject @param {number} [at] */
export function questionsAbout(game, subject, at) {
  const id = idOf(subject);
  const inBattle = game.games === "battles";
  switch (kindOf(subject)) {
    case "country":
      return [
        leadTo(addressOf(game, "dice", { country: id }), "Its dice"),
        leadTo(addressOf(game, "sightings", { owner: id, at }), inBattle ? "Who saw its units" : "Who saw its forces"),
      ];
    case "force":
      return inBattle ? [] : [leadTo(addressOf(game, "sightings", { force: id, at }), "Who saw it")];
    case "unit":
      return inBattle ? [leadTo(addressOf(game, "sightings", { force: id, at }), "Who saw it")] : [];
    case "battle":
      return [leadTo(href("battles", id), "To the table"), leadTo(href("battles", id, "dice"), "Its dice")];
    default:
      return [];
  }
}

/** "Rome" may be a country and a city. @param {Game} game @param {string} subject @param {string} name */
function namesakes(game, subject, name) {
  const others = (game.subjects.mentionsIn(name).find(({ start, end }) => end - start === name.length)?.subjects ?? [])
    .filter((other) => kindOf(other) !== kindOf(subject))
    .filter((other, index, all) => all.findLastIndex((one) => kindOf(one) === kindOf(other)) === index);
  return others.map((other) => leadTo(historyOf(game, other), `The ${kindOf(other)} of this name`));
}

/** All that has happened to one country, place, force, unit or battle. @param {Game} game @returns {Content} */
export function historyTab(game) {
  const list = new EventList(game);

  /** @param {View} now @param {Route} route */
  function render(now, { query }) {
    const about = query.get("about") ?? "";
    const kind = kindOf(about);
    const as = borrowedEyes(game);
    // Borrowed eyes may be used only on what has opened.
    const view = as ? game.viewAt(game.seesAll ? undefined : lastOpened(now), as).value : now;
    const at = entryIn(now, query);
    const past = kind === "force" && at && at < now.head;
    const then = past ? game.viewAt(at, borrowedEyes(game, at) ?? game.as).value : undefined;
    const name = game.subjects.nameOf(about);
    const show = query.get("show") ?? (kind === "country" ? "main" : "all");
    const order = query.get("order") ?? (["unit", "battle"].includes(kind) ? "oldest" : "newest");
    const voided = query.has("voided") || undefined;
    const asked = {
      about: about === `battle:${game.id}` ? undefined : about,
      minWeight: show === "main" ? 2 : undefined,
      order,
      voided,
      as: as ?? game.as,
      atTheTime: as && true,
    };
    const shows = choicesFrom({ main: "Main events", all: "Everything" });
    const orders = choicesFrom({ newest: "Newest first", oldest: "Oldest first" });
    const wider = game.id !== rootOf(game.id) && !game.guestAt;
    return answerPage(
      game,
      html`<span class="unlinked">${name ?? "History"}</span>`,
      as,
      html`<section class="card" aria-label="As it stands" data-about=${about}>
          ${view ? describe(view, about) : nothing}
          ${then ? whyHere(game, then, about, `After entry ${at}:`) : nothing}
          ${kind === "force" && view ? whyHere(game, view, about, past ? "Now:" : "") : nothing}
          <div class="buttons">${view ? figureButtons(view, about) : nothing}${questionsAbout(game, about, at)}
            ${wider ? leadTo(href("campaigns", rootOf(game.id), "history", { about }), "In the campaign") : nothing}
            ${name ? namesakes(game, about, name) : nothing}</div></section>
        <section class="card"><div class="line"><h3>${kind === "unit" ? "Career" : "History"}</h3>${csvButton(game, "events", asked)}</div>
          <div class="buttons filters terse">${picker("Show", shows, show, (one) => refine({ show: one }))}
            ${picker("Order", orders, order, (one) => refine({ order: one }))}
            ${tick("Voided too", Boolean(voided), (on) => refine({ voided: on || undefined }))}</div>
          ${list.render(asked, (item) => entryAddress(game, item), "Nothing that you may know of.", at)}</section>`,
    );
  }
  return { render };
}
