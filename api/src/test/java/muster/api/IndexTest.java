package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import muster.testing.HandClock;
import muster.testing.Mailbox;
import muster.testing.Operations;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** {@code GET /v1}, where a program starts. */
class IndexTest {
    private final TestServer server = TestServer.shared();

    @Test
    void itListsEveryRouteThatNeedsNoIdAndSaysWhichNeedAToken() {
        var index = server.client.get("/v1", null).ok();

        assertThat(index.get("routes"))
                .map(route ->
                        route.get("method").asText() + " " + route.get("path").asText())
                .contains("POST /v1/campaigns", "GET /v1/battles", "GET /v1/me")
                .containsExactlyElementsOf(new Operations(server)
                        .all.stream()
                                .map(Object::toString)
                                .filter(route -> !route.contains("{"))
                                .toList());
        for (var route : index.get("routes")) {
            var reply = server.client.call(
                    route.get("method").asText(), route.get("path").asText(), null, "");
            assertThat(reply.status() == 401)
                    .as("%s", route)
                    .isEqualTo(route.get("needsToken").asBoolean());
            assertThat(route.get("summary").asText()).isNotEmpty().doesNotContain("{");
        }
        assertThat(server.client.get(index.get("openapi").asText(), null).ok().has("paths"))
                .isTrue();
        assertThat(server.client.get(index.get("docs").asText(), null).header("Content-Type"))
                .startsWith("text/html");
    }

    @Test
    void itSaysWhetherTheServerSendsMail() {
        try (var mailbox = new Mailbox();
                var mailing = new TestServer(TestPostgres.migrated(), new HandClock(), mailbox.settings(), 0)) {
            assertThat(mailing.client.get("/v1", null).ok().get("emailOffered").asText())
                    .isEqualTo("true");
        }
        assertThat(server.client.get("/v1", null).ok().get("emailOffered").asText())
                .isEqualTo("false");
    }
}
