package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpHeaders;
import java.util.List;
import java.util.stream.Stream;
import muster.testing.Tour;
import org.junit.jupiter.api.Test;

/** The headers that all routes share, as each was sent on the tour. */
class ReplyHeadersTest {
    private static final String ORIGIN = "https://club.example";

    private final Tour tour = Tour.shared();

    private static List<String> words(HttpHeaders headers, String name) {
        return headers.allValues(name).stream()
                .flatMap(value -> Stream.of(value.split(",\\s*")))
                .toList();
    }

    @Test
    void aReplyToATokenIsKeptForNobodyElse() {
        tour.headers.forEach((operation, headers) -> {
            if (!operation.tokens().isEmpty()) {
                assertThat(words(headers, "Vary"))
                        .as("%s", operation)
                        .contains("Authorization", "Cookie", "Muster-Seat");
                assertThat(words(headers, "Cache-Control")).as("%s", operation).contains("private");
            }
        });
        assertThat(tour.headers).containsOnlyKeys(tour.operations.all);
    }

    @Test
    void aReplyToATokenTellsWhatIsLeftOfItsRateAndIsDescribedSo() {
        tour.headers.forEach((operation, headers) -> {
            boolean counted = !operation.tokens().isEmpty();
            assertThat(headers.firstValue("RateLimit-Policy").orElse(""))
                    .as("%s", operation)
                    .isEqualTo(counted ? "\"token\";q=" + Tour.RATE + ";w=1" : "");
            assertThat(headers.firstValue("RateLimit").orElse("")).matches(counted ? "\"token\";r=\\d+;t=1" : "");
            assertThat(operation
                            .described()
                            .get("responses")
                            .elements()
                            .next()
                            .path("headers")
                            .has("RateLimit"))
                    .as("%s", operation)
                    .isEqualTo(counted);
        });
    }

    @Test
    void aPageOnAnotherOriginMayReadEveryHeaderThatIsDescribed() {
        var refused = tour.server.client.get("/v1/battles", null, "Origin", ORIGIN);

        assertThat(words(refused.raw().headers(), "Access-Control-Expose-Headers"))
                .contains("RateLimit")
                .containsAll(tour.operations.description.at("/components/headers")::fieldNames);
    }

    @Test
    void itMaySendEveryHeaderThatIsDescribedButNoCookie() {
        for (var visit : tour.visits) {
            var sent = Stream.concat(
                            Stream.of("Authorization", "Muster-Seat"), visit.operation().parameters("header").stream())
                    .toList();
            var preflight = tour.server.client.call(
                    "OPTIONS",
                    visit.target(),
                    null,
                    "",
                    "Origin",
                    ORIGIN,
                    "Access-Control-Request-Method",
                    visit.operation().method(),
                    "Access-Control-Request-Headers",
                    String.join(",", sent));

            assertThat(words(preflight.raw().headers(), "Access-Control-Allow-Headers"))
                    .as("%s", visit)
                    .containsAll(sent);
            assertThat(preflight.header("Access-Control-Allow-Credentials")).isEmpty();
        }
    }
}
