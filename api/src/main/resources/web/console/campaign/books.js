import { html, nothing } from "lit-html";
import { picker } from "../forms/controls.js";
import { href } from "../routes.js";
import { screensOf } from "../systems/registry.js";
import { capital, roundName, spoken, yearName } from "../words.js";
import { poolChart } from "./chart.js";
import { csvButton, ledger, over, rowsOf } from "./ledger.js";

/** @import { Game } from "../game/game.js" */
/** @import { BattleRow, CountryView, ViewOfCampaign } from "muster-api" */

/** @param {CountryView} country */
export const standing = (country) => (country.out ? "out" : country.bot ? "bot" : "");

/** The standings, the pools by year, the recycling ledger, the systems' own ledgers and every battle. */
export class Books {
  /** @type {number | undefined} */
  #year;

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {ViewOfCampaign} view */
  render(view) {
    const { game } = this;
    const { seat } = game.names;
    const pooled = "yearly-muster" in view.systems;
    const realm = { view, names: game.names, game };
    const systems = screensOf(realm);
    const read = () =>
      Promise.all([
        rowsOf(game, "pools"),
        rowsOf(game, "recycling"),
        rowsOf(game, "battles"),
        pooled ? [] : rowsOf(game, "reserve"),
        Promise.all(systems.map(({ screen }) => (screen.table ? rowsOf(game, screen.table) : []))),
      ]);
    const [pools = [], recycling = [], battles = [], reserve = [], ofSystems = []] =
      game.reading("books", view.head, read).value ?? [];
    const year = Math.min(this.#year ?? view.year, view.year);
    const ofYear = (/** @type {{year: number}} */ row) => row.year === year;
    const years = Array.from({ length: view.year }, (_, index) => ({
      value: index + 1,
      title: capital(yearName(view, index + 1)),
    }));
    const link = (/** @type {string} */ id) => {
      const place = battles.find((battle) => battle.id === id)?.place;
      return place ? html`<a href=${href("battles", id)}>${game.names.of(place)}</a>` : "Unseen";
    };
    const result = (/** @type {BattleRow} */ row) =>
      row.annulled
        ? "Annulled"
        : !row.settled
          ? "To be fought"
          : `${row.winner ? `${seat(row.winner)} won` : "Drawn"}${row.correctedBy ? " (corrected)" : ""}`;
    const players = view.countries.filter((country) => !country.neutral).sort((one, other) => other.score - one.score);
    const cities = (/** @type {CountryView} */ country) =>
      view.places.filter((place) => place.owner === country.id).length;
    return html`<div class="cards wide">
        ${ledger(
          "Standings",
          ["Country", "Cities", "Prestige", "Score"],
          players.map((one) => [
            html`${one.name} <small>${[one.team, standing(one)].filter(Boolean).join(", ")}</small>`,
            cities(one),
            one.prestige,
            one.score,
          ]),
        )}
        ${pooled ? html`<section class="card"><h2>Pools by year</h2>${pools.length > 0 ? poolChart(view, pools) : nothing}</section>` : nothing}
      </div>
      <p class="status">${picker("The books of", years, year, (chosen) => {
        this.#year = chosen;
      })}</p>
      <div class="cards wide">
        ${systems.map(({ state, screen }, index) => screen.books?.(state, realm, /** @type {never[]} */ (ofSystems[index] ?? []).filter(ofYear)))}
        ${
          pooled
            ? nothing
            : ledger(
                "The reserve",
                ["Unit", "Country", "Change"],
                reserve
                  .filter(ofYear)
                  .map((row) => [
                    over(row.name, roundName(view, row.round)),
                    seat(row.country),
                    row.battle ? html`${spoken(row.change)}: ${link(row.battle)}` : spoken(row.change),
                  ]),
                csvButton(game, "reserve"),
              )
        }
        ${
          !pooled
            ? nothing
            : ledger(
                "Pools",
                ["Country", "Opened", "Recycled", "Amended", "Spent", "Balance"],
                pools
                  .filter(ofYear)
                  .map((row) => [seat(row.country), row.opening, row.recycled, row.amended, row.spent, row.balance]),
                csvButton(game, "pools"),
              )
        }
        ${
          !pooled
            ? nothing
            : ledger(
                "Recycling ledger",
                ["Battle", "Country", "Destroyed", "Recycled"],
                recycling
                  .filter(ofYear)
                  .map((row) => [
                    over(link(row.battle), roundName(view, row.round)),
                    over(seat(row.country), row.outcome),
                    row.destroyed,
                    row.recycled,
                  ]),
                csvButton(game, "recycling"),
              )
        }
        ${ledger(
          "Battles",
          ["Battle", "Sides", "Result"],
          battles
            .filter(ofYear)
            .map((row) => [
              over(link(row.id), roundName(view, row.round)),
              over(seat(row.attacker), `against ${seat(row.defender)}`),
              result(row),
            ]),
          csvButton(game, "battles"),
        )}
      </div>`;
  }
}
