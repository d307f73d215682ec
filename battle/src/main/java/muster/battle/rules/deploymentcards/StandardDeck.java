package muster.battle.rules.deploymentcards;

/**
 * The bundled deck. It names no corps, unit or hex, so it fits any roster and map. As a setting's default it is written
 * into each game, and a later release can't change a hand that has been dealt.
 */
final class StandardDeck {
    static final String JSON = """
            {"cards": [
              {"id": "a-forced-march", "title": "A forced march", "kind": "force", "points": -4,
               "effect": {"type": "add-units", "units": [
                 {"id": "march-brigade", "name": "March brigade", "arm": "infantry", "strength": 6,
                  "traits": {"full": 6, "reduced": 4}}]}},
              {"id": "the-depots-are-emptied", "title": "The depots are emptied", "kind": "force", "points": -2,
               "effect": {"type": "add-units", "units": [
                 {"id": "depot-battalions", "name": "Depot battalions", "arm": "infantry", "strength": 4,
                  "traits": {"full": 4, "reduced": 2}}]}},
              {"id": "grenadiers-combined", "title": "Grenadiers combined", "kind": "force", "points": -5,
               "effect": {"type": "add-units", "units": [
                 {"id": "combined-grenadiers", "name": "Combined grenadiers", "arm": "infantry", "strength": 7,
                  "traits": {"full": 7, "reduced": 5}}]}},
              {"id": "remounts-come-up", "title": "Remounts come up", "kind": "force", "points": -3,
               "effect": {"type": "add-units", "units": [
                 {"id": "provisional-horse", "name": "Provisional horse", "arm": "cavalry", "strength": 3,
                  "traits": {"full": 3, "reduced": 2}}]}},
              {"id": "the-park-is-opened", "title": "The park is opened", "kind": "force", "points": -3,
               "effect": {"type": "add-units", "units": [
                 {"id": "reserve-battery", "name": "Reserve battery", "arm": "artillery", "strength": 3,
                  "traits": {"full": 3, "reduced": 2}}]}},
              {"id": "a-garrison-is-left-behind", "title": "A garrison is left behind", "kind": "force", "points": 4,
               "effect": {"type": "remove-unit", "arm": "infantry"}},
              {"id": "escort-for-the-convoy", "title": "Escort for the convoy", "kind": "force", "points": 3,
               "effect": {"type": "remove-unit", "arm": "cavalry"}},
              {"id": "guns-bogged-down", "title": "Guns bogged down", "kind": "force", "points": 3,
               "effect": {"type": "remove-unit", "arm": "artillery"}},
              {"id": "a-bridge-to-guard", "title": "A bridge to guard", "kind": "force", "points": 3,
               "effect": {"type": "remove-unit"}},
              {"id": "stragglers", "title": "Stragglers", "kind": "strength", "points": 2,
               "effect": {"type": "reduce-unit", "arm": "infantry"}},
              {"id": "worn-out-shoes", "title": "Worn-out shoes", "kind": "strength", "points": 2,
               "effect": {"type": "reduce-unit", "arm": "infantry"}},
              {"id": "no-forage", "title": "No forage", "kind": "strength", "points": 1,
               "effect": {"type": "reduce-unit", "arm": "cavalry"}},
              {"id": "empty-caissons", "title": "Empty caissons", "kind": "strength", "points": 1,
               "effect": {"type": "reduce-unit", "arm": "artillery"}},
              {"id": "yesterdays-rearguard", "title": "Yesterday's rearguard", "kind": "strength", "points": 1,
               "effect": {"type": "reduce-unit"}},
              {"id": "fever-in-the-bivouacs", "title": "Fever in the bivouacs", "kind": "strength", "points": 3,
               "effect": {"type": "reduce-corps", "arm": "infantry", "count": 2}},
              {"id": "bread-wagons-astray", "title": "Bread wagons astray", "kind": "strength", "points": 4,
               "effect": {"type": "reduce-corps", "count": 3}},
              {"id": "a-late-start-from-camp", "title": "A late start from camp", "kind": "arrival", "points": 2,
               "effect": {"type": "arrive-late", "turn": 2, "wing": "centre", "order": 1}},
              {"id": "behind-the-baggage", "title": "Behind the baggage", "kind": "arrival", "points": 3,
               "effect": {"type": "arrive-late", "turn": 2, "wing": "centre", "order": 2}},
              {"id": "to-the-sound-of-the-guns", "title": "To the sound of the guns", "kind": "arrival", "points": 4,
               "effect": {"type": "arrive-late", "turn": 4, "wing": "left", "order": 1}},
              {"id": "quartered-on-the-left", "title": "Quartered on the left", "kind": "deployment", "points": 1,
               "effect": {"type": "set-up-in", "sector": "left"}},
              {"id": "quartered-on-the-right", "title": "Quartered on the right", "kind": "deployment", "points": 1,
               "effect": {"type": "set-up-in", "sector": "right"}},
              {"id": "astride-the-high-road", "title": "Astride the high road", "kind": "deployment", "points": 1,
               "effect": {"type": "set-up-in", "sector": "centre"}},
              {"id": "in-the-outpost-line", "title": "In the outpost line", "kind": "deployment", "points": 1,
               "effect": {"type": "set-up-in", "sector": "front"}},
              {"id": "held-in-the-rear", "title": "Held in the rear", "kind": "deployment", "points": 2,
               "effect": {"type": "set-up-in", "sector": "rear"}},
              {"id": "a-day-of-rest", "title": "A day of rest", "kind": "status", "points": -2,
               "effect": {"type": "corps-in-form", "form": "good"}},
              {"id": "pay-and-brandy", "title": "Pay and brandy", "kind": "status", "points": -2,
               "effect": {"type": "corps-in-form", "form": "good"}},
              {"id": "a-panic-in-the-night", "title": "A panic in the night", "kind": "status", "points": 4,
               "effect": {"type": "corps-in-form", "form": "poor"}},
              {"id": "a-baton-to-be-won", "title": "A baton to be won", "kind": "status", "points": -3,
               "effect": {"type": "commander-in-form", "form": "good"}},
              {"id": "he-knows-the-country", "title": "He knows the country", "kind": "status", "points": -3,
               "effect": {"type": "commander-in-form", "form": "good"}},
              {"id": "an-old-wound", "title": "An old wound", "kind": "status", "points": 3,
               "effect": {"type": "commander-in-form", "form": "poor"}},
              {"id": "a-quarrel-at-headquarters", "title": "A quarrel at headquarters", "kind": "status", "points": 3,
               "effect": {"type": "commander-in-form", "form": "poor"}},
              {"id": "morning-fog", "title": "Morning fog", "kind": "game", "points": 1,
               "effect": {"type": "delay-start", "turns": 1}},
              {"id": "rain-all-night", "title": "Rain all night", "kind": "game", "points": 2,
               "effect": {"type": "delay-start", "turns": 2}},
              {"id": "a-long-summer-evening", "title": "A long summer evening", "kind": "game", "points": -2,
               "effect": {"type": "shift-last-turn", "turns": 2}},
              {"id": "an-early-dusk", "title": "An early dusk", "kind": "game", "points": 1,
               "effect": {"type": "shift-last-turn", "turns": -1}},
              {"id": "fighting-by-moonlight", "title": "Fighting by moonlight", "kind": "game", "points": -1,
               "effect": {"type": "shift-last-turn", "turns": 1}}
            ]}""";

    private StandardDeck() {}
}
