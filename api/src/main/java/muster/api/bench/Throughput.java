package muster.api.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.infra.store.GameRef;

/** Commands a second: against pgbench, and then with many games stored and many streams open. */
final class Throughput {
    private static final int SECONDS = 6;
    private static final int WARMING = 20;
    private static final int ROUNDS = 5;
    private static final int STORED = 10_000;
    private static final int STREAMS = 2_000;

    private final Rig rig;
    private final Crowd crowd;
    private final Scorecard card;
    private double alone;

    Throughput(Rig rig, Crowd crowd, Scorecard card) {
        this.rig = rig;
        this.crowd = crowd;
        this.card = card;
    }

    private static double rate(List<Crowd.Pace> paces) {
        return Scorecard.median(paces.stream().mapToDouble(Crowd.Pace::rate));
    }

    private static double p99(List<Crowd.Pace> paces) {
        return Scorecard.median(paces.stream().mapToDouble(Crowd.Pace::p99));
    }

    private Crowd.Pace noted(String what, Crowd.Pace pace) {
        rig.note("%s: %,.0f a second, p99 %.1f ms%s".formatted(what, pace.rate(), pace.p99(), pace.remark()));
        return pace;
    }

    /** They take turns, so that a change in the machine's pace falls on both. */
    void againstPgbench() throws Exception {
        Pgbench pgbench = new Pgbench(rig);
        pgbench.run(SECONDS);
        for (int i = 0; i < WARMING; i++) {
            // A few clients in every other run, since sixteen leave a small machine's JIT compiler no time to work.
            noted("Warming up", crowd.play(i % 2 == 0 ? 2 : Crowd.CLIENTS, SECONDS, i % 3 == 1));
        }
        rig.settle();
        List<Crowd.Pace> plain = new ArrayList<>();
        List<Crowd.Pace> keyed = new ArrayList<>();
        List<Crowd.Pace> yardstick = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            plain.add(noted("Muster", crowd.play(SECONDS, false)));
            yardstick.add(noted("pgbench", pgbench.run(SECONDS)));
            keyed.add(noted("Muster, with keys", crowd.play(SECONDS, true)));
        }
        alone = rate(plain);
        rig.note("Events in an entry: %.2f"
                .formatted(rig.services
                        .database
                        .one(
                                "select count(*)::float / count(*) filter (where name = 'Entry') - 1 from events",
                                row -> row.getDouble(1))
                        .orElseThrow()));
        card.atLeast(0.6, "battle commands, against `pgbench`", alone, rate(yardstick));
        card.atMost(2.5, "their p99, against `pgbench`'s", p99(plain), p99(yardstick));
        card.atLeast(0.6, "battle commands, each with an `Idempotency-Key`", rate(keyed), rate(yardstick));
    }

    void withStreams() throws Exception {
        rig.note("Storing %,d games.".formatted(STORED));
        List<Script> stored = Frozen.concat(
                crowd.battles,
                IntStream.range(crowd.battles.size(), STORED)
                        .parallel()
                        .mapToObj(index -> new BattleScript(rig, Crowd.system(index), true))
                        .toList());
        try (Line line = rig.connect()) {
            for (Script game : stored) {
                line.time(Line.get(Script.path(game.founded.game()), game.token(Seat.UMPIRE)));
            }
        }
        rig.settle();
        List<Script> spread = IntStream.range(0, STREAMS)
                .mapToObj(index -> stored.get(index * STORED / STREAMS))
                .toList();
        List<Script> played = Frozen.concat(crowd.battles, crowd.battles);
        listenedTo(played, 4);
        List<Crowd.Pace> none = new ArrayList<>();
        List<Crowd.Pace> some = new ArrayList<>();
        List<Crowd.Pace> all = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            none.add(noted("No streams", crowd.play(SECONDS, false)));
            some.add(listenedTo(spread, 1));
            all.add(listenedTo(played, 1));
        }
        double best = Math.max(alone, rate(none));
        card.atLeast(
                0.8,
                "commands with 10,000 games stored and 2,000 streams spread over them, in 512 MB",
                rate(some),
                best);
        card.atLeast(0.8, "the same, with all 2,000 streams on the games in play", rate(all), best);
    }

    /** Gives the last of so many runs. */
    private Crowd.Pace listenedTo(List<Script> games, int runs) throws Exception {
        List<byte[]> requests = IntStream.range(0, games.size())
                .mapToObj(index -> {
                    GameRef<?> game = games.get(index).founded.game();
                    int head = rig.services
                            .database
                            .one("select head from battles where id = ?", row -> row.getInt(1), game.id())
                            .orElseThrow();
                    return Line.get(
                            Script.path(game) + "/stream?after=" + head,
                            games.get(index).token(new Seat(index < STREAMS / 2 ? "red" : "blue")));
                })
                .toList();
        try (Listeners listeners = new Listeners(rig, requests)) {
            for (int run = 1; run < runs; run++) {
                crowd.play(SECONDS, false);
            }
            Crowd.Pace pace = crowd.play(SECONDS, false);
            return noted("Streams heard %,d entries".formatted(listeners.entries()), pace);
        }
    }
}
