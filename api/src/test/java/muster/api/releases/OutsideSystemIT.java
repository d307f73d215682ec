package muster.api.releases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import muster.testing.Client;
import muster.testing.Jar;
import muster.testing.Quoted;
import muster.testing.Remote;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A rule system that was built outside the modules, against the release. Its jar is never built again. */
class OutsideSystemIT {
    private final Release release = Release.FIRST;

    @TempDir
    Path temp;

    /** Red has looked for its march once, in vain. */
    static Remote onTheMarch(Client server) {
        var example = Quoted.byId(server.get("/v1/rules", null).ok().get("systems"), "flank-march")
                .get("example");
        var battle = server.battle(example.toString().replaceFirst("\\{", "{dice:'table',"));
        assertThat(battle.attempt("red", "{type:'ready'}").problem()).isEqualTo("422 answer-awaited");
        battle.send("red", "{type:'choose-flank',flank:'right'}");
        battle.send("red", "{type:'ready'}");
        battle.send("blue", "{type:'ready'}");
        battle.send("red", "{type:'end-phase'}");
        battle.send("red", "{type:'look-for-march',dice:[3]}");
        return battle;
    }

    @Test
    void itsJarStillLoadsAndPlaysNewGamesAndOldOnes() throws Exception {
        Jar.addSystems(temp, release.folder().resolve("flank-march.jar"));
        try (var jar = new Jar(temp)) {
            for (var battle :
                    List.of(onTheMarch(jar.client), jar.client.importArchive(release.archive("flank-march")))) {
                assertThat(battle.view("blue").at("/rules/flank-march")).isEmpty();
                battle.send("red", "{type:'look-for-march',dice:[4]}");

                var hussars = Quoted.byId(battle.view("blue").at("/sides/0/units"), "hussars");
                assertThat(hussars.get("zone").asText()).isEqualTo("right");
                assertThat(hussars.get("strength").asInt()).isEqualTo(4);
                assertThat(battle.get("umpire", "/audit").ok().get("verdict").asText())
                        .isEqualTo("sound");
            }
        }
    }

    @Test
    void itsSourceStillCompiles() {
        var said = new ByteArrayOutputStream();
        var source = release.folder().resolve("flank-march/club/flankmarch/FlankMarch.java");
        int exit = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        said,
                        said,
                        "-proc:none",
                        "-cp",
                        "target/muster.jar",
                        "-d",
                        temp.toString(),
                        source.toString());

        assertThat(exit).as("%s", said).isZero();
    }
}
