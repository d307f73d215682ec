package muster.infra.store;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import muster.game.Seeds;
import muster.infra.BackgroundTask;
import muster.infra.db.Database;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** Tells those who follow a game that it has changed, on this server or another. Between servers it carries no content. */
public final class ChangeNotifier implements AutoCloseable {
    private static final String CHANNEL = "muster";

    /** A payload has 8,000 bytes at most. */
    private static final int MOST_IN_A_NOTICE = 300;

    private static final Duration BETWEEN_CHECKS = Duration.ofSeconds(1);
    private static final int PATIENCE_SECONDS = 3;

    private final Database database;
    private final String server = Seeds.randomHex(6) + ":";
    private final Map<String, Set<Consumer<@Nullable CommittedEntries>>> followers = new ConcurrentHashMap<>();
    private final Set<String> unsent = ConcurrentHashMap.newKeySet();
    private final BackgroundTask task = new BackgroundTask("change notifier", 2);
    private volatile boolean running;

    public ChangeNotifier(Database database) {
        this.database = database;
    }

    public void start() {
        running = true;
        task.drainEvery(Duration.ofMillis(50), this::send);
        task.every(Duration.ofSeconds(1), this::listen);
    }

    /** Gives the way to stop following. {@code wake} must not block. With no entries given, it has to look for itself. */
    public Runnable follow(String game, Consumer<@Nullable CommittedEntries> wake) {
        followers.compute(game, (key, known) -> {
            Set<Consumer<@Nullable CommittedEntries>> all = known == null ? ConcurrentHashMap.newKeySet() : known;
            all.add(wake);
            return all;
        });
        return () -> followers.computeIfPresent(game, (key, all) -> all.remove(wake) && all.isEmpty() ? null : all);
    }

    /** After the commit: a NOTIFY inside a transaction would make all commits wait in line. */
    public void changed(String game, @Nullable CommittedEntries committed) {
        wake(game, committed);
        if (running) {
            unsent.add(game);
        }
    }

    private void wake(String game, @Nullable CommittedEntries committed) {
        followers.getOrDefault(game, Set.of()).forEach(follower -> follower.accept(committed));
    }

    private boolean send() {
        List<String> games = unsent.stream().limit(MOST_IN_A_NOTICE).toList();
        if (!games.isEmpty()) {
            games.forEach(unsent::remove);
            try {
                database.list("select pg_notify(?, ?)", row -> true, CHANNEL, server + String.join(",", games));
            } catch (RuntimeException e) {
                unsent.addAll(games);
                throw e;
            }
        }
        return games.size() == MOST_IN_A_NOTICE;
    }

    private void listen() {
        try (Connection connection = database.url().connect(PATIENCE_SECONDS);
                Statement statement = connection.createStatement()) {
            statement.execute("listen " + CHANNEL);
            // Anything may have happened while nobody listened.
            followers.keySet().forEach(game -> wake(game, null));
            long confirmed = System.nanoTime();
            while (running && !database.away()) {
                if (System.nanoTime() - confirmed > BETWEEN_CHECKS.toNanos()) {
                    // A connection that was silently dropped shows itself only when it has to answer.
                    statement.execute("listen " + CHANNEL);
                    confirmed = System.nanoTime();
                }
                for (PGNotification heard :
                        connection.unwrap(PGConnection.class).getNotifications(250)) {
                    String notice = heard.getParameter();
                    if (!notice.startsWith(server)) {
                        Stream.of(notice.substring(notice.indexOf(':') + 1).split(","))
                                .forEach(game -> wake(game, null));
                    }
                }
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        running = false;
        task.close();
    }
}
