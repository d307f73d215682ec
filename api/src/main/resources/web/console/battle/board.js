import { html, nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { d3 } from "../map/d3.js";
import { pressable, Viewport } from "../map/viewport.js";
import { ask } from "../systems/registry.js";
import { hexName, initials, listed, livery } from "../words.js";
import { centreOf, hexAt, hexesIn, outline, RADIUS } from "./hexes.js";
import { armSymbol } from "./table.js";

/** @import { Bounds } from "../map/viewport.js" */
/** @import { BoardView, Hex, HexMap, MapCounterView, ViewOfBattle } from "muster-api" */
/** @import { Names } from "../names.js" */
/**
 * A counter with its side, and what a player is doing on the board.
 * @typedef {MapCounterView & {side: string, planned?: boolean}} Counter
 * @typedef {{planned: Counter[], reach: Hex[], path: Hex[], chosen?: Hex, onHex: (hex: Hex) => void}} Hands
 */

/** @param {BoardView} board @returns {Counter[]} */
export const countersOn = (board) =>
  Object.entries(board.sides).flatMap(([side, army]) => [
    ...army.counters.map((counter) => ({ ...counter, side })),
    ...Object.entries(army.chosen ?? {}).map(([unit, hex]) => ({ unit, hex, side })),
  ]);

/** @param {Counter} counter @param {Names} names */
export const counterName = ({ unit, flag, side }, names) =>
  unit ? `${names.of(unit, side)}${flag ? " (hidden)" : ""}` : `Flag ${flag}`;

/** @param {Hex[]} hexes */
const shapes = (hexes) => hexes.map(outline).join("");

/** @param {Hex[]} hexes */
const dots = (hexes) => hexes.map((hex) => `M${centreOf(hex)}h.01`).join("");

/** @param {HexMap} map */
function grid(map) {
  const margin = (/** @type {number} */ count, /** @type {(n: number) => [number, number]} */ at) =>
    d3
      .range(1, count + 1)
      .map((n) => svg`<text class="margin" x=${at(n)[0]} y=${at(n)[1]}>${String(n).padStart(2, "0")}</text>`);
  const walls = map.impassable ?? [];
  return svg`<path class="hexes" d=${shapes(hexesIn({ col: 1, row: 1 }, { col: map.columns, row: map.rows }))}></path>
    <pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M3 0V6"></path></pattern>
<path class="impassable" d=${shapes(walls)}></path>
    <g aria-hidden="true">${margin(map.columns, (col) => [col * RADIUS * 1.5, 10])}
      ${margin(map.rows, (row) => [-2, centreOf({ col: 1, row })[1] + 4])}</g>`;
}

/** The hex map, with its counters, flags and fans. */
export class Board {
  #viewport = new Viewport(6);

  /** @param {ViewOfBattle} view @param {BoardView} board @param {Names} names @param {Hands} [hands] @param {Hex[]} marked */
  render(view, board, names, hands, marked = []) {
    const { map } = board;
    const [right, bottom] = centreOf({ col: map.columns + 1, row: map.rows + 1 });
    /** @type {Bounds} */
    const bounds = [
      [-14, -4],
      [right, bottom],
    ];
    const planned = hands?.planned ?? [];
    const counters = [
      ...countersOn(board).filter((one) => !planned.some((plan) => plan.unit === one.unit && plan.side === one.side)),
      ...planned,
    ];
    const own = counters.filter((counter) => counter.side === view.seat).map((counter) => centreOf(counter.hex));
    const zone = map.sides[view.seat]?.zone;
    const near = zone && (view.stage === "setup" || own.length === 0) ? [zone.from, zone.to].map(centreOf) : own;
    const wanted = hands?.reach.length && !hands.chosen ? hands.reach.map(centreOf) : near;
    /** @type {[number, number]} */
    const centre = [d3.mean(wanted, (point) => point[0]) ?? 0, d3.mean(wanted, (point) => point[1]) ?? 0];
    const onTap = (/** @type {MouseEvent} */ event) => {
      const hex = event.defaultPrevented ? undefined : hexAt(map, this.#viewport.at(event));
      if (hex) hands?.onHex(hex);
    };
    const field = { view, names };
    const colour = (/** @type {string} */ id) => livery(view.sides.findIndex((side) => side.id === id));
    const draw = () => svg`<g transform=${this.#viewport.transform.toString()}>
      ${guard([map.columns, map.rows], () => grid(map))}
      ${
        view.stage === "setup"
          ? Object.entries(map.sides).map(
              ([side, home]) => svg`<path class="zone ${colour(side)}"
        d=${shapes(hexesIn(home.zone.from, home.zone.to))}></path>`,
            )
          : nothing
      }
      ${ask(field, "onBoard", field)}
      ${counters.map((counter) =>
        counter.path && counter.flag
          ? svg`<path class="trail ${colour(counter.side)}"
        d="M${counter.path.map(centreOf).join("L")}"></path>`
          : nothing,
      )}
      <path class="marked-hexes" d=${shapes(marked)}></path>
      <path class="in-reach" d=${dots(hands?.reach ?? [])}></path>
      ${
        hands?.chosen
          ? svg`<path class="chosen-hex" d=${outline(hands.chosen)}></path><path class="march"
        d="M${[hands.chosen, ...hands.path].map(centreOf).join("L")}"></path>`
          : nothing
      }
      ${d3.groups(counters, (counter) => hexName(counter.hex)).map(([, stack]) => this.#stack(view, stack, names, hands))}
    </g>`;
    const closeUp =
      near.length > 0 && hands
        ? { centre, scale: 0.72, because: wanted === near ? undefined : String(centre) }
        : undefined;
    return html`<figure
      class="board">${this.#viewport.render({ label: "The hex map", bounds, closeUp, onTap }, draw)}
${map.impassable?.length ? html`<figcaption class="hint">No counter may enter a hatched hex.</figcaption>` : nothing}</figure>`;
  }

  /** @param {ViewOfBattle} view @param {Counter[]} stack @param {Names} names @param {Hands} [hands] */
  #stack(view, stack, names, hands) {
    const [top] = stack;
    const index = view.sides.findIndex((side) => side.id === top.side);
    const unit = view.sides[index].units.find((one) => one.id === top.unit);
    const mark = initials(view.sides.map((side) => side.name))[index];
    const label = `${names.seat(top.side)}: ${listed(stack.map((counter) => counterName(counter, names)))}, in hex ${hexName(top.hex)}`;
    // Only the keyboard reaches this. A finger is placed by where it falls, so the next hex is as easy to hit.
    const tap = (/** @type {Event} */ event) => {
      event.preventDefault();
      hands?.onHex(top.hex);
    };
    return svg`<g class="hex-counter ${livery(index)} ${top.planned ? "planned" : ""}"
      transform="translate(${centreOf(top.hex)})"
      role=${hands ? "button" : "img"} tabindex=${hands ? 0 : nothing} aria-label=${label} @click=${tap}
        @keydown=${pressable}>
      <title>${label}</title>
      ${stack.length > 1 ? svg`<rect x="-10" y="-16" width="26" height="26" rx="3"></rect>` : nothing}
      <rect x="-13" y="-13" width="26" height="26" rx="3"></rect>
      ${
        top.flag
          ? svg`<path class="pennant" d="M-6 2V-10L8-6.5-6-3"></path>`
          : svg`<g transform="translate(-8.5 -11) scale(.85)">${unit ? armSymbol(unit.arm) : nothing}</g>`
      }
      <text y="10.5">${mark}${unit && !top.flag ? unit.strength : ""}${stack.length > 1 ? "+" : ""}</text>
    </g>`;
  }
}
