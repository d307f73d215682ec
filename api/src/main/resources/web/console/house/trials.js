import { call, Problem } from "../api.js";
import { withIds } from "../forms/ids.js";
import { SYSTEM } from "./book.js";

/** @import { CampaignSetup, Fault, Trial } from "muster-api" */
/** @import { GamePath } from "../routes.js" */
/**
 * Faults' pointers are from the book's root. With `sample`, the umpire's own map wasn't ready and another stood in.
 * @typedef {{trial?: Trial, faults: Fault[], sample?: boolean, countries: {id: string, name?: string}[]}} Outcome
 * @typedef {(setup: CampaignSetup, check: boolean) => Promise<Outcome>} Trying
 */

const SAMPLE = "two-kingdoms";
const ROOT = `/systems/${SYSTEM}`;

/** A refusal that has no faults to point at is thrown. @param {"v1/trials" | `${GamePath}/trial`} path @param {string} token @param {unknown} body @param {boolean} check */
async function post(path, token, body, check) {
  try {
    return { trial: await call(path, token, { body, query: { check: check || undefined } }), faults: [] };
  } catch (failure) {
    if (failure instanceof Problem && failure.faults.length > 0) return { faults: failure.faults };
    throw failure;
  }
}

/** For a campaign that is being played. @param {GamePath} path @param {string} token @returns {Trying} */
export const onCampaign = (path, token) => async (setup, check) => ({
  ...(await post(`${path}/trial`, token, withIds(setup).systems?.[SYSTEM] ?? {}, check)),
  countries: setup.countries,
});

/** For a set-up. The server checks no rules until the map is sound, and an umpire may write them first. @param {string} token @returns {Trying} */
export const onSetup = (token) => async (draft, check) => {
  const attempt = async (/** @type {CampaignSetup} */ setup) => {
    const { trial, faults } = await post("v1/trials", token, setup, check);
    const own = faults.filter(({ pointer }) => pointer.startsWith(ROOT));
    return {
      trial,
      faults: own.map((fault) => ({ ...fault, pointer: fault.pointer.slice(ROOT.length) })),
      countries: setup.countries,
      hindrance: own.length === 0 && faults[0]?.detail,
    };
  };
  const setup = withIds(draft);
  const own = setup.places.length > 0 ? await attempt(setup) : undefined;
  if (own && !own.hindrance) return own;
  const scenario = /** @type {CampaignSetup} */ (await call(`v1/scenarios/${SAMPLE}`));
  const sample = await attempt({ ...scenario, systems: setup.systems });
  if (sample.hindrance) throw new Error(`The rest of the set-up comes first. ${own?.hindrance || sample.hindrance}`);
  return { ...sample, sample: true };
};
