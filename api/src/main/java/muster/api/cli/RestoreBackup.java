package muster.api.cli;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import muster.game.form.Words;
import muster.infra.backup.Manifest;
import muster.infra.backup.Restore;
import picocli.CommandLine;

/** Loads a backup. */
@CommandLine.Command(
        name = "restore",
        description = "Loads a backup into a new data folder or an empty database. The seats' links work as before.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RestoreBackup extends Subcommand {
    @CommandLine.Parameters(paramLabel = "FILE")
    Path file;

    @CommandLine.Mixin
    Storage storage;

    @Override
    public Integer call() throws NoSuchFileException {
        if (!Files.isRegularFile(file)) {
            throw new NoSuchFileException(file.toString());
        }
        Manifest manifest = storage.use(url -> Restore.from(file, url, progressBar()));
        out().println("Restored " + Words.count((int) manifest.games(), "game") + ", as of " + manifest.taken() + ".");
        return 0;
    }
}
