package muster.infra.store;

import static org.assertj.core.api.Assertions.assertThat;

import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A server decides a command on what it remembers. Whatever another server has done meanwhile must still count. */
class StaleServerTest {
    private static final String NOTE = "{type:'note',text:'Once.'}";
    private static LocalServer first;
    private static LocalServer second;

    private final LocalGame here = first.small("");
    private final LocalGame there = here.on(second);

    @BeforeAll
    static void start() {
        first = LocalServer.fresh();
        second = first.twin();
    }

    @AfterAll
    static void stop() {
        second.close();
        first.close();
    }

    @BeforeEach
    void letThisServerRememberTheGame() {
        here.send("rome", NOTE);
        here.send("rome", NOTE);
    }

    @Test
    void aCommandFollowsTheOtherServersEntry() {
        there.send("gauls", NOTE);

        assertThat(here.send("rome", NOTE).get("n").asInt()).isEqualTo(5);
        assertThat(here.audit("umpire").get("verdict").asText()).isEqualTo("sound");
    }

    @Test
    void neitherARefusalNorAnAcceptanceRestsOnAnOldState() {
        var orders = "{type:'submit-orders',orders:[]}";
        there.send("umpire", "{type:'pause'}");
        assertThat(here.attempt("rome", orders).problem()).isEqualTo("AGAINST_THE_RULES paused");

        here.send("rome", NOTE);
        there.send("umpire", "{type:'resume'}");
        here.send("rome", orders);
    }

    @Test
    void aTokenThatAClaimEndedThereIsDeadHere() {
        there.tokens().put("claimed", there.newToken("rome", "rome"));
        here.send("rome", NOTE);

        there.caller("claimed");

        assertThat(here.attempt("rome", NOTE).problem()).isEqualTo("UNKNOWN_TOKEN unknown-token");
    }

    @Test
    void aGameThatWasDeletedThereTakesNoCommandHere() {
        second.services.list.delete(here.ref());

        assertThat(here.attempt("rome", NOTE).problem()).isEqualTo("GONE game-deleted");
    }

    @Test
    void aKeyIsHonouredWhereNothingElseIsOutOfDate() {
        var first = here.attemptOnce("rome", NOTE, "k").ok();

        assertThat(here.attemptOnce("rome", NOTE, "k").ok()).isEqualTo(first);
        here.send("rome", NOTE);
        assertThat(here.attemptOnce("rome", "{type:'note',text:'Twice.'}", "k").problem())
                .isEqualTo("CONFLICT key-reused");
        assertThat(here.head()).isEqualTo(5);
    }

    @Test
    void aBattleSeesWhatItsCampaignDidThere() {
        var battle = here.round("gauls", TestCampaign.march("1-milan", "po", "capua"))
                .battles()
                .get(0);
        battle.send("rome", NOTE);
        there.send("umpire", "{type:'pause'}");

        assertThat(battle.attempt("rome", "{type:'ready'}").problem()).isEqualTo("AGAINST_THE_RULES paused");
    }
}
