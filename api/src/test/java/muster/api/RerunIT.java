package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import muster.testing.Edits;
import muster.testing.Jar;
import muster.testing.RemotePlayer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real jar, in a 256 MB heap. */
class RerunIT {
    @Test
    void fiveYearsOfThePunicWarArePreviewedPlayedAgainAndVerified(@TempDir Path temp) throws Exception {
        try (var jar = Jar.onTestPostgres(temp, "--rate-limit", "0")) {
            var war = jar.client.campaign("{scenario:'punic-war',fog:true,rules:{battles:'dice'}}");
            var first = war.send("rome", Edits.orders());
            for (var country : war.view("umpire").get("waitingFor")) {
                war.send("umpire", "{type:'set-bot',bot:true,country:" + country + "}");
            }
            var rome = new RemotePlayer(1)
                    .weighing("rewind", 0)
                    .weighing("rerun", 0)
                    .weighing("amend", 0)
                    .weighing("pause", 0)
                    .weighing("submit-orders", 50);
            while (war.view("spectator").get("year").asInt() <= 5) {
                rome.step(war);
            }
            var pools = war.rows("umpire", "pools");
            int head = war.head();
            var rerun = Edits.rerun(Edits.byItself(first));

            var preview = war.attempt("umpire", "?dryRun=true", rerun).ok();
            war.send("umpire", rerun);

            assertThat(preview.get("differences")).isEmpty();
            assertThat(preview.at("/battles/kept")).isNotEmpty();
            assertThat(war.head()).isGreaterThan(head + 100);
            assertThat(war.rows("umpire", "pools")).isEqualTo(pools);
            assertThat(war.get("umpire", "/audit").ok().get("verdict").asText()).isEqualTo("sound");
        }
    }
}
