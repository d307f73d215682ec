package muster.api.cli;

import java.io.IOException;
import java.nio.file.Path;
import muster.game.Refusal;
import muster.game.Seat;
import muster.infra.archive.ArchiveNarrator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Tells an archived game. */
@CommandLine.Command(
        name = "replay",
        description = "Tells an archived game in sentences. It needs no server.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class Replay extends Subcommand {
    @CommandLine.Parameters(paramLabel = "ARCHIVE")
    Path archive;

    @CommandLine.Option(
            names = "--as",
            paramLabel = "SEAT",
            description = "Only what this seat saw. The default is everything.")
    @Nullable
    String as;

    @CommandLine.Option(names = "--from", paramLabel = "N", description = "The first entry to tell.")
    int from = 1;

    @CommandLine.Option(names = "--to", paramLabel = "N", description = "The last entry to tell.")
    int to = Integer.MAX_VALUE;

    @Override
    public Integer call() throws IOException {
        Refusal.unless(from <= to, "bad-range", "--from (" + from + ") can't come after --to (" + to + ").");
        ArchiveNarrator.tell(archive, as == null ? null : new Seat(as), from, to, out()::println);
        return 0;
    }
}
