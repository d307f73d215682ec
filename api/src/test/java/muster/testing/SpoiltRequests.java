package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import muster.wire.Json;
import org.apache.commons.io.function.Uncheck;

/** A good request, with one part at a time spoilt: each variable of its path, each parameter, each header, and its body. Each part is spoilt in up to {@code ways} ways. */
public record SpoiltRequests(Visit visit, Mangler mangler, int ways) {
    private static final List<String> IN_A_URL =
            List.of("\0", "999999999", "\u202e😀'%", "-1", "0", "1-1_9-9_9", "x".repeat(900));
    private static final List<String> IN_A_HEADER = List.of("%", "%00", "\"", ",", "x".repeat(900));

    /** The listener is told each request in words, and its status. */
    public void sendEach(BiConsumer<String, Integer> listener) {
        var operation = visit.operation();
        for (var odd : IN_A_URL.stream().limit(ways).toList()) {
            var text = URLEncoder.encode(odd, UTF_8);
            var template = operation.path().split("/");
            for (int i = 0; i < template.length; i++) {
                if (template[i].startsWith("{")) {
                    var steps = visit.target().split("/");
                    steps[i] = text;
                    send(visit.at(String.join("/", steps)), listener);
                }
            }
            operation.parameters("query").forEach(name -> send(visit.with(name, text), listener));
        }
        var headers = new ArrayList<>(operation.parameters("header"));
        if (operation.method().equals("GET")) {
            headers.add("Muster-Seat");
        }
        headers.forEach(name -> IN_A_HEADER.stream().limit(ways).forEach(odd -> send(visit, listener, name, odd)));

        var body = new String(visit.body(), UTF_8);
        // A trial takes seconds, and it is the check before it that reads the body.
        var quick = operation.parameters("query").contains("check") ? visit.with("check", true) : visit;
        for (int i = 0; i < 3 * ways && !body.isEmpty(); i++) {
            boolean asJson = body.matches("\\{.*}") && i % 5 != 4;
            send(quick.sending(asJson ? Json.bytes(mangler.spoil(Json.parse(body))) : mangler.spoil(body)), listener);
        }
    }

    private static void send(Visit request, BiConsumer<String, Integer> listener, String... headers) {
        var reply = request.send(request.operation().method(), HttpResponse.BodyHandlers.ofInputStream(), headers);
        // A stream would never end.
        Uncheck.run(request.operation().streams() ? reply.body()::close : reply.body()::readAllBytes);
        var body = new String(request.body(), 0, Math.min(request.body().length, 3_000), UTF_8);
        listener.accept(request + " " + List.of(headers) + " " + body, reply.statusCode());
    }
}
