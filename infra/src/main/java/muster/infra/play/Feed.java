package muster.infra.play;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.game.Seat;
import muster.infra.Services;
import muster.infra.seats.Pass;
import muster.infra.seats.Visit;
import muster.infra.store.GameRef;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;

/** One reader's place in a game's log. It is asked for more only when its reader has room, so a slow one holds nobody up. */
public final class Feed {
    private static final int PAGE = 50;

    /** An entry, with its number; or, with none, word of a change in one of the seat's battles. */
    public record Item(@Nullable Integer n, JsonNode data) {}

    private final Services services;
    private final Pass pass;
    private final GameRef<?> game;

    private Map<String, Integer> battleHeads = Map.of();
    private int after;

    /** Refuses at once what it would refuse later, while that can still be said with a status. */
    public Feed(Services services, Pass pass, GameRef<?> game, int after, @Nullable Seat as) {
        Visit<?> visit = Visit.of(services.store, pass, game);
        this.services = services;
        this.pass = pass.as(services.store, game, as);
        this.game = game;

        this.after = visit.requireEntry(after, 0);
    }

    /** What has happened since the last call. It refuses once the token has died. */
    public List<Item> next() {
        List<Item> items = new ArrayList<>();
        for (JsonNode entry : services.reads
                .log(pass, game, after, PAGE, null, LogFilter.NONE)
                .get("entries")) {
            after = entry.get("n").intValue();
            items.add(new Item(after, entry));
        }
        if (items.size() < PAGE && game.clerk() == GameRef.CAMPAIGNS) {
            battles(items);
        }
        // After the read, so that nothing stored once the token had died is ever sent.
        services.tokens.requireLive(pass);
        return items;
    }

    private void battles(List<Item> items) {
        Map<String, Integer> running = new HashMap<>();

        for (Rows.BattleRow battle : services.rows.following(pass, game.campaign(), battleHeads.keySet())) {
            if (!Objects.equals(battleHeads.get(battle.id()), battle.head())) {
                items.add(new Item(
                        null,
                        Json.object()
                                .put("battle", battle.id())
                                .put("head", battle.head())
                                .put("stage", battle.stage())));
            }
            if (!battle.settled() && !battle.annulled()) {
                running.put(battle.id(), battle.head());
            }
        }
        battleHeads = running;
    }
}
