package muster.infra.backup;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import muster.infra.BackgroundTask;
import muster.infra.Progress;
import muster.infra.StartupFailure;
import muster.infra.db.DatabaseUrl;
import muster.infra.db.Migrations;
import muster.infra.postgres.DataFolder;

/** The private database's own backups, in the data folder: one a day, and one before each upgrade of its tables. */
public final class BackupRotation implements AutoCloseable {
    private static final String DAILY = "daily-";
    private static final String UPGRADE = "before-upgrade-";
    private static final int DAILY_KEPT = 7;
    private static final int UPGRADES_KEPT = 3;
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HHmmss'Z'", Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT)
            .withZone(ZoneOffset.UTC);

    private final Path folder;
    private final DatabaseUrl url;
    private final Clock clock;
    private final BackgroundTask task = new BackgroundTask("daily backup", 1);

    public BackupRotation(DataFolder data, DatabaseUrl url, Clock clock) {
        this.folder = data.path().resolve("backups");
        this.url = url;
        this.clock = clock;
    }

    /** A club's laptop may be on for one evening a week, so it looks at every start and every minute. */
    public void start() {
        PartFile.removeAbandoned(folder);
        task.every(Duration.ofMinutes(1), this::daily);
    }

    /** Makes one if the last is a day old. An empty database gets none, which could only push out a good one. */
    public Optional<Path> daily() {
        boolean due = newest().filter(
                        last -> Duration.between(last, clock.instant()).toHours() < 24)
                .isEmpty();
        return due && holdsGames(Integer.MAX_VALUE)
                ? Optional.of(write(DAILY, DAILY_KEPT, Progress.UNWATCHED))
                : Optional.empty();
    }

    /** Makes one if this release is about to migrate the tables. If that fails, so must the start. */
    public Optional<Path> beforeUpgrade(Progress progress) {
        return holdsGames(Migrations.LATEST) ? Optional.of(write(UPGRADE, UPGRADES_KEPT, progress)) : Optional.empty();
    }

    /** When the last daily one was made. */
    public Optional<Instant> newest() {
        return datesUpTo(clock.instant(), DAILY).stream().findFirst();
    }

    private boolean holdsGames(int belowVersion) {
        try (Connection connection = url.connect()) {
            int version = Migrations.version(connection);
            return version > 0 && version < belowVersion && Tables.holdGames(connection);
        } catch (SQLException e) {
            throw url.unusable(e);
        }
    }

    /** Old ones go only once the new one is whole. */
    private Path write(String kind, int keep, Progress progress) {
        try {
            Files.createDirectories(folder);
            Instant now = clock.instant();
            Backup.write(url, file(kind, now), progress);
            for (Instant old : datesUpTo(now, kind).stream().skip(keep).toList()) {
                Files.delete(file(kind, old));
            }
            return file(kind, now);
        } catch (IOException e) {
            throw new StartupFailure("The folder " + folder + " can't be written to (" + e.getMessage() + ").", e);
        }
    }

    private Path file(String kind, Instant date) {
        return folder.resolve(kind + STAMP.format(date) + ".zip");
    }

    /**
     * Newest first. A backup that is dated later than now is neither counted nor deleted: either its date or the clock is
     * wrong, and nothing tells which.
     */
    private List<Instant> datesUpTo(Instant now, String kind) {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> name.startsWith(kind) && name.endsWith(".zip"))
                .flatMap(name -> date(name.substring(kind.length(), name.length() - ".zip".length())).stream())
                .filter(date -> !date.isAfter(now))
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    /** Files of any other name are the host's own, and are left alone. */
    private static Optional<Instant> date(String stamp) {
        try {
            return Optional.of(STAMP.parse(stamp, Instant::from));
        } catch (DateTimeParseException hostsOwn) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        task.close();
    }
}
