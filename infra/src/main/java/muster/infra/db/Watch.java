package muster.infra.db;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import muster.game.Seeds;
import muster.infra.Chore;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/** Tells those who follow a game that it has changed, on this server or another. It carries no content. */
public final class Watch implements AutoCloseable {
    private static final String CHANNEL = "muster";

    private final Database database;
    private final String server = Seeds.randomHex(6) + ":";
    private final Map<String, Set<Runnable>> followers = new ConcurrentHashMap<>();
    private final Set<String> unsent = ConcurrentHashMap.newKeySet();
    private final Chore chore = new Chore("watch for changes", 2);
    private volatile boolean running;

    public Watch(Database database) {
        this.database = database;
    }

    public void start() {
        running = true;
        chore.every(Duration.ofMillis(50), this::send);
        chore.every(Duration.ofSeconds(1), this::listen);
    }

    /** {@code wake} must not block. Gives the way to stop following. */
    public Runnable follow(String game, Runnable wake) {
        followers.compute(game, (key, known) -> {
            Set<Runnable> all = known == null ? ConcurrentHashMap.newKeySet() : known;
            all.add(wake);
            return all;
        });
        return () -> followers.computeIfPresent(game, (key, all) -> all.remove(wake) && all.isEmpty() ? null : all);
    }

    /** After the commit: a NOTIFY inside a transaction would make all commits wait in line. */
    public void changed(String game) {
        wake(game);
        if (running) {
            unsent.add(game);
        }
    }

    private void wake(String game) {
        followers.getOrDefault(game, Set.of()).forEach(Runnable::run);
    }

    private boolean send() {
        List<String> games = List.copyOf(unsent);
        if (!games.isEmpty()) {
            unsent.removeAll(games);
            database.list(
                    "select pg_notify(?, ? || game) from unnest(string_to_array(?, ',')) as game",
                    row -> true,
                    CHANNEL,
                    server,
                    String.join(",", games));
        }
        return false;
    }

    private boolean listen() {
        try (Connection connection = database.url().connect();
                Statement statement = connection.createStatement()) {
            statement.execute("listen " + CHANNEL);
            // Anything may have happened while nobody listened.
            followers.keySet().forEach(this::wake);
            while (running) {
                for (PGNotification heard :
                        connection.unwrap(PGConnection.class).getNotifications(250)) {
                    if (!heard.getParameter().startsWith(server)) {
                        wake(heard.getParameter().substring(heard.getParameter().indexOf(':') + 1));
                    }
                }
            }
            return false;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        running = false;
        chore.close();
    }
}
