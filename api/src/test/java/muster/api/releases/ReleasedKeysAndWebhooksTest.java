package muster.api.releases;

import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import muster.infra.seats.Tokens;
import muster.testing.HandClock;
import muster.testing.OldTables;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What an upgrade does to the game of {@link KeysRecordingTest}, which is under fog. No notice is delivered here. */
class ReleasedKeysAndWebhooksTest {
    private static TestServer server;
    private static Remote war;

    @BeforeAll
    static void upgrade() throws Exception {
        var release = Release.second("keys");
        var kept = release.games().get("keys-running");
        var database = OldTables.load(release.backup(), release.schema());
        try (var connection = database.connect();
                var statement = connection.createStatement()) {
            statement.execute("""
                    insert into subscriptions (game, seat, token, address, format, secret)
                    select game, seat, hash, 'http://127.0.0.1/hook', case seat when 'rome' then 'discord' else 'json' end, 'whsec_AAAA'
                    from tokens where game = '%s' and seat in ('rome', 'gauls');
                    insert into notices (id, game, seat, type, body, seat_name, due_at)
                    select seat || type, game, seat, type, json_build_object('data', json_build_object('game', game || battle)), seat, '2000-01-01'
                    from subscriptions, (values ('letter', ''), ('awaited', '-2-1'), ('proposal', '')) as waiting (type, battle)""".formatted(kept.get("id").asText()));
            statement.execute("insert into tokens (hash, game, seat, pending) values ('%s', '%s', 'carthage', true)"
                    .formatted(Tokens.hash("unfinished"), kept.get("id").asText()));
        }
        server = new TestServer(database, new HandClock(), true, 0);
        war = Remote.of(server.client, kept);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theUmpiresKeyIsKnownFromTheLog() {
        var keys = war.get("umpire", "/seats/spectator/keys").ok().get("keys");

        assertThat(each(keys, "name")).containsExactly("blog", "forum");
        assertThat(each(keys, "key"))
                .map(key -> war.call("spectator", "DELETE", "/seats/spectator/keys/" + key, "")
                        .status())
                .containsExactly(403, 204);
    }

    @Test
    void aClaimThatWasUnfinishedCanStillBeFinished() {
        war.get("carthage", "").ok();

        assertThat(server.client.get("/v1/me", "unfinished").ok().get("seat").asText())
                .isEqualTo("carthage");
        assertThat(war.get("carthage", "").status()).isEqualTo(401);
    }

    private static String webhook(String seat) {
        var status = war.get(seat, "/seats/" + seat + "/notices").ok().get("webhook");
        return "letters %s, secrets %s, waiting %s"
                .formatted(status.get("letters"), status.get("secrets"), status.get("waiting"));
    }

    @Test
    void aChannelHearsNoMoreOfLettersOrHiddenBattlesAndAProgramStillDoes() {
        assertThat(webhook("rome")).isEqualTo("letters false, secrets false, waiting 1");
        assertThat(webhook("gauls")).isEqualTo("letters true, secrets true, waiting 3");
    }
}
