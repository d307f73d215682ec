package muster.infra.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import muster.campaign.state.Engagement;
import muster.campaign.state.Ledger;
import muster.game.Seeds;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.wire.Json;

/**
 * A campaign's old battles, which its checkpoints share instead of each holding them all. A volume is read only when a
 * rule looks into it, so a state costs the same to save and to load however long the war has run.
 */
final class Volumes {
    private final Database database;
    private final Caches caches;

    /** By identity. A volume never changes: a correction makes a new one. */
    private final Cache<List<Engagement>, Name> names;

    private final Cache<Name, List<Engagement>> opened;

    private record Name(String game, String hash) {}

    Volumes(Database database, Caches caches) {
        this.database = database;
        this.caches = caches;
        names = caches.create(Caffeine.newBuilder().weakKeys().maximumSize(100_000), (volume, name) -> name.game());
        opened = caches.create(Caffeine.newBuilder().maximumSize(1_000).softValues(), (name, volume) -> name.game());
    }

    /** Stores those that are new, and gives all their hashes. */
    List<String> shelve(String game, List<List<Engagement>> volumes) {
        if (volumes.isEmpty()) {
            return List.of();
        }
        Set<String> shelved = Set.copyOf(database.list(
                "select hash from checkpoint_volumes where game = ? and release = ?",
                row -> row.getString(1),
                game,
                Checkpoints.RELEASE));
        List<String> all = new ArrayList<>();
        for (List<Engagement> volume : volumes) {
            String hash = volume instanceof Shelved lazy
                    ? lazy.name.hash()
                    : names.get(
                                    volume,
                                    fresh -> new Name(
                                            game,
                                            Seeds.sha256(text(fresh).getBytes(UTF_8))
                                                    .substring(0, 32)))
                            .hash();
            if (!shelved.contains(hash)) {
                database.later(
                        "insert into checkpoint_volumes values (?, ?, ?, ?) on conflict do nothing",
                        game,
                        Checkpoints.RELEASE,
                        hash,
                        text(volume));
            }
            all.add(hash);
        }
        return all;
    }

    private static String text(List<Engagement> volume) {
        return Json.text(GameRef.CAMPAIGNS.wire().write(volume));
    }

    List<Engagement> volume(String game, String hash) {
        return new Shelved(new Name(game, hash));
    }

    private final class Shelved extends AbstractList<Engagement> {
        private final Name name;

        Shelved(Name name) {
            this.name = name;
        }

        @Override
        public Engagement get(int index) {
            List<Engagement> battles = opened.getIfPresent(name);
            if (battles == null) {
                battles = database.one(
                                "select battles from checkpoint_volumes where game = ? and release = ? and hash = ?",
                                row -> List.of(GameRef.CAMPAIGNS
                                        .wire()
                                        .read(Json.parse(row.getString(1)), Engagement[].class)),
                                name.game(),
                                Checkpoints.RELEASE,
                                name.hash())
                        .orElseThrow(() -> {
                            // A backup holds no volumes, so a restore loses them even where it loses no entry.
                            caches.forget(name.game());
                            return new Outdated();
                        });
                opened.put(name, battles);
            }
            return battles.get(index);
        }

        @Override
        public int size() {
            return Ledger.VOLUME;
        }
    }
}
