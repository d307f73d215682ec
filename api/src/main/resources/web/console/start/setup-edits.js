import { wayKey } from "../campaign/edits.js";

/** @import { CampaignSetup, CountrySetup, MapReading, PlaceSetup } from "muster-api" */
/** @typedef {"roads" | "seaLanes"} Ways */

/** A new country's first city is its capital until another is chosen. @param {CampaignSetup} setup */
export function chooseCapitals({ countries, places }) {
  for (const country of countries.filter((one) => !one.neutral && one.id?.startsWith("~"))) {
    const cities = places.filter((place) => place.owner === country.id);
    if (!cities.some((city) => city.id === country.capital)) country.capital = cities[0]?.id;
  }
}

/** @param {CampaignSetup} setup @param {CountrySetup} country */
export function removeCountry(setup, country) {
  setup.countries = setup.countries.filter((other) => other !== country);
  for (const place of setup.places.filter((one) => one.owner === country.id))
    Object.assign(place, { owner: undefined, port: undefined });
}

/** @param {CampaignSetup} setup @param {PlaceSetup} place */
export function removePlace(setup, place) {
  setup.places = setup.places.filter((other) => other !== place);
  setup.roads = setup.roads?.filter((ends) => !ends.includes(place.id));
  setup.seaLanes = setup.seaLanes?.filter((ends) => !ends.includes(place.id));
  for (const country of setup.countries.filter((one) => one.capital === place.id)) country.capital = undefined;
}

/** Says whether the two weren't joined already. A sea lane makes its cities ports. @param {CampaignSetup} setup @param {Ways} ways @param {string[]} ends */
export function join(setup, ways, ends) {
  if (setup[ways]?.some((other) => ends.every((end) => other.includes(end)))) return false;
  setup[ways] = [...(setup[ways] ?? []), ends];
  for (const place of setup.places)
    if (ways === "seaLanes" && place.owner && ends.includes(place.id)) place.port = true;
  return true;
}

/** Countries that the editor began with, and that nothing was done to, give way to the file's. @param {CampaignSetup} setup @param {MapReading} map */
export function mergeMap(setup, map) {
  const added = map.countries.filter(({ id }) => !setup.countries.some((country) => country.id === id));
  const unused = (/** @type {CountrySetup} */ { id, name, capital, ...rest }) =>
    added.length > 0 &&
    id.startsWith("~") &&
    /^(Red|Blue)$/.test(name ?? "") &&
    Object.values(rest).every((value) => value === undefined) &&
    !map.places.some((place) => place.owner === id);
  for (const country of setup.countries) country.capital = map.countries.find(({ id }) => id === country.id)?.capital;
  setup.countries = [
    ...setup.countries.filter((country) => !unused(country)),
    ...added.map(({ id, name, capital, neutral }) => ({ id, name, capital, neutral: neutral || undefined })),
  ];
  setup.places = map.places.map((place) => ({ ...place, port: place.port || undefined }));
  for (const ways of /** @type {const} */ (["roads", "seaLanes"])) {
    const known = new Set(setup[ways]?.map(wayKey));
    setup[ways] = [...(setup[ways] ?? []), ...map[ways].filter((ends) => !known.has(wayKey(ends)))];
  }
}
