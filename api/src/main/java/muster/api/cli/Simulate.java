package muster.api.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import muster.campaign.play.CreateCampaign;
import muster.campaign.play.handoff.Simulation;
import muster.campaign.round.YearEnd;
import muster.campaign.setup.CampaignSetup;
import muster.campaign.state.Campaign;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.infra.Progress;
import muster.infra.catalogue.Catalogue;
import muster.infra.games.GameRef;
import muster.wire.Json;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;

/** Lets bots play a set-up many times. */
@CommandLine.Command(
        name = "simulate",
        description = "Lets bots play a campaign, with no database, and prints each country's share of wins.",
        sortOptions = false)
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class Simulate extends Subcommand {
    private static final int YEARS_IF_OPEN_ENDED = 10;

    @CommandLine.Parameters(
            paramLabel = "SETUP",
            description = "A campaign's set-up as a JSON file, or a bundled one's id.")
    String source;

    @CommandLine.Option(names = "--games", paramLabel = "N", description = "How many games to play (100).")
    int games = 100;

    @CommandLine.Option(
            names = "--years",
            paramLabel = "N",
            description = "Replaces the set-up's years. An open-ended one is played for 10.")
    @Nullable
    Integer years;

    @CommandLine.Option(
            names = "--random",
            paramLabel = "COUNTRY",
            description = "Has this country give random legal orders instead.")
    List<String> random = List.of();

    @CommandLine.Option(names = "--seed", paramLabel = "N", description = "The same seed gives the same games (1).")
    long seed = 1;

    @Override
    public Integer call() throws IOException {
        Refusal.unless(games >= 1, "bad-count", "--games must be at least 1.");
        CreateCampaign create = forBots();
        Set<Seat> randomPlayers = random.stream().map(Seat::new).collect(Collectors.toSet());
        Map<Seat, Double> wins = new HashMap<>();
        Map<Seat, Long> scores = new HashMap<>();
        Progress progress = progressBar();
        int conquests = 0;
        for (int game = 0; game < games; game++) {
            Campaign played = Simulation.playToEnd(create, randomPlayers, seed * 1_000_003 + game);
            List<Seat> winners = YearEnd.winners(played);
            winners.forEach(winner -> wins.merge(winner, 1.0 / winners.size(), Double::sum));
            YearEnd.scores(played).forEach((country, score) -> scores.merge(country, (long) score, Long::sum));
            conquests += played.active().size() <= 1 ? 1 : 0;
            progress.reach(game + 1, games);
        }
        out().printf(
                        Locale.ROOT,
                        "%s: %s of %s. A tie is shared.%n%n",
                        create.setup().name(),
                        Words.count(games, "game"),
                        Words.count(requireNonNull(create.setup().years()), "year"));
        out().printf(Locale.ROOT, "%-24s %7s %11s%n", "country", "wins", "mean score");
        for (CampaignSetup.CountrySetup country :
                Frozen.without(create.setup().countries(), CampaignSetup.CountrySetup::neutral)) {
            String name = country.id() + (randomPlayers.contains(country.id()) ? " (random)" : "");
            out().printf(
                            Locale.ROOT,
                            "%-24s %6.1f%% %11.1f%n",
                            name,
                            100 * wins.getOrDefault(country.id(), 0.0) / games,
                            scores.getOrDefault(country.id(), 0L) / (double) games);
        }
        out().printf(Locale.ROOT, "%n%.1f%% ended with one country left.%n", 100.0 * conquests / games);
        return 0;
    }

    private CreateCampaign forBots() throws IOException {
        ObjectNode typed = Files.isRegularFile(Path.of(source))
                        || Catalogue.scenario(source).isEmpty()
                ? Json.typed(Files.readAllBytes(Path.of(source)))
                : Json.object().put("scenario", source);
        // Read as it stands first, so that its faults are told in its own terms.
        CampaignSetup given = ((CreateCampaign) Catalogue.founding(GameRef.CAMPAIGNS, typed)).setup();
        List<String> players = Frozen.without(given.countries(), CampaignSetup.CountrySetup::neutral).stream()
                .map(country -> country.id().value())
                .toList();
        random.forEach(id -> Refusal.unless(
                players.contains(id),
                "no-such-country",
                "--random must name one of " + Words.list(players) + ", not '" + id + "'."));
        ObjectNode setup = (ObjectNode) GameRef.CAMPAIGNS.wire().write(given);
        int first = given.start() == null ? 1 : given.start().year();
        setup.put("years", years != null ? years : requireNonNullElse(given.years(), first - 1 + YEARS_IF_OPEN_ENDED));
        setup.withObjectProperty("rules").put("battles", "dice");
        setup.get("countries")
                .forEach(country -> ((ObjectNode) country)
                        .put("bot", !random.contains(country.get("id").asText())));
        return (CreateCampaign) Catalogue.founding(GameRef.CAMPAIGNS, setup);
    }
}
