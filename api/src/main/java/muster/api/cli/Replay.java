package muster.api.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Words;
import muster.infra.archive.ArchiveLogs;
import muster.infra.archive.ArchiveNarrator;
import muster.infra.questions.Asker;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Tells an archived game. */
@CommandLine.Command(
        name = "replay",
        description = "Tells an archived game in sentences, or answers a question about it. It needs no server.",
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

    @CommandLine.Option(names = "--year", paramLabel = "N", description = "Only this year of a campaign.")
    @Nullable
    Integer year;

    @CommandLine.Option(names = "--round", paramLabel = "ROUND", description = "Only this round, such as spring.")
    @Nullable
    String round;

    @CommandLine.Option(
            names = "--voided",
            description = "Include voided play, which a question or a filter leaves out.")
    boolean voided;

    @CommandLine.Mixin
    EventsQuestion events;

    @CommandLine.Mixin
    RowsQuestion rows;

    @CommandLine.Mixin
    WhyOptions why;

    private List<ReplayQuestion> questions() {
        return List.of(events, rows, why);
    }

    @Override
    public Integer call() throws IOException {
        Refusal.unless(from <= to, "bad-range", "--from (" + from + ") can't come after --to (" + to + ").");
        Seat seat = as == null ? null : new Seat(as);
        List<ReplayQuestion> asked =
                questions().stream().filter(ReplayQuestion::asked).toList();
        if (asked.size() > 1) {
            throw Refusal.badParameter("Those options ask different questions. Ask one at a time.");
        }
        if (asked.isEmpty() && year == null && round == null && !voided) {
            ArchiveNarrator.tell(archive, seat, from, to, out()::println);
            return 0;
        }
        try (ArchiveLogs logs = ArchiveLogs.open(archive)) {
            Asker<?> asker = Asker.holding(logs, logs.root(), seat);
            (asked.isEmpty() ? events : asked.get(0))
                    .answer(new ReplayQuestion.Context(
                            asker, year, round == null ? null : Words.fold(round), voided, from, to, out()));
        }
        return 0;
    }
}
