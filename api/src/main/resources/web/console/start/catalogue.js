import { reference } from "../api.js";
import { inlined } from "../forms/schema.js";

/** @import { Schema } from "../forms/schema.js" */
/** @import { Games } from "../routes.js" */
/** @typedef {{id: string, name: string, summary: string, traits?: Record<string, string>, inCampaigns?: boolean, economy?: boolean}} System */
/** @typedef {{schema: Schema, systems: System[], campaignSystems: System[]}} Catalogue */

/** A set-up's schema, and the rule systems that it can name. @param {Games} games @returns {Promise<Catalogue>} */
export async function catalogueOf(games) {
  const [description, rules] = await Promise.all([reference("openapi.json"), reference("v1/rules")]);
  const { schemas } = /** @type {{components: {schemas: Record<string, Schema>}}} */ (description).components;
  const schema = inlined(schemas[games === "battles" ? "BattleSetup" : "CampaignSetup"], schemas);
  return { ...rules, schema: /** @type {Schema} */ (schema) };
}
