package muster.api.cli;

import java.time.Clock;
import muster.game.Seeds;
import muster.game.form.Words;
import muster.infra.notices.NoticeSettings;
import muster.infra.services.Services;
import picocli.CommandLine;

/** Remakes what is derived from the events. */
@CommandLine.Command(
        name = "rebuild",
        description = "Remakes the projections and checkpoints from the events. The server may be running.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class Rebuild extends Subcommand {
    @CommandLine.Mixin
    Storage storage;

    @Override
    public Integer call() {
        int games = storage.existing().use(url -> {
            try (Services services =
                    new Services(storage.open(url, err()), Clock.systemUTC(), Seeds::fresh, NoticeSettings.DEFAULT)) {
                return services.store.rebuild(progressBar());
            }
        });
        out().println("Rebuilt the projections of " + Words.count(games, "game") + ".");
        return 0;
    }
}
