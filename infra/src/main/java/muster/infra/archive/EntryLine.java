package muster.infra.archive;

import com.fasterxml.jackson.databind.JsonNode;
import muster.campaign.state.battles.BattleKey;
import muster.infra.games.GameRef;
import muster.wire.StoredEntry;

/** One entry's line of an archive. {@code game} is {@code campaign}, {@code battle}, or the key of a campaign's battle. */
record EntryLine(long number, String game, GameRef<?> ref, StoredEntry entry, JsonNode position) {
    static String title(String game) {
        return BattleKey.parse(game).isPresent() ? "battle " + game : "the " + game;
    }
}
