import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { redraw } from "../screen.js";
import { d3 } from "./d3.js";

/** @typedef {[number, number]} Point */
/** @typedef {[Point, Point]} Bounds */
/** @typedef {{centre: Point, scale: number, because?: string}} CloseUp The view moves there when `because` changes. */
/** @typedef {{centre: Point, scale: number}} Framing The part of a map that is in view. */

/** @type {Record<string, Point>} */
const PANS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** A window on a map or a board, with zoom and pan by finger, wheel, buttons and keys. */
export class Viewport {
  width = 0;
  height = 0;
  transform = d3.zoomIdentity;
  /** Another of the same size, which follows this one when it is moved. @type {Viewport | undefined} */
  twin;
  /** @type {Bounds} */
  #bounds = [
    [0, 0],
    [1, 1],
  ];
  /** @type {CloseUp | undefined} */
  #closeUp;
  #snug = false;
  #moved = false;
  /** It waits until the frame has a size. @type {Framing | undefined} */
  #wanted;
  /** @type {string | undefined} */
  #because;
  /** @type {SVGSVGElement | undefined} */
  #svg;
  #zoom = /** @type {import("d3").ZoomBehavior<SVGSVGElement, unknown>} */ (d3.zoom())
    .clickDistance(8)
    .extent(() => [
      [0, 0],
      [this.width, this.height],
    ])
    .on("zoom", (event) => {
      this.transform = event.transform;
      this.#moved ||= Boolean(event.sourceEvent);
      const { twin, transform } = this;
      if (twin && this.#moved && twin.transform !== transform)
        twin.#steer((svg) => twin.#zoom.transform(svg, transform));
      redraw();
    })
    .on("end", (event) => event.sourceEvent && this.hold());
  #sizes = new ResizeObserver(([{ contentRect, target }]) => {
    if (contentRect.width === 0) return;
    if (this.#snug) requestAnimationFrame(() => this.#trim(/** @type {HTMLElement} */ (target)));
    this.width = contentRect.width;
    this.height = contentRect.height;
    this.#settle();
    redraw();
  });

  /** @param {number} margin Pixels kept clear round the whole. @param {(framing: Framing) => void} [onHold] Told where the user has left it. */
  constructor(margin, onHold) {
    this.margin = margin;
    this.onHold = onHold;
  }

  /** Makes the present view the user's own, for an owner that keeps it. */
  hold() {
    if (!this.onHold) return;
    this.#moved = true;
    this.onHold({ centre: this.transform.invert([this.width / 2, this.height / 2]), scale: this.transform.k });
    redraw();
  }

  /** Returns to a view that was kept, or else shows the whole. @param {Framing} [framing] */
  frame(framing) {
    this.#wanted = framing;
    this.#moved = framing !== undefined;
    setTimeout(() => this.#settle());
  }

  #settle() {
    const wanted = this.#wanted;
    if (wanted || !this.#moved) this.fit(this.#closeUp);
    if (!wanted || !this.#svg || this.width === 0) return;
    this.#wanted = undefined;
    const [least, most] = this.#zoom.scaleExtent();
    this.#zoom.scaleExtent([Math.min(least, wanted.scale / 8), Math.max(most, wanted.scale)]);
    this.#zoom.transform(d3.select(this.#svg), this.#transformOf(wanted));
  }

  /** @param {Framing} framing */
  #transformOf({ centre: [x, y], scale }) {
    return d3.zoomIdentity
      .translate(this.width / 2, this.height / 2)
      .scale(scale)
      .translate(-x, -y);
  }

  /** A frame is no taller than its map needs. @param {HTMLElement} frame */
  #trim(frame) {
    const [[left, top], [right, bottom]] = this.#bounds;
    const scale = Math.max((this.width - 2 * this.margin) / (right - left), this.#closeUp?.scale ?? 0);
    frame.style.setProperty("--needed", `${Math.ceil((bottom - top) * scale + 2 * this.margin)}px`);
  }

  /** @param {Element} [element] */
  #attach = (element) => {
    this.#sizes.disconnect();
    this.#svg = /** @type {SVGSVGElement | undefined} */ (element);
    if (!this.#svg) return;
    d3.select(this.#svg).property("__zoom", this.transform).call(this.#zoom).on("dblclick.zoom", null);
    this.#sizes.observe(/** @type {Element} */ (this.#svg.parentElement));
  };

  /**
   * Shows the whole, or a close-up where the whole would be too small to use.
   * @param {CloseUp} [closeUp]
   */
  fit(closeUp) {
    const [[left, top], [right, bottom]] = this.#bounds;
    const whole = Math.min(
      (this.width - 2 * this.margin) / (right - left),
      (this.height - 2 * this.margin) / (bottom - top),
    );
    if (!this.#svg || !(whole > 0)) return;
    const scale = Math.max(whole, closeUp?.scale ?? 0);
    const middle = (/** @type {number} */ axis, /** @type {number} */ low, /** @type {number} */ high) => {
      const half = ((axis === 0 ? this.width : this.height) / 2 - this.margin) / scale;
      return closeUp && 2 * half < high - low
        ? Math.max(low + half, Math.min(high - half, closeUp.centre[axis]))
        : (low + high) / 2;
    };
    const view = this.#transformOf({ centre: [middle(0, left, right), middle(1, top, bottom)], scale });
    this.#zoom.scaleExtent([whole / 8, Math.max(whole * 200, scale)]).transform(d3.select(this.#svg), view);
  }

  /** A close-up that holds a box, at whatever size the frame has when it is used. @param {Bounds} box @param {number} closest @returns {CloseUp} */
  on([[left, top], [right, bottom]], closest) {
    const fitting = () => Math.min(closest, this.width / (right - left), this.height / (bottom - top));
    return {
      centre: [(left + right) / 2, (top + bottom) / 2],
      get scale() {
        return fitting();
      },
    };
  }

  /** Brings a point into view, if it is out of it. @param {CloseUp} closeUp */
  #show({ centre }) {
    const [x, y] = this.transform.apply(centre);
    if (this.#svg && (x < 0 || x > this.width || y < 0 || y > this.height))
      this.#zoom.translateTo(d3.select(this.#svg), ...centre);
  }

  /**
   * Where a tap fell, in the map's own units.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  at(event) {
    return this.transform.invert(d3.pointer(event, this.#svg));
  }

  /** @param {(svg: import("d3").Selection<SVGSVGElement, unknown, null, undefined>) => void} move */
  #steer(move) {
    this.#moved = true;
    if (this.#svg) move(d3.select(this.#svg));
    this.hold();
  }

  /** @param {KeyboardEvent} event */
  #pan = (event) => {
    const [x, y] = PANS[event.key] ?? [];
    if (x === undefined) return;
    event.preventDefault();
    this.#steer((svg) => this.#zoom.translateBy(svg, (60 * x) / this.transform.k, (60 * y) / this.transform.k));
  };

  /**
   * @param {{label: string, bounds: Bounds, closeUp?: CloseUp, snug?: boolean, onTap?: (event: MouseEvent) => void}} frame
   * @param {() => unknown} draw
   */
  render({ label, bounds, closeUp, snug = false, onTap }, draw) {
    if (closeUp?.because && closeUp.because !== this.#because) queueMicrotask(() => this.#show(closeUp));
    this.#because = closeUp?.because ?? this.#because;
    this.#snug = snug;
    this.#bounds = bounds;
    this.#closeUp = closeUp;
    const zoom = (/** @type {number} */ by) => () => this.#steer((svg) => this.#zoom.scaleBy(svg, by));
    return html`<div class="viewport">
      <svg viewBox="0 0 ${this.width || 1} ${this.height || 1}" role="group" tabindex="0"
        aria-label="${label}. The arrow keys move it." @keydown=${this.#pan} @click=${onTap}
        ${ref(this.#attach)}>${this.width > 0 ? draw() : nothing}</svg></div>
<div class="zoom">
        <button type="button" aria-label="Zoom in" @click=${zoom(1.6)}>+</button>
        <button type="button" aria-label="Zoom out" @click=${zoom(1 / 1.6)}>−</button>
        <button type="button" aria-label="Show it all" @click=${() => this.#steer(() => this.fit())}>▣</button></div>`;
  }
}

/** Makes a shape answer Enter and Space as a button does. @param {KeyboardEvent} event */
export function pressable(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  event.currentTarget?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}
