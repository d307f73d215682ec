// Plays one round of a campaign, and its battle, with types made from the API's description.
// npm ci && npm run build && MUSTER_HOST_KEY=… npm start -- http://127.0.0.1:8080
import createClient from "openapi-fetch";
import type { components, paths } from "./target/muster.js";

type Schemas = components["schemas"];

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8080";

const seated = (token: string | undefined) =>
  createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

function ok<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`${error?.code}: ${error?.detail}`);
  return data;
}

const game = ok(
  await seated(process.env.MUSTER_HOST_KEY).POST("/v1/campaigns", { body: { scenario: "two-kingdoms" } }),
);
const [west, east] = [seated(game.tokens.west), seated(game.tokens.east)];
const war = { path: { id: game.id } };

const view = ok(await west.GET("/v1/campaigns/{id}", { params: war }));
const army = view.armies.find((one) => one.at === "westfield");
if (!army) throw new Error("Westmark has no army at Westfield.");

const orders: Schemas["Order"][] = [{ type: "march", army: army.id, route: ["ford", "eastfield"] }];
ok(await west.POST("/v1/campaigns/{id}/commands", { params: war, body: { type: "submit-orders", orders } }));
ok(await east.POST("/v1/campaigns/{id}/commands", { params: war, body: { type: "submit-orders", orders: [] } }));

for (const item of ok(await west.GET("/v1/campaigns/{id}/todo", { params: war })).items) {
  console.log(`To do: ${item.summary}`);
  if (item.type !== "battle" || !item.battle) continue;
  const params = { path: { id: item.battle } };
  const losses = { west: 3, east: 5 };
  ok(await west.POST("/v1/battles/{id}/commands", { params, body: { type: "report-result", winner: "west", losses } }));
  const entry = ok(await east.POST("/v1/battles/{id}/commands", { params, body: { type: "confirm-result" } }));
  for (const event of entry.events) {
    // An event's type narrows it to its own fields.
    if (event.type === "BattleEnded") console.log(`The winner: ${event.winner}`);
  }
}

const news = ok(await east.GET("/v1/campaigns/{id}/news", { params: { ...war, query: { after: 1 } } }));
console.log(`News: ${news.items[0]?.summary}`);
