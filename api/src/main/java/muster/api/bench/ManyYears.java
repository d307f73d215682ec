package muster.api.bench;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import muster.campaign.rules.houserules.HouseRules;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.infra.TempFile;
import muster.infra.commands.GameCreator;
import muster.infra.feed.GameFeed;
import muster.infra.games.GameRef;
import muster.infra.seats.Caller;
import muster.infra.seats.Tokens;
import muster.wire.Json;

/** Questions to a Punic War of 100 years, against one of 10. They take turns, each about a random year, and each figure is a median. */
final class ManyYears {
    private static final int LONG = 100;
    private static final int SHORT = 10;
    private static final double TARGET = 1.5;
    private static final int TRIALS = 150;
    private static final int RESTARTS = 5;

    /** A year takes the place of each {@code #}. */
    private static final String CAREER = "/events?about=force:army-#-roma";

    private static final List<String> READS = List.of(
            CAREER,
            "/events?about=country:rome",
            "/events?about=country:rome&order=newest",
            "/events?about=place:capua&year=#",
            "/events?q=battle&year=#",
            "/why?figure=pool&of=country:rome",
            "/why?figure=prestige&of=country:rome",
            "?year=#&round=summer",
            "/log?year=#",
            "/gazette?year=#",
            "/pools?year=#",
            "/recycling?year=#",
            "/battles?year=#",
            "/rolls?year=#",
            "/sightings?year=#",
            "/standings?year=#",
            "/feed",
            "/feed.atom");

    /** For a war with standing armies and house rules. */
    private static final List<String> BOOKS = List.of("/reserve?year=#", "/counters?year=#");

    private record War(CampaignScript script, int years) {}

    private interface Trial {
        double milliseconds(War war) throws IOException;
    }

    private final BenchServer bench;
    private final Scorecard card;
    private final Random random = new Random(1);

    ManyYears(BenchServer bench, Scorecard card) {
        this.bench = bench;
        this.card = card;
    }

    void measure() throws IOException {
        bench.note("Playing wars of %d years.".formatted(LONG));
        ObjectNode plain = Json.object().put("scenario", "punic-war");
        ObjectNode booked = plain.deepCopy();
        booked.putObject("systems").setAll((ObjectNode)
                Json.resource(HouseRules.class, "example.json").get("systems"));
        booked.withObjectProperty("systems").putObject("standing-armies");
        List<War> wars = List.of(played(plain, LONG), played(plain, SHORT));
        List<War> books = List.of(played(booked, LONG), played(booked, SHORT));
        War warming = played(plain, SHORT);
        try (HttpConnection line = bench.connect()) {
            for (War war : Frozen.concat(wars, books)) {
                read(line, war, CAREER);
            }
            bench.settle();
            for (String path : Frozen.concat(READS, BOOKS)) {
                inTurn(
                        "`" + path.replace("#", "Y") + "`",
                        war -> read(line, war, path),
                        READS.contains(path) ? wars : books);
            }
            GameFeed feed = new GameFeed(bench.services.store);
            Map<War, String> ends = wars.stream()
                    .collect(Collectors.toMap(
                            war -> war, war -> feed.end(war.script().founded.game())));
            inTurn("a poll at the feed's end", war -> read(line, war, "/feed?after=" + ends.get(war)), wars);
            inTurn(
                    "a page of events just after a command",
                    war -> {
                        line.time(war.script().request(war.script().next().orElseThrow()));
                        return read(line, war, CAREER);
                    },
                    wars);
            afterImport(line, wars.get(0));
        }
        afterRestart(wars, warming);
    }

    private War played(ObjectNode setup, int years) {
        CampaignScript script = new CampaignScript(bench, setup);
        script.playYears(years);
        return new War(script, years);
    }

    private double read(HttpConnection line, War war, String path) throws IOException {
        return read(line, war.script().founded, path.replace("#", String.valueOf(1 + random.nextInt(war.years()))));
    }

    private static double read(HttpConnection line, GameCreator.Founded game, String path) throws IOException {
        return line.time(HttpConnection.get(
                Script.path(game.game()) + path, requireNonNull(game.tokens().get(Seat.UMPIRE))));
    }

    /** The first half of the trials warms the server up. */
    private void inTurn(String measure, Trial trial, List<War> wars) throws IOException {
        double[][] times = new double[2][2 * TRIALS];
        for (int i = 0; i < 2 * TRIALS; i++) {
            for (int which : order(i)) {
                times[which][i] = trial.milliseconds(wars.get(which));
            }
        }
        report(TARGET, measure, times, TRIALS);
    }

    /** Each goes first by turns, since the second finds the machine awake. */
    private static List<Integer> order(int trial) {
        return trial % 2 == 0 ? List.of(0, 1) : List.of(1, 0);
    }

    private void report(double target, String measure, double[][] times, int skipped) {
        card.atMost(
                target,
                measure + ", in 100 years against 10",
                Scorecard.median(DoubleStream.of(times[0]).skip(skipped)),
                Scorecard.median(DoubleStream.of(times[1]).skip(skipped)));
    }

    private void afterRestart(List<War> wars, War warming) throws IOException {
        double[][] times = new double[2][RESTARTS];
        for (int restart = 0; restart < RESTARTS; restart++) {
            bench.restart();
            try (HttpConnection line = bench.connect()) {
                // On another game, so that the figure is the game's loading and not the JVM's.
                for (int i = 0; i < 100; i++) {
                    read(line, warming, CAREER);
                }
                for (int which : order(restart)) {
                    times[which][restart] = read(line, wars.get(which), CAREER);
                }
            }
        }
        report(3, "the first page of events after a restart", times, 0);
    }

    /** This process imports it, so the server has had no time to index it in the background. */
    private void afterImport(HttpConnection line, War war) throws IOException {
        GameRef<?> game = war.script().founded.game();
        try (TempFile archive = new TempFile()) {
            Caller umpire = bench.services.tokens.check(Tokens.hash(war.script().token(Seat.UMPIRE)));
            bench.services.archives.export(umpire, game, false, archive);
            long start = System.nanoTime();
            GameCreator.Founded copy = bench.services.archives.importFrom(archive, GameCreator.Founder.HOST);
            double importing = (System.nanoTime() - start) / 1e6;
            card.atMost(
                    1,
                    "the first page of events after 100 years are imported, against the import",
                    read(line, copy, CAREER.replace("#", "1")),
                    importing);
        }
    }
}
