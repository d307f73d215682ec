package muster.infra.reads;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.stream.Collectors;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.store.Caches;
import muster.wire.Json;

/** The last entry of each of a campaign's battles. A campaign's streams share one copy, however many battles it has. */
public final class BattleHeads {
    private static final int MOST_BATTLES = 50_000;

    /** One statement, so that the heads are those of that version. */
    private static final String UNLESS_KNOWN = """
            select version, case when version is distinct from ?::bigint then
              (select coalesce(json_object_agg(id, head), '{}') from battles where campaign = games.id) end
            from games where id = ?""";

    /** As they stood at one version of the game's lock. */
    private record Snapshot(long version, Map<String, Integer> heads) {}

    private final Database database;
    private final Cache<String, Snapshot> latest;

    public BattleHeads(Database database, Caches caches) {
        this.database = database;
        latest = caches.create(
                Caffeine.newBuilder()
                        .maximumWeight(MOST_BATTLES)
                        .weigher(
                                (String root, Snapshot held) -> 1 + held.heads().size()),
                (root, held) -> root);
    }

    /** By the battles' ids. */
    Map<String, Integer> of(GameRef<?> campaign) {
        Snapshot known = latest.getIfPresent(campaign.id());
        Snapshot now = database.one(
                        UNLESS_KNOWN,
                        row -> row.getString(2) == null
                                ? requireNonNull(known)
                                : new Snapshot(row.getLong(1), parse(row.getString(2))),
                        known == null ? null : known.version(),
                        campaign.id())
                .orElseThrow(() -> GameRef.notFound(campaign.kind()));
        latest.put(campaign.id(), now);
        return now.heads();
    }

    private static Map<String, Integer> parse(String json) {
        return Json.parse(json)
                .propertyStream()
                .collect(Collectors.toUnmodifiableMap(
                        Map.Entry::getKey, head -> head.getValue().asInt()));
    }
}
