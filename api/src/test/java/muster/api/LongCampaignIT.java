package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.campaign.play.bots.RandomOrders;
import muster.campaign.play.handoff.FollowUps;
import muster.campaign.play.handoff.Log;
import muster.campaign.play.handoff.Logs;
import muster.campaign.round.orders.SubmitOrders;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.game.Command;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Seat;
import muster.game.Step;
import muster.game.Submission;
import muster.game.desk.EndGame;
import muster.game.desk.Rerun;
import muster.infra.catalogue.Catalogue;
import muster.infra.games.GameRef;
import muster.testing.Client;
import muster.testing.Edits;
import muster.testing.Jar;
import muster.testing.LoadedDice;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.wire.Clerk;
import muster.wire.Json;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A campaign of 100,000 entries, and the longest rerun, with the jar held to a 256 MB heap throughout. */
@Tag("soak")
class LongCampaignIT {
    private static final int ENTRIES = Integer.getInteger("entries", 100_000);

    @TempDir
    Path temp;

    @Test
    void itImportsExportsAndVerifies() throws Exception {
        var written = temp.resolve("written.jsonl");
        var exported = temp.resolve("exported.jsonl");
        try (var jar = new Jar(temp)) {
            var war = imported(jar, written, ENTRIES);
            assertThat(war.head()).isGreaterThan(ENTRIES);
            assertThat(war.get("west", "?at=" + ENTRIES * 7 / 9)
                            .ok()
                            .get("year")
                            .asInt())
                    .isGreaterThan(ENTRIES / 1_000);
            Client.send(
                    jar.client
                            .request(war.path() + "/export", war.tokens().get("umpire"))
                            .build(),
                    BodyHandlers.ofFile(exported));
        }

        var verdict = Jar.run(temp, "verify", exported.toString());
        assertThat(verdict.exit()).as(verdict.output()).isZero();
        assertThat(verdict.output())
                .contains(
                        Json.parse(lastLine(written)).at("/heads/campaign/hash").asText());
    }

    @Test
    void aRerunGoesBackAsFarAsItsLimitAndNoFurther() throws Exception {
        try (var jar = new Jar(temp)) {
            var war = imported(jar, temp.resolve("written.jsonl"), Rerun.MOST_ENTRIES + 200);
            int head = war.head();
            Function<String, Stream<JsonNode>> orders = query -> war.get("umpire", "/log?seat=west&limit=1&" + query)
                    .ok()
                    .get("entries")
                    .valueStream();
            int start = head - Rerun.MOST_ENTRIES;
            var tooFar = orders.apply("before=" + (start + 1)).findFirst().orElseThrow();
            var rerun = Edits.rerun(
                    Edits.byItself(orders.apply("after=" + start).findFirst().orElseThrow()));

            assertThat(war.attempt("umpire", Edits.rerun(Edits.byItself(tooFar)))
                            .problem())
                    .isEqualTo("413 past-a-limit");
            assertThat(war.attempt("umpire", "?dryRun=true", rerun).ok().get("differences"))
                    .isEmpty();
            war.send("umpire", rerun);

            assertThat(war.head()).isGreaterThan(head + Rerun.MOST_ENTRIES - 50);
            assertThat(war.get("west", "/audit").ok().get("verdict").asText()).isEqualTo("sound");
        }
    }

    private static Remote imported(Jar jar, Path written, int entries) throws IOException {
        try (var out = Files.newBufferedWriter(written)) {
            new Chronicler(new PrintWriter(out)).play(entries);
        }
        return Remote.of(
                jar.client,
                jar.client
                        .call("POST", "/v1/imports", Client.HOST_KEY, BodyPublishers.ofFile(written))
                        .ok());
    }

    private static String lastLine(Path file) throws IOException {
        try (var lines = Files.lines(file)) {
            return lines.reduce((earlier, later) -> later).orElseThrow();
        }
    }

    /** Plays straight into an archive: both sides give random orders, and West changes its mind a hundred times a round. */
    private static final class Chronicler implements Logs {
        private final PrintWriter out;
        private final LoadedDice dice = new LoadedDice(1, false);
        private final ObjectNode heads = Json.object();
        private final Log<Campaign> campaign = log(GameRef.CAMPAIGNS, "campaign");
        private final Map<BattleKey, Log<Battle>> battles = new HashMap<>();

        Chronicler(PrintWriter out) {
            this.out = out;
        }

        void play(int entries) {
            out.println("{\"format\":\"muster-archive\",\"version\":1,\"kind\":\"campaign\"}");
            // Garrisons too strong to storm keep both countries in for centuries.
            send(
                    Seat.HOST,
                    Catalogue.founding(
                            GameRef.CAMPAIGNS,
                            Quoted.object(
                                    "{scenario:'two-kingdoms',years:null,rules:{battles:'dice',armySize:12,garrison:60}}")));
            var west = new Seat("west");
            var random = new Random(1);
            while (campaign.game().head() < entries) {
                var seat = campaign.game().head() % 100 == 0 ? new Seat("east") : west;
                var orders = RandomOrders.of(campaign.game().play(), seat, random);
                send(seat, new SubmitOrders(orders.subList(0, Math.min(1, orders.size())), null, null));
                battles.clear();
            }
            send(Seat.UMPIRE, new EndGame("Long enough."));
            out.println(Json.object().set("heads", heads));
        }

        private void send(Seat seat, Command command) {
            new FollowUps(this)
                    .after(campaign.append(new Submission(seat, seat, command, List.of())))
                    .run(Integer.MAX_VALUE);
        }

        @Override
        public Log<Campaign> campaign() {
            return campaign;
        }

        @Override
        public Log<Battle> battle(BattleKey key) {
            return battles.computeIfAbsent(key, opened -> log(GameRef.BATTLES, key.value()));
        }

        private <P> Log<P> log(Clerk<P> clerk, String name) {
            return new Log<>() {
                private Game<P> game = Game.blank(clerk.kind());

                @Override
                public Kind<P> kind() {
                    return clerk.kind();
                }

                @Override
                public Game<P> game() {
                    return game;
                }

                @Override
                public Optional<Submission> due() {
                    return clerk.due(game, Instant.EPOCH);
                }

                @Override
                public Step<P> append(Submission submission) {
                    var written = clerk.submit(game, entry -> null, clerk.request(submission), dice, Instant.EPOCH);
                    game = written.after();
                    out.println(Json.text(Json.object()
                            .put("game", name)
                            .put("hash", game.hash())
                            .set("entry", written.stored().body())));
                    heads.putObject(name).put("n", game.head()).put("hash", game.hash());
                    return written;
                }
            };
        }
    }
}
