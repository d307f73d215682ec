package muster.api.bench;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import muster.game.Seat;

/** A game of 100,000 entries against one of 100. They take turns, and each figure is a median. */
final class LongGames {
    private static final int SHORT = 100;
    private static final int LONG = 100_000;
    private static final int RESTARTS = 5;

    /** The scripts write no notes, and the spectator sends nothing. */
    private static final List<Map.Entry<String, String>> READS = List.of(
            Map.entry("an empty log by type", "/log?type=note"),
            Map.entry("an empty log by seat", "/log?seat=spectator"),
            Map.entry("the news", "/news"),
            Map.entry("the news by entry", "/news/entries"),
            Map.entry("the to-do list", "/todo"));

    private final BenchServer bench;
    private final Scorecard card;
    private final Random random = new Random(1);

    private interface Trial {
        double milliseconds(Script game, int length) throws IOException;
    }

    LongGames(BenchServer bench, Scorecard card) {
        this.bench = bench;
        this.card = card;
    }

    void compare(String kind, Supplier<Script> scripts) throws IOException {
        bench.note("Playing a %s of %,d entries.".formatted(kind, LONG));
        Script longGame = played(scripts, LONG);
        Script shortGame = played(scripts, SHORT);
        Script warming = played(scripts, 2_000);
        bench.settle();

        double[][] first = new double[2][RESTARTS];
        for (int restart = 0; restart < RESTARTS; restart++) {
            bench.restart();
            try (HttpConnection line = bench.connect()) {
                // On another game, so that the figure is the game's loading and not the JVM's.
                for (int i = 0; i < 300; i++) {
                    view(line, warming, i == 0 ? "" : "?at=" + (1 + random.nextInt(2_000)));
                }
                for (int which : restart % 2 == 0 ? List.of(0, 1) : List.of(1, 0)) {
                    first[which][restart] = view(line, which == 0 ? longGame : shortGame, "");
                }
            }
        }
        try (HttpConnection line = bench.connect()) {
            Trial command = (game, length) -> line.time(game.request(game.next().orElseThrow()));
            Trial oldView = (game, length) -> view(line, game, "?at=" + (1 + random.nextInt(length)));
            for (int i = 0; i < 3_000; i++) {
                command.milliseconds(warming, 2_000);
                oldView.milliseconds(warming, 2_000);
            }
            String games = "a " + kind + " of 100,000 entries, against 100";
            inTurn(2, "an old view of " + games, 1_000, oldView, longGame, shortGame);
            for (Map.Entry<String, String> read : READS) {
                Trial trial = (game, length) -> view(line, game, read.getValue());
                for (int i = 0; i < 1_000; i++) {
                    trial.milliseconds(warming, 2_000);
                }
                inTurn(2, read.getKey() + " of " + games, 400, trial, longGame, shortGame);
            }
            inTurn(1.2, "a command in " + games, 400, command, longGame, shortGame);
            card.atMost(
                    3,
                    "the first view after a restart of " + games,
                    Scorecard.median(DoubleStream.of(first[0])),
                    Scorecard.median(DoubleStream.of(first[1])));
        }
    }

    private static Script played(Supplier<Script> scripts, int entries) {
        Script script = scripts.get();
        script.playUpTo(entries);
        return script;
    }

    private static double view(HttpConnection line, Script game, String query) throws IOException {
        return line.time(HttpConnection.get(Script.path(game.founded.game()) + query, game.token(Seat.UMPIRE)));
    }

    private void inTurn(double target, String measure, int times, Trial trial, Script longGame, Script shortGame)
            throws IOException {
        DoubleStream.Builder inLong = DoubleStream.builder();
        DoubleStream.Builder inShort = DoubleStream.builder();
        for (int i = 0; i < times; i++) {
            inLong.add(trial.milliseconds(longGame, LONG));
            inShort.add(trial.milliseconds(shortGame, SHORT));
        }
        card.atMost(target, measure, Scorecard.median(inLong.build()), Scorecard.median(inShort.build()));
    }
}
