package muster.api.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.DoubleStream;
import muster.game.Seat;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.wire.Json;

/** How long another game's commands take while one game has the server hard at work. */
final class Isolation {
    private static final int WAITING = 24;
    private static final int WARMING = 4;
    private static final int TRIALS = 6;
    private static final String NOTE = "{\"type\": \"note\", \"text\": \"Any news?\"}";

    /** Requests that are sent one after another, and others that wait behind them. */
    record Load(List<byte[]> inTurn, List<byte[]> behind) {}

    interface Preparation {
        Load prepare(HttpConnection connection) throws Exception;
    }

    private final BenchServer bench;
    private final byte[] probe;

    Isolation(BenchServer bench) {
        this.bench = bench;
        GameCreator.Founded other =
                bench.services.creator.create(GameRef.CAMPAIGNS, Json.object().put("scenario", "two-kingdoms"));
        probe = note(other, Seat.UMPIRE);
    }

    private static byte[] note(GameCreator.Founded game, Seat seat) {
        return HttpConnection.request(
                "POST " + Script.path(game.game()) + "/commands",
                requireNonNull(game.tokens().get(seat)),
                NOTE);
    }

    void duringBigRounds(Scorecard card) throws Exception {
        bench.note("Commanding another game while big rounds resolve.");
        measure(card, "that round resolves with 24 waiting", connection -> {
            PendingRound round = new BigRound(bench).prepare(connection, true);
            return new Load(
                    List.of(round.request()),
                    round.game().play().countries().stream()
                            .limit(WAITING)
                            .map(country -> note(round.founded(), country.id()))
                            .toList());
        });
    }

    /** Each load is followed by as many commands on the idle server as were sent during it. */
    void measure(Scorecard card, String during, Preparation preparation) throws Exception {
        DoubleStream.Builder busy = DoubleStream.builder();
        DoubleStream.Builder idle = DoubleStream.builder();
        try (HttpConnection connection = bench.connect()) {
            for (int trial = 0; trial < WARMING + TRIALS; trial++) {
                Load load = preparation.prepare(connection);
                bench.awaitQuiet();
                for (double time : probeDuring(load, connection)) {
                    double after = connection.time(probe);
                    if (trial >= WARMING) {
                        busy.add(time);
                        idle.add(after);
                    }
                }
            }
        }
        card.atMost(
                5,
                "another game's p99 while " + during + ", against an idle server",
                Scorecard.quantile(busy.build(), 0.99),
                Scorecard.quantile(idle.build(), 0.99));
    }

    private List<Double> probeDuring(Load load, HttpConnection connection) throws Exception {
        ExecutorService players = Executors.newCachedThreadPool();
        try {
            Future<?> done = players.submit(() -> send(load.inTurn()));
            // So that the load is first in its game's queue.
            Thread.sleep(20);
            List<Future<Double>> waiting = load.behind().stream()
                    .map(request -> players.submit(() -> send(List.of(request))))
                    .toList();
            List<Double> times = new ArrayList<>();
            while (!done.isDone()) {
                times.add(connection.time(probe));
            }
            done.get();
            for (Future<Double> request : waiting) {
                request.get();
            }
            return times;
        } finally {
            players.shutdown();
        }
    }

    private double send(List<byte[]> requests) throws IOException {
        try (HttpConnection connection = bench.connect()) {
            double total = 0;
            for (byte[] request : requests) {
                total += connection.time(request);
            }
            return total;
        }
    }
}
