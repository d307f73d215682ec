package muster.infra.rows;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.game.Game;
import muster.game.Sight;
import muster.game.desk.Secrets;
import muster.infra.logs.Period;
import muster.infra.questions.Asker;
import muster.infra.store.Caches;
import org.jspecify.annotations.Nullable;

/** Remembers a seat's rows of the years before the present one, so that asking for all years again replays only one. */
public final class EarlierYears {
    /** For an archive, which is asked once. */
    public static final EarlierYears FORGOTTEN = new EarlierYears();

    private static final int MOST_ROWS = 100_000;

    /**
     * All that those rows depend on.
     *
     * @param hash that of the present year's first entry, which stands for every entry before it
     */
    private record Key(
            String campaign, Class<?> type, Sight sight, String hash, Secrets opened, List<Engagement> corrected) {}

    private final @Nullable Cache<Key, List<?>> cache;

    private EarlierYears() {
        cache = null;
    }

    public EarlierYears(Caches caches) {
        cache = caches.create(
                Caffeine.newBuilder()
                        .maximumWeight(MOST_ROWS)
                        .<Key, List<?>>weigher((key, rows) -> 100 + rows.size())
                        .softValues(),
                (key, rows) -> key.campaign());
    }

    /** @param source gives the rows of some entries, which start with a year's first */
    <R> void read(Asker<Campaign> asker, Class<R> type, BiConsumer<Period, Consumer<R>> source, Consumer<R> reader) {
        Game<Campaign> head = asker.game();
        int first = asker.periods().get(head.play().year(), null).first();
        if (cache == null || first == 1) {
            source.accept(new Period(1, head.head()), reader);
            return;
        }
        Key key = new Key(
                asker.ref().id(),
                type,
                asker.sight(),
                requireNonNull(asker.logs().at(asker.ref(), first).hash()),
                head.desk().secrets(),
                head.play().corrections().battles().stream()
                        .map(head.play().battles()::get)
                        .toList());
        List<?> known = cache.getIfPresent(key);
        if (known == null) {
            List<R> rows = new ArrayList<>();
            source.accept(new Period(1, first - 1), row -> {
                reader.accept(row);
                if (rows.size() < MOST_ROWS) {
                    rows.add(row);
                }
            });
            if (rows.size() < MOST_ROWS) {
                cache.put(key, rows);
            }
        } else {
            known.forEach(row -> reader.accept(type.cast(row)));
        }
        source.accept(new Period(first, head.head()), reader);
    }
}
