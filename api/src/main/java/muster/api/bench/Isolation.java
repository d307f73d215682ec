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
import muster.game.form.Frozen;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.wire.Json;

/** How long another game's commands take while a big round resolves, with that round's players waiting behind it. */
final class Isolation {
    private static final int WAITING = 24;
    private static final int WARMING = 4;
    private static final int TRIALS = 6;
    private static final String NOTE = "{\"type\": \"note\", \"text\": \"Any news?\"}";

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

    /** Each round is followed by as many commands on the idle server as were sent during it. */
    void measure(Scorecard card) throws Exception {
        bench.note("Commanding another game while big rounds resolve.");
        DoubleStream.Builder busy = DoubleStream.builder();
        DoubleStream.Builder idle = DoubleStream.builder();
        try (HttpConnection connection = bench.connect()) {
            for (int trial = 0; trial < WARMING + TRIALS; trial++) {
                PendingRound round = new BigRound(bench).prepare(connection, true);
                bench.awaitQuiet();
                for (double during : probeDuring(round, connection)) {
                    double after = connection.time(probe);
                    if (trial >= WARMING) {
                        busy.add(during);
                        idle.add(after);
                    }
                }
            }
        }
        card.atMost(
                5,
                "another game's p99 while that round resolves with 24 waiting, against an idle server",
                Scorecard.quantile(busy.build(), 0.99),
                Scorecard.quantile(idle.build(), 0.99));
    }

    private List<Double> probeDuring(PendingRound round, HttpConnection connection) throws Exception {
        ExecutorService players = Executors.newCachedThreadPool();
        try {
            Future<Double> resolved = players.submit(() -> send(round.request()));
            // So that the round is first in its game's queue.
            Thread.sleep(20);
            List<Future<Double>> waiting = round.game().play().countries().stream()
                    .limit(WAITING)
                    .map(country -> players.submit(() -> send(note(round.founded(), country.id()))))
                    .toList();
            List<Double> times = new ArrayList<>();
            while (!resolved.isDone()) {
                times.add(connection.time(probe));
            }
            for (Future<Double> request : Frozen.plus(waiting, resolved)) {
                request.get();
            }
            return times;
        } finally {
            players.shutdown();
        }
    }

    private double send(byte[] request) throws IOException {
        try (HttpConnection connection = bench.connect()) {
            return connection.time(request);
        }
    }
}
