import { html, nothing, svg } from "lit-html";
import { livery } from "../words.js";

/** @import { Point } from "./viewport.js" */

const SWORDS = "M-6-6 6 6M6-6-6 6M-6 2.5-2.5 6M6 2.5 2.5 6";

/**
 * A city is a disc with its owner's initial, a capital a square, and a sacked city is hollow and struck through.
 * @param {{mark?: string, capital?: boolean, sacked?: boolean, port?: boolean}} city
 */
export const citySymbol = ({ mark, capital, sacked, port }) =>
  svg`<g class="city ${sacked ? "sacked" : ""}">
    ${port ? svg`<circle class="harbour" r=${capital ? 14 : 12}></circle>` : nothing}
    ${
      capital
        ? svg`<rect class="wall" x="-9" y="-9" width="18" height="18" rx="2"></rect>`
        : svg`<circle class="wall"
      r="9"></circle>`
    }
    ${sacked ? svg`<path class="ruin" d="M-11 11 11-11"></path>` : nothing}
    <text y="3.8">${mark}</text>
  </g>`;

export const waypointSymbol = svg`<circle class="waypoint" r="4"></circle>`;

/** @param {string} text */
export const counterWidth = (text) => 9 + 5.6 * text.length;

/**
 * An army is a block, and a fleet a hull. A second outline means several.
 * @param {"army" | "fleet"} kind
 * @param {string} text
 */
export function counterSymbol(kind, text, several = false) {
  const half = counterWidth(text) / 2;
  const outline =
    kind === "army"
      ? `M${-half}-7.5H${half}V7.500H${-half}Z`
      : `M${-half - 3}-4.500H-3L1-11V-4.500H${half + 3}L${half - 2} 8H${2 - half}Z`;
  return svg`<g class="counter">
    ${several ? svg`<path d=${outline} transform="translate(2.5 -2.5)"></path>` : nothing}
    <path d=${outline}></path><text y=${kind === "army" ? 3.8 : 5.5}>${text}</text>
  </g>`;
}

/** @param {boolean} settled */
export const battleSymbol = (settled) =>
  svg`<g class="clash ${settled ? "settled" : ""}"><circle r="10"></circle><path d=${SWORDS}></path></g>`;

/** @param {Point} from @param {Point} to @param {number} by @returns {Point} */
function toward(from, to, by) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]) || 1;
  const share = Math.min(0.4, by / length);
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

/**
 * An order's arrow, along its places, or for a voyage curving toward its middle point.
 * @param {Point[]} points
 * @param {{colour: number, voyage: boolean, unsent: boolean}} style
 */
export function arrow(points, { colour, voyage, unsent }) {
  const [last, before] = [points[points.length - 1], points[points.length - 2]];
  const tip = toward(last, before, 11);
  const line = [toward(points[0], points[1], 8), ...points.slice(1, -1), toward(last, before, 18)];
  const path = `M${line[0]}${voyage ? "Q" : "L"}${line.slice(1).join(" ")}`;
  const angle = (Math.atan2(last[1] - before[1], last[0] - before[0]) * 180) / Math.PI;
  return svg`<g class="arrow ${livery(colour)} ${unsent ? "unsent" : ""}">
    <path class="casing" d=${path}></path><path class="shaft" d=${path}></path>
    <path class="head" d="M0 0-12 6.500V-6.500Z" transform="translate(${tip}) rotate(${angle})"></path>
  </g>`;
}

/** @param {unknown} symbol @param {string} text */
export const keyItem = (symbol, text, colour = -1) =>
  html`<li><svg class=${livery(colour)} viewBox="-16 -15 32 30" aria-hidden="true">${symbol}</svg>${text}</li>`;

/** A rule system's note at a place. @param {string} text */
export function markSymbol(text) {
  const half = counterWidth(text) / 2 + 1;
  return svg`<g class="mark"><rect x=${-half} y="-7.5" width=${2 * half} height="15" rx="7.5"></rect><text y="3.6">${text}</text></g>`;
}
