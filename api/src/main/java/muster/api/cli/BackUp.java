package muster.api.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import muster.game.form.Words;
import muster.infra.StartupFailure;
import muster.infra.backup.Backup;
import muster.infra.backup.Manifest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Writes a backup. */
@CommandLine.Command(
        name = "backup",
        description = "Writes every game, with its seats and open seeds, to one file. The server may be running.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BackUp extends Subcommand {
    @CommandLine.Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description = "A new file. The default is muster-DATE.zip, here.")
    @Nullable
    Path named;

    @CommandLine.Mixin
    Storage storage;

    @Override
    public Integer call() {
        Path file = named != null
                ? named
                : Path.of("muster-"
                        + Instant.now()
                                .truncatedTo(ChronoUnit.SECONDS)
                                .toString()
                                .replace(":", "") + ".zip");
        if (Files.exists(file)) {
            throw new StartupFailure(
                    file + " exists already, and a backup never replaces a file. Choose another name.");
        }
        Manifest manifest = storage.existing().use(url -> Backup.write(url, file, progressBar()));
        out().println("Backed up " + Words.count((int) manifest.games(), "game") + " to " + file
                + ". It holds every secret and open seed, so keep it from the players.");
        return 0;
    }
}
