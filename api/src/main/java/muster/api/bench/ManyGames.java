package muster.api.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.game.Seat;
import muster.infra.members.Joining;
import muster.infra.seats.Token;
import muster.infra.seats.Tokens;

/** A member of 50 campaigns against a member of one, and a member's command against a seat's. They take turns, and each figure is a median. */
final class ManyGames {
    private static final int GAMES = 50;
    private static final int OTHERS = 10_000;
    private static final int TIMES = 1_000;

    /** Each lengthens a game, so there are fewer. */
    private static final int CHANGES = 100;

    private static final int RESTARTS = 5;
    private static final Seat WEST = new Seat("west");
    private static final Seat EAST = new Seat("east");
    private static final String NOTE = "{\"type\":\"note\",\"text\":\"Hello\"}";

    /** "No more" allows for the noise between two timings of the same thing. */
    private static final double THE_SAME = 1.05;

    private final BenchServer bench;
    private final Scorecard card;

    private interface Trial {
        double milliseconds() throws IOException;
    }

    /** He plays the west in each of his games. */
    private record Player(HttpConnection line, String token, List<Script> games) {
        double read(String path) throws IOException {
            return line.time(HttpConnection.get(path, token));
        }

        double note(int game, String by) throws IOException {
            String path = Script.path(games.get(game % games.size()).founded.game());
            return line.time(HttpConnection.request(
                    "POST " + path + "/commands", by, NOTE, "Idempotency-Key: " + UUID.randomUUID()));
        }

        double readAfterAChange(String path, int game) throws IOException {
            note(game, games.get(game % games.size()).token(EAST));
            return read(path);
        }
    }

    ManyGames(BenchServer bench, Scorecard card) {
        this.bench = bench;
        this.card = card;
    }

    void measure(PrintWriter notes) throws IOException {
        // Two servers of its own, so that they can be asked by turns, and differ only in the other games.
        try (BenchServer empty = new BenchServer(requireNonNull(bench.folder.getParent()), notes);
                BenchServer full = new BenchServer(requireNonNull(bench.folder.getParent()), notes)) {
            bench.note("Storing %,d games, each with a member.".formatted(OTHERS));
            IntStream.range(0, OTHERS)
                    .parallel()
                    .forEach(index ->
                            join(full, new BattleScript(full, LoadGenerator.system(index), true), new Seat("red")));
            List<Player> alone = List.of(player(empty, 1), player(empty, GAMES));
            List<Player> among = List.of(player(full, 1), player(full, GAMES));
            empty.settle();
            full.settle();
            for (Player player : List.of(alone.get(1), among.get(1))) {
                bench.note("The first /v1/me of %d games that no server has read or indexed: %.0f ms"
                        .formatted(GAMES, player.read("/v1/me")));
            }
            for (boolean timed : List.of(false, false, true)) {
                for (String path : List.of("/v1/me", "/v1/me/todo")) {
                    String name = "`" + path + "` for a member of 50 games";
                    inTurn(
                            timed,
                            3,
                            name + ", against one",
                            () -> alone.get(1).read(path),
                            () -> alone.get(0).read(path));
                    inTurn(
                            timed,
                            3,
                            "the same, with 10,000 other games stored",
                            () -> among.get(1).read(path),
                            () -> among.get(0).read(path));
                    inTurn(
                            timed,
                            THE_SAME,
                            name + " with those stored, against without",
                            () -> among.get(1).read(path),
                            () -> alone.get(1).read(path));
                    for (List<Player> pair : List.of(alone, among)) {
                        AtomicInteger game = new AtomicInteger();
                        inTurn(
                                CHANGES,
                                timed && pair.equals(among),
                                3,
                                name + " just after a command in one, against one",
                                () -> pair.get(1).readAfterAChange(path, game.incrementAndGet()),
                                () -> pair.get(0).readAfterAChange(path, 0));
                    }
                }
                for (Player member : List.of(alone.get(1), among.get(1))) {
                    inTurn(
                            timed && member.equals(among.get(1)),
                            THE_SAME,
                            "a command by that member, against one by a seat's link in the same game",
                            () -> member.note(0, member.token()),
                            () -> member.note(0, member.games().get(0).token(EAST)));
                }
            }
            afterRestarts(full, among);
        }
    }

    private static Token link(BenchServer server, String token) {
        return server.services.tokens.bearer(Tokens.hash(token), "").token();
    }

    private static String join(BenchServer server, Script game, Seat seat) {
        return server.services
                .joining
                .join(link(server, game.token(seat)), new Joining.NewMember("Sam", null, null), made -> {})
                .token();
    }

    private static Player player(BenchServer server, int count) throws IOException {
        List<Script> games = Stream.<Script>generate(() -> new CampaignScript(server))
                .limit(count)
                .toList();
        games.forEach(game -> game.playUpTo(100));
        String token = join(server, games.get(0), WEST);
        games.stream()
                .skip(1)
                .forEach(game -> server.services.joining.add(
                        link(server, token), new Joining.FurtherSeat(game.token(WEST), null), taken -> {}));
        return new Player(server.connect(), token, games);
    }

    /** A third member's games are read first, so that the figure isn't the JVM's own start. */
    private void afterRestarts(BenchServer server, List<Player> pair) throws IOException {
        String warming = player(server, 5).token();
        double[][] first = new double[2][RESTARTS];
        for (Player player : pair) {
            player.read("/v1/me");
        }
        for (int restart = 0; restart < RESTARTS; restart++) {
            server.restart();
            try (HttpConnection line = server.connect()) {
                for (int i = 0; i < 300; i++) {
                    line.time(HttpConnection.get("/v1/me", warming));
                }
                for (int which : restart % 2 == 0 ? List.of(0, 1) : List.of(1, 0)) {
                    first[which][restart] = line.time(
                            HttpConnection.get("/v1/me", pair.get(which).token()));
                }
            }
        }
        card.atMost(
                3,
                "the first `/v1/me` after a restart for a member of 50 games, against one",
                Scorecard.median(DoubleStream.of(first[1])),
                Scorecard.median(DoubleStream.of(first[0])));
    }

    private void inTurn(boolean timed, double target, String measure, Trial trial, Trial baseline) throws IOException {
        inTurn(TIMES, timed, target, measure, trial, baseline);
    }

    private void inTurn(int times, boolean timed, double target, String measure, Trial trial, Trial baseline)
            throws IOException {
        DoubleStream.Builder measured = DoubleStream.builder();
        DoubleStream.Builder against = DoubleStream.builder();
        for (int i = 0; i < times; i++) {
            measured.add(trial.milliseconds());
            against.add(baseline.milliseconds());
        }
        if (timed) {
            card.atMost(target, measure, Scorecard.median(measured.build()), Scorecard.median(against.build()));
        }
    }
}
