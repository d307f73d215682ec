package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import muster.game.Seeds;
import muster.infra.TempFile;
import muster.infra.commands.GameCreator;
import muster.infra.db.Database;
import muster.infra.db.DatabaseUrl;
import muster.infra.games.GameRef;
import muster.infra.notices.NoticeSettings;
import muster.infra.services.Services;
import muster.wire.Clerk;

/** One server's services with no HTTP, on a real PostgreSQL, with a clock that the test moves. Nothing runs by itself. */
public class LocalServer implements AutoCloseable {
    /** The base of the links in its notices. Nothing calls it. */
    public static final String PUBLIC_URL = "https://muster.example.org";

    public final HandClock clock;
    public final Services services;
    private final AtomicLong seeds = new AtomicLong(new SplittableRandom().nextLong());

    /** Its webhooks may call the test's own receiver, on loopback. */
    public LocalServer(DatabaseUrl database, HandClock clock) {
        this(database, clock, new NoticeSettings(true, PUBLIC_URL, null));
    }

    public LocalServer(DatabaseUrl database, HandClock clock, NoticeSettings notices) {
        this.clock = clock;
        var counter = seeds;
        services = new Services(
                new Database(database),
                clock,
                () -> Seeds.sha256(String.valueOf(counter.incrementAndGet()).getBytes(UTF_8)),
                notices);
    }

    public static LocalServer fresh() {
        return new LocalServer(TestPostgres.migrated(), new HandClock());
    }

    /** Makes the coming games' dice the same in every run. */
    public LocalServer seeded(long seed) {
        seeds.set(seed << 32);
        return this;
    }

    /** Another server on the same database, with nothing in memory. */
    public LocalServer twin() {
        return new LocalServer(services.database.url(), clock);
    }

    public LocalGame create(Clerk<?> clerk, JsonNode setup) {
        return LocalGame.of(this, services.creator.create(clerk, (ObjectNode) setup));
    }

    public LocalGame campaign(String setup) {
        return create(GameRef.CAMPAIGNS, Quoted.json(setup));
    }

    /** The small map of the rules' own tests, with these fields. */
    public LocalGame small(String fields) {
        return create(GameRef.CAMPAIGNS, TestCampaign.smallSetup(fields));
    }

    public LocalGame battle(String setup) {
        return create(GameRef.BATTLES, Quoted.json(setup));
    }

    public LocalGame importArchive(String archive) {
        try (var file = new TempFile()) {
            file.append(UTF_8.encode(archive));
            return LocalGame.of(this, services.archives.importFrom(file, GameCreator.Founder.HOST));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Attempt tryImport(String archive) {
        return Attempt.of(() -> TextNode.valueOf(importArchive(archive).id()));
    }

    /** Lets time pass, and delivers the notices, sign-in mails and feeds that are then due. */
    public void deliverAfter(Duration time) {
        clock.advance(time);
        services.feedCollector.collect();
        for (int turns = 0; services.mailSignIns.answerOne() || services.dispatcher.deliverOne(); turns++) {
            assertThat(turns).isLessThan(50);
        }
    }

    public long count(String table) {
        return services.database
                .one("select count(*) from " + table, row -> row.getLong(1))
                .orElseThrow();
    }

    /** Runs them all at the same moment, and gives their results in order. */
    public static <T> List<T> atOnce(List<? extends Callable<T>> tasks) throws Exception {
        var threads = Executors.newFixedThreadPool(tasks.size());
        try {
            var start = new CountDownLatch(tasks.size());
            var results = new ArrayList<T>();
            for (var future : threads.invokeAll(tasks.stream()
                    .<Callable<T>>map(task -> () -> {
                        start.countDown();
                        start.await();
                        return task.call();
                    })
                    .toList())) {
                results.add(future.get());
            }
            return results;
        } finally {
            threads.shutdown();
        }
    }

    @Override
    public void close() {
        services.close();
    }
}
