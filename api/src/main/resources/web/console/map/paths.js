/**
 * The shortest path to each place within so many steps, by the place's name. No path holds its start.
 * @template Place
 * @param {Place} from
 * @param {number} steps
 * @param {(place: Place) => Place[]} next
 * @param {(place: Place) => string} nameOf
 */
export function shortestPaths(from, steps, next, nameOf = String) {
  const paths = new Map([[nameOf(from), /** @type {Place[]} */ ([])]]);
  for (const path of paths.values())
    for (const place of path.length < steps ? next(path.at(-1) ?? from) : [])
      if (!paths.has(nameOf(place))) paths.set(nameOf(place), [...path, place]);
  paths.delete(nameOf(from));
  return paths;
}
