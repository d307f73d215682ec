package muster.api;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import muster.testing.Eventually;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** What a client is told when the store fails. */
class StoreApiTest {
    private static final String NOTE = "{type:'note',text:'Hello'}";

    @Test
    void aProjectionThatFailsStoresNothingAndReportsFailure() {
        try (var server = TestServer.fresh()) {
            var war = server.client.small("").round("gauls", march("1-milan", "po", "capua"));
            var battle = war.battles().get(0);
            var result = "{type:'report-result',winner:'rome',losses:{gauls:4}}";
            long events = server.count("events");
            server.services.database.update("alter table recycling add constraint planted check (false)");

            assertThat(battle.attempt("umpire", "", result, "Idempotency-Key", "k")
                            .problem())
                    .isEqualTo("500 server-fault");
            assertThat(server.count("events")).isEqualTo(events);
            assertThat(battle.view("rome").get("stage").asText()).isEqualTo("setup");
            assertThat(war.rows("rome", "battles").at("/0/stage").asText()).isEqualTo("setup");

            server.services.database.update("alter table recycling drop constraint planted");
            assertThat(battle.attempt("umpire", "", result, "Idempotency-Key", "k")
                            .ok()
                            .get("n")
                            .asInt())
                    .isEqualTo(2);
        }
    }

    @Test
    void whileTheDatabaseIsAwayTheAnswerIs503AndThenItRecovers() throws SQLException {
        try (var server = TestServer.fresh()) {
            var war = server.client.small("");
            var name = TestPostgres.nameOf(server.services.database.url());
            TestPostgres.administer("alter database " + name + " allow_connections false");
            TestPostgres.administer(
                    "select pg_terminate_backend(pid) from pg_stat_activity where datname = '" + name + "'");

            assertThat(war.attempt("rome", NOTE).problem()).isEqualTo("503 database-away");

            TestPostgres.administer("alter database " + name + " allow_connections true");
            Eventually.holds("it recovers", () -> {
                int status =
                        war.attempt("rome", "", NOTE, "Idempotency-Key", "k").status();
                assertThat(status).isIn(200, 503);
                return status == 200;
            });
            assertThat(war.head()).isEqualTo(2);
        }
    }
}
