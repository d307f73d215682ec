package muster.api.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpRequest;
import io.micronaut.http.HttpResponse;
import io.micronaut.http.HttpStatus;
import io.micronaut.http.MediaType;
import io.micronaut.http.MutableHttpResponse;
import io.micronaut.http.server.types.files.StreamedFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import muster.game.form.Id;
import muster.infra.TempFile;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.wire.Json;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** Successful replies. */
final class Replies {
    private Replies() {}

    /** What one seat may see must never be served to another from a cache. */
    static <B> MutableHttpResponse<B> privately(MutableHttpResponse<B> reply) {
        return reply.header(HttpHeaders.CACHE_CONTROL, "private, no-cache")
                .header(HttpHeaders.VARY, "Authorization, Accept")
                .header("X-Content-Type-Options", "nosniff");
    }

    static MutableHttpResponse<byte[]> json(JsonNode body) {
        return json(Json.bytes(body));
    }

    static MutableHttpResponse<byte[]> json(byte[] body) {
        return privately(HttpResponse.ok(body).contentType(MediaType.APPLICATION_JSON));
    }

    static MutableHttpResponse<byte[]> record(Record body) {
        return json(GameRef.CAMPAIGNS.wire().write(body));
    }

    static HttpResponse<?> founded(String base, GameCreator.Founded founded) {
        GameRef<?> game = founded.game();
        ObjectNode body =
                Json.object().put("id", game.id()).put("kind", game.kind().name());
        founded.tokens().forEach((seat, token) -> {
            body.withObjectProperty("tokens").put(seat.value(), token);
            body.withObjectProperty("links").put(seat.value(), Settings.link(base, game, seat, token));
        });
        founded.warnings().forEach(body.putArray("warnings")::add);
        return json(body)
                .status(HttpStatus.CREATED)
                .header(HttpHeaders.LOCATION, "/v1/" + game.kind().name() + "s/" + game.id());
    }

    /** The file is deleted when it has been sent. */
    static MutableHttpResponse<?> file(TempFile file, MediaType type) throws IOException {
        return privately(HttpResponse.ok(
                        new StreamedFile(file.handOver(), type, System.currentTimeMillis(), file.size())))
                .contentType(type);
    }

    /** Of these media types, the one that the request likes best, or else the first. */
    static String preferred(HttpRequest<?> request, String... offered) {
        return request.getHeaders().accept().stream()
                .map(type -> type.getName().toLowerCase(Locale.ROOT))
                .filter(List.of(offered)::contains)
                .findFirst()
                .orElse(offered[0]);
    }

    static <R extends Record> HttpResponse<byte[]> rows(HttpRequest<?> request, Class<R> type, List<R> rows) {
        JsonNode json = GameRef.CAMPAIGNS.wire().write(rows);
        return preferred(request, MediaType.APPLICATION_JSON, "text/csv").equals("text/csv")
                ? privately(HttpResponse.ok(csv(type, json)).contentType("text/csv; charset=utf-8"))
                : json(Json.object().set("rows", json));
    }

    private static byte[] csv(Class<?> type, JsonNode rows) {
        // A nested record only repeats the flat columns.
        List<String> columns = Arrays.stream(type.getRecordComponents())
                .filter(column -> !column.getType().isRecord() || Id.class.isAssignableFrom(column.getType()))
                .map(RecordComponent::getName)
                .toList();
        StringBuilder text = new StringBuilder();
        try (CSVPrinter printer = new CSVPrinter(text, CSVFormat.RFC4180)) {
            printer.printRecord(columns);
            for (JsonNode row : rows) {
                printer.printRecord(columns.stream().map(column -> cell(row.path(column))));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString().getBytes(UTF_8);
    }

    /** A spreadsheet would run text that starts like a formula, also where it splits a cell at a semicolon or a tab. */
    static String cell(JsonNode value) {
        String text = value.isNull() ? "" : value.asText();
        return value.isTextual() ? text.replaceAll("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@＝＋－＠])", "$1'") : text;
    }
}
