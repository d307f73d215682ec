package muster.infra.club;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Map;
import java.util.Optional;
import muster.campaign.state.Campaign;
import muster.infra.axon.EntryOutlines;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.store.History;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** What each listed campaign adds to the club's page. It is kept until somebody takes that campaign's lock. */
final class Tallies {
    /** @param version of the campaign's row, which changes with its logs and with its tenures */
    record Tally(long version, CampaignResults results, Map<String, Counts> members) {}

    private final Store store;
    private final Database database;
    private final Cache<String, Tally> kept;

    Tallies(Store store, Database database) {
        this.store = store;
        this.database = database;
        kept = store.caches()
                .create(
                        Caffeine.newBuilder()
                                .maximumWeight(50_000)
                                .weigher((String id, Tally tally) ->
                                        10 + tally.results().battles().size()),
                        (id, tally) -> id);
    }

    /** Empty if its log is broken, since nobody can open it then. */
    Optional<Tally> of(GameRef<Campaign> campaign, long version) {
        Tally known = kept.getIfPresent(campaign.id());
        return isAt(known, version) ? Optional.ofNullable(known) : count(campaign, version);
    }

    private static boolean isAt(@Nullable Tally tally, long version) {
        return tally != null && tally.version() == version;
    }

    /** One at a time, so that strangers take one core at most, and many who ask at once share the work. */
    private synchronized Optional<Tally> count(GameRef<Campaign> campaign, long version) {
        Tally before = kept.getIfPresent(campaign.id());
        if (isAt(before, version)) {
            return Optional.ofNullable(before);
        }
        History.Unbroken<Campaign> stored = store.history().unbroken(campaign);
        if (stored.broken() || stored.game().head() == 0) {
            return Optional.empty();
        }
        CampaignResults results = CampaignResults.of(
                new EntryOutlines(database),
                campaign,
                stored.game(),
                store.history().lineage(campaign),
                before == null ? null : before.results());
        Tally tally = new Tally(version, results, Counts.of(results, Tenures.of(database, campaign.id())));
        kept.put(campaign.id(), tally);
        return Optional.of(tally);
    }
}
