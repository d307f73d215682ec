package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import muster.testing.Client;
import muster.testing.Quoted;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A dry run of making a game says what making it would. */
class SetupCheckTest {
    private final Client server = TestServer.shared().client;

    private Client.Reply post(String route, String setup) {
        return server.call(
                "POST", "/v1/" + route, Client.HOST_KEY, Quoted.json(setup).toString());
    }

    @Test
    void itGivesTheWarningsAndStoresNothing() {
        var setup = "{scenario:'two-kingdoms',name:'Only checked',roads:[]}";
        var checked = post("checks/campaigns", setup);
        assertThat(checked.status()).isEqualTo(200);
        assertThat(checked.json().toString()).contains("The map has no roads").doesNotContain("token");
        assertThat(server.get("/v1/campaigns", Client.HOST_KEY).ok().toString()).doesNotContain("Only checked");

        var made = post("campaigns", setup);
        assertThat(made.status()).isEqualTo(201);
        assertThat(made.json().get("warnings")).isEqualTo(checked.json().get("warnings"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            campaigns | {scenario:'two-kingdoms',roads:[['ford','nowhere']]}
            campaigns | {scenario:'two-kingdoms',deadlines:{orders:'wed 19:00 Mars/Olympus'}}
            campaigns | {scenario:'two-kingdoms',years:'many'}
            battles   | {scenario:'neerwinden',sides:[{id:'a'},{id:'a'}]}
            """)
    void itIsRefusedInTheSameWords(String games, String setup) {
        var checked = post("checks/" + games, setup);
        assertThat(checked.json().get("errors"))
                .isNotEmpty()
                .isEqualTo(post(games, setup).json().get("errors"));
    }
}
