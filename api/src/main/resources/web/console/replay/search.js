import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { borrowedEyes, entryAddress, historyOf } from "../asking/addresses.js";
import { amended, refine } from "../asking/answers.js";
import { EventList } from "../asking/event-list.js";
import { KINDS, kindOf, subjectsIn } from "../asking/subjects.js";
import { csvButton } from "../campaign/ledger.js";
import { control, tick } from "../forms/controls.js";
import { d3 } from "../map/d3.js";
import { button } from "../markup.js";

/** @import { EventItem } from "muster-api" */
/** @import { Game, View } from "../game/game.js" */

/** How long typing must pause before the log is searched, in milliseconds. */
const PAUSE = 300;

/** The replay's search box and subject filter, and the events that they find. @param {Game} game */
export function searchCard(game) {
  const list = new EventList(game);
  /** What is in the box, until it is in the address. @type {string | undefined} */
  let typed;
  let pause = 0;

  function search() {
    clearTimeout(pause);
    if (typed !== undefined && document.querySelector("[role=search]")) refine({ q: typed });
    typed = undefined;
  }

  /** @param {Event} event */
  function typing(event) {
    typed = control(event).value;
    clearTimeout(pause);
    pause = window.setTimeout(search, PAUSE);
  }

  /** @param {View} view @param {string} about */
  function subjectFilter(view, about) {
    const names = { ...(about && { [about]: game.subjects.nameOf(about) ?? "Unknown" }), ...subjectsIn(view) };
    const groups = d3.group(
      d3.sort(Object.entries(names), ([, name]) => name).filter(([subject]) => subject !== `battle:${game.id}`),
      ([subject]) => kindOf(subject),
    );
    const option = (/** @type {string[]} */ [subject, name]) =>
      html`<option value=${subject} .selected=${live(subject === about)}>${name}</option>`;
    return html`<select aria-label="About" @input=${(/** @type {Event} */ event) => refine({ about: control(event).value })}>
      ${option(["", "About anything"])}
      ${Object.entries(KINDS).map(([kind, label]) => (groups.has(kind) ? html`<optgroup label=${label}>${groups.get(kind)?.map(option)}</optgroup>` : nothing))}</select>`;
  }

  /** @param {View} view @param {URLSearchParams} query @param {number} at */
  return (view, query, at) => {
    const [q, about] = [query.get("q") ?? "", query.get("about") ?? ""];
    const voided = query.has("voided") || undefined;
    const as = borrowedEyes(game);
    const asked = { q: q.trim(), about, voided, order: "newest", as: as ?? game.as, atTheTime: as && true };
    const address = (/** @type {EventItem} */ item) =>
      (item.battle ?? game.id) === game.id ? amended({ at: item.entry }) : entryAddress(game, item);
    const found = () => html`<div class="found" tabindex="0" role="group" aria-label="Found">
        ${list.render(asked, address, "Nothing that you may know of matches.", at)}</div>
      <div class="buttons filters">${tick("Voided play too", Boolean(voided), (on) => refine({ voided: on || undefined }))}
        ${about ? html`<a class="button small" href=${historyOf(game, about)}>Its history</a>` : nothing}
        ${csvButton(game, "events", asked)}${button("Clear", () => refine({ q: "", about: "" }), "small")}</div>`;
    return html`<section class="card search" aria-label="Search">
      <form role="search" class="beside" @submit=${search}>
        <input type="search" aria-label="Search the log" placeholder="Search the log" maxlength="200" .value=${live(typed ?? q)} @input=${typing}>
        ${subjectFilter(view, about)}</form>
      ${asked.q || about ? found() : nothing}</section>`;
  };
}
