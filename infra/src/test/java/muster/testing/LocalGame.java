package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import muster.game.Seat;
import muster.infra.TempFile;
import muster.infra.archive.Verifier;
import muster.infra.commands.Commands;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.infra.notices.Subscriptions;
import muster.infra.reads.LogFilter;
import muster.infra.reads.Reads;
import muster.infra.seats.Bearer;
import muster.infra.seats.Caller;
import muster.infra.seats.Tokens;
import muster.wire.Clerk;
import muster.wire.Json;
import org.apache.commons.io.function.IOFunction;

/** A game that is played straight on a server's services. What they give is read as the JSON that a client would get. */
public record LocalGame(LocalServer server, GameRef<?> ref, Map<String, String> tokens)
        implements PlayedGame<LocalGame> {
    static LocalGame of(LocalServer server, GameCreator.Founded founded) {
        var tokens = new LinkedHashMap<String, String>();
        founded.tokens().forEach((seat, token) -> tokens.put(seat.value(), token));
        return new LocalGame(server, founded.game(), tokens);
    }

    /** From a record of its {@code kind}, {@code id} and {@code tokens}. */
    public static LocalGame of(LocalServer server, JsonNode kept) {
        var tokens = new LinkedHashMap<String, String>();
        kept.get("tokens")
                .properties()
                .forEach(seat -> tokens.put(seat.getKey(), seat.getValue().asText()));
        return new LocalGame(
                server, GameRef.stored(kept.get("kind").asText(), kept.get("id").asText()), tokens);
    }

    public LocalGame on(LocalServer other) {
        return new LocalGame(other, ref, tokens);
    }

    @Override
    public LocalGame battle(String id) {
        return new LocalGame(server, ref.member(id), tokens);
    }

    @Override
    public String id() {
        return ref.id();
    }

    public Caller caller(String seat) {
        return server.services.tokens.check(Tokens.hash(tokens.get(seat)));
    }

    /** Through its text, so that numbers compare as a client's do. */
    public JsonNode json(Object reply) {
        return Json.parse(Json.text(ref.clerk().wire().show(reply, id())));
    }

    @Override
    public JsonNode view(String seat) {
        return view(seat, null, null);
    }

    public JsonNode view(String seat, Integer at, Seat as) {
        return json(server.services
                .reads
                .view(caller(seat), ref, at, as, false)
                .view()
                .get());
    }

    public Attempt tryView(String seat) {
        return Attempt.of(() -> view(seat));
    }

    public int head() {
        return server.services.store.history().head(ref).head();
    }

    @Override
    public Attempt attempt(String seat, String command) {
        return attemptOnce(seat, command, null);
    }

    /** As over HTTP, a proposed rerun is checked first, and a token that the server has seen isn't looked up again. */
    public Attempt attemptOnce(String seat, String command, String idempotencyKey) {
        return Attempt.of(() -> {
            var caller = server.services
                    .tokens
                    .seen(Tokens.hash(tokens.get(seat)), "")
                    .map(Bearer::caller)
                    .orElseGet(() -> caller(seat));
            var sent = new Commands.Sent(Quoted.object(command), null, idempotencyKey, null);
            if (sent.proposesRerun()) {
                server.services.commands.checkProposal(caller, ref, sent);
            }
            return Json.parse(server.services.commands.send(caller, ref, sent));
        });
    }

    /** In one transaction, which is several times as quick. Each time, {@code moves} gives seats and their commands by turns. */
    public void sendAll(int times, IntFunction<List<String>> moves) {
        server.services.store.write(ref, transaction -> {
            for (int i = 0; i < times; i++) {
                for (var move = moves.apply(i).iterator(); move.hasNext(); ) {
                    var seat = new Seat(move.next());
                    var command = ref.clerk().wire().typedCommand(Quoted.object(move.next()), id());
                    transaction.submit(ref, new Clerk.Request(seat, seat, command));
                }
            }
            return true;
        });
    }

    public JsonNode preview(String seat, String command) {
        return json(server.services.commands.preview(
                caller(seat), ref, new Commands.Sent(Quoted.object(command), null, null, null)));
    }

    @Override
    public List<JsonNode> log(String seat) {
        return log(seat, LogFilter.NONE);
    }

    public List<JsonNode> log(String seat, LogFilter filter) {
        return log(seat, new Reads.Span(0, null, Integer.MAX_VALUE), null, filter);
    }

    public List<JsonNode> log(String seat, Reads.Span span, Seat as, LogFilter filter) {
        var entries = new ArrayList<JsonNode>();
        server.services.reads.log(caller(seat), ref, span, as, filter, entry -> entries.add(json(entry)));
        return entries;
    }

    public List<JsonNode> entriesWith(String seat, String... types) {
        return log(seat, new LogFilter(null, null, null, null, List.of(types)));
    }

    @Override
    public JsonNode rows(String seat, String table) {
        var rows = server.services.rows;
        return json(
                switch (table) {
                    case "pools" -> rows.pools(caller(seat), ref.campaign(), null);
                    case "recycling" -> rows.recycling(caller(seat), ref.campaign(), null);
                    case "battles" -> rows.battles(caller(seat), ref.campaign(), null);
                    default -> throw new IllegalArgumentException(table);
                });
    }

    public String export(String seat) {
        return exported(seat, file -> new String(file.input().readAllBytes(), UTF_8));
    }

    public JsonNode audit(String seat) {
        return json(exported(seat, Verifier::verify));
    }

    private <T> T exported(String seat, IOFunction<TempFile, T> reader) {
        try (var file = new TempFile()) {
            server.services.archives.export(caller(seat), ref, false, file);
            return reader.apply(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A new token for a seat: a claim if it is the asker's own. */
    public String newToken(String asker, String seat) {
        return server.services.seats.newToken(caller(asker), ref, new Seat(seat));
    }

    public Attempt putWebhook(String seat, String setup) {
        return Attempt.of(() -> json(server.services.subscriptions.putWebhook(
                caller(seat).token(),
                ref.clerk().wire().typed(Quoted.object(setup), Subscriptions.WebhookSetup.class))));
    }

    public JsonNode notices(String seat) {
        return json(server.services.subscriptions.status(caller(seat).token()));
    }
}
