import { worldLand } from "./coast.js";
import { d3 } from "./d3.js";

/** @import { Bounds, Point } from "./viewport.js" */
/** @typedef {{id: string, lat?: number, lon?: number, x?: number, y?: number}} Site */
/** @typedef {{places: Site[], roads?: string[][], seaLanes?: string[][]}} Chart */

/** Map units to one of a diagram's. */
export const GRID = 50;

/** @param {Site} place */
export const onEarth = (place) => place.lat !== undefined && place.lon !== undefined;

/** @param {number} meridian */
const mercator = (meridian) => d3.geoMercator().rotate([-meridian, 0]).scale(1000).translate([0, 0]);

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);

/** Where a campaign's places lie, and what lies under them. It changes only when the map does. */
export class Ground {
  /** @type {Map<string, Point>} */
  points = new Map();

  /** @type {{coast: string, shape: Path2D} | undefined} */
  #land;
  /** @type {Map<string, Point>} */
  #bends = new Map();

  /**
   * @param {Chart} chart
   * @param {{earth: boolean, land?: Ground}} [editing] An editor's map keeps still as places are added.
   */
  constructor(chart, editing) {
    const located = chart.places.filter(onEarth);
    this.earth = editing?.earth ?? located.length > 0;
    const coordinates = located.map((place) => [place.lon ?? 0, place.lat ?? 0]);
    const meridian = editing || !this.earth ? 0 : d3.geoCentroid({ type: "MultiPoint", coordinates })[0] || 0;
    this.projection = mercator(meridian);
    this.#locate(chart);
    if (!this.earth && !editing) this.#stretch(innerWidth / (0.55 * innerHeight));
    const points = [...this.points.values()];
    const neighbours = d3.Delaunay.from(points);
    const around = points.map((_, index) =>
      [...neighbours.neighbors(index)].filter((other) => other >= 0).map((other) => points[other]),
    );
    const gaps = points.map((point, index) => d3.min(around[index], (other) => distance(point, other)) || undefined);
    /** The usual distance from a place to the next. */
    this.spacing = d3.median(gaps) ?? GRID;
    const [[left = 0, right = 0], [top = 0, bottom = 0]] = [0, 1].map((axis) =>
      d3.extent(points, (point) => point[axis]),
    );
    const rim = this.spacing / 3;
    /** @type {Bounds} */
    this.bounds = [
      [left - rim, top - rim],
      [right + rim, bottom + rim],
    ];

    const reach = 2 * Math.max(right - left, bottom - top, 100);
    if (editing) this.#land = editing.land ? editing.land.#land : undefined;
    else
      this.projection.clipExtent([
        [left - reach, top - reach],
        [right + reach, bottom + reach],
      ]);
  }

  /** Places with no coordinates settle among the others, pulled by their roads and lanes. @param {Chart} chart */
  #locate({ places, roads = [], seaLanes = [] }) {
    const nodes = places.map((place) => {
      const latitude = Math.max(-85, Math.min(85, place.lat ?? 0));
      const drawn =
        !this.earth && place.x !== undefined && place.y !== undefined ? [place.x * GRID, place.y * GRID] : undefined;
      const [fx, fy] = (this.earth && onEarth(place) ? this.projection([place.lon ?? 0, latitude]) : drawn) ?? [];
      return { id: place.id, fx, fy, x: fx, y: fy };
    });
    const fixed = nodes.filter((node) => node.fx !== undefined);
    if (fixed.length < nodes.length) {
      const ids = new Set(places.map((place) => place.id));
      const links = [...roads, ...seaLanes]
        .filter((ends) => ends.every((end) => ids.has(end)))
        .map(([source, target]) => ({ source, target }));
      const [x = 0, y = 0] = [d3.mean(fixed, (node) => node.fx), d3.mean(fixed, (node) => node.fy)];
      const step = this.earth ? GRID / 2 : 2 * GRID;
      d3.forceSimulation(nodes)
        .force(
          "ways",
          d3
            .forceLink(links)
            .id((/** @type {any} */ node) => node.id)
            .distance(step),
        )
        .force("apart", d3.forceManyBody().strength(-step * step * 0.08))
        .force("x", d3.forceX(x).strength(0.04))
        .force("y", d3.forceY(y).strength(0.06))
        .stop()
        .tick(300);
    }
    for (const node of nodes) this.points.set(node.id, [node.x ?? 0, node.y ?? 0]);
  }

  /** A diagram has no scale to keep, so a wide one is drawn taller to fill a phone's frame. @param {number} frame Its width over its height. */
  #stretch(frame) {
    const [width, height] = [0, 1].map((axis) => {
      const [low = 0, high = 0] = d3.extent(this.points.values(), (point) => point[axis]);
      return high - low;
    });
    const by = Math.max(1, Math.min(2, width / frame / (height || 1)));
    for (const [id, [x, y]] of this.points) this.points.set(id, [x, y * by]);
  }

  /** The land's outline, once the coastlines have arrived. */
  get coast() {
    const land = this.earth && !this.#land ? worldLand() : undefined;
    if (land) {
      const coast = d3.geoPath(this.projection).digits(2)(land) ?? "";
      this.#land = { coast, shape: new Path2D(coast) };
      this.#bends.clear();
    }
    return this.earth ? this.#land?.coast : undefined;
  }

  /**
   * The point that a sea lane curves toward, chosen to keep it off the land.
   * @param {string} from
   * @param {string} to
   * @returns {Point}
   */
  bend(from, to) {
    const ends = [from, to].sort();
    const key = JSON.stringify(ends);
    const [a, b] = ends.map((id) => this.points.get(id) ?? [0, 0]);
    const known = this.#bends.get(key);
    if (known) return known;
    /** @type {Point[]} */
    const options = [0.15, -0.15, 0.3, -0.3, 0.5, -0.5, 0.75, -0.75].map((by) => [
      (a[0] + b[0]) / 2 + by * (b[1] - a[1]),
      (a[1] + b[1]) / 2 - by * (b[0] - a[0]),
    ]);
    const shape = this.earth ? this.#land?.shape : undefined;
    const aground = (/** @type {Point} */ via) =>
      d3.sum(d3.range(0.05, 1, 0.06), (t) => {
        const [x, y] = [0, 1].map((axis) => (1 - t) ** 2 * a[axis] + 2 * t * (1 - t) * via[axis] + t ** 2 * b[axis]);
        return Number(shape && PLUMB?.isPointInPath(shape, x, y));
      });
    const best = d3.least(options, (via) => aground(via) + options.indexOf(via) / 3) ?? options[0];
    this.#bends.set(key, best);
    return best;
  }
}

const PLUMB = document.createElement("canvas").getContext("2d");
