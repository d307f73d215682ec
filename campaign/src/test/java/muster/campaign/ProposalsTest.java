package muster.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProposalsTest {
    private static final Duration WEEK = Duration.ofDays(7);
    private static final String HOLD = "{type:'submit-orders',orders:[]}";

    private final TestCampaign war = TestCampaign.small("umpire:'none'");

    private void propose(String seat, String command) {
        war.send(seat, "{type:'propose',command:" + command + "}");
    }

    private void agree(String seat, int proposal) {
        war.send(seat, "{type:'agree',proposal:" + proposal + "}");
    }

    private static String botFor(String country) {
        return "{type:'set-bot',country:'" + country + "',bot:true}";
    }

    private List<String> bots() {
        return Quoted.each(war.view("rome").get("countries"), "bot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{type:'pause'}", "{type:'end-game',reason:'r'}", "{type:'set-deadlines',orders:'P7D'}"})
    void oneThatDoesNotDependOnThePositionOutlastsOrdersAndYears(String command) {
        propose("rome", command);
        agree("carthage", 1);

        war.holdUntil(2);
        agree("gauls", 1);

        assertThat(war.events("rome", "ProposalCarried")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{type:'pause'}", "{type:'amend',reason:'r',change:{type:'set-pool',country:'rome',pool:9}}"})
    void theVotesAreCountedAgainWhenAVoterLeaves(String command) {
        propose("rome", command);
        agree("carthage", 1);

        war.send("gauls", botFor("gauls"));

        assertThat(war.events("rome", "ProposalCarried")).hasSize(1);
    }

    @Test
    void theOthersHandAVanishedPlayersCountryToABotAfterSevenDays() {
        war.send("rome", HOLD);
        propose("rome", botFor("gauls"));
        war.send("carthage", HOLD);
        agree("carthage", 1);

        war.after(WEEK.minusSeconds(1));
        assertThat(bots()).containsExactly("false", "false", "false");
        war.after(Duration.ofSeconds(1));

        assertThat(bots()).containsExactly("false", "false", "true");
        assertThat(war.view("rome").get("round").asText()).isEqualTo("summer");
    }

    @Test
    void itStillNeedsEveryOtherPlayer() {
        propose("rome", botFor("gauls"));

        war.after(WEEK.multipliedBy(3));
        assertThat(bots()).containsExactly("false", "false", "false");
        agree("carthage", 1);

        assertThat(bots()).containsExactly("false", "false", "true");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{type:'object-to',proposal:1}", HOLD, "{type:'note',text:'Back on Tuesday'}"})
    void anyWordFromHimEndsIt(String word) {
        propose("rome", botFor("gauls"));
        agree("carthage", 1);

        war.send("gauls", word);
        war.after(WEEK);

        assertThat(war.lastEvent("rome", "ProposalLapsed").get("seat").asText()).isEqualTo("gauls");
        assertThat(bots()).containsExactly("false", "false", "false");
    }

    @Test
    void twoVanishedPlayersDoNotShieldEachOther() {
        propose("rome", botFor("gauls"));
        war.after(Duration.ofDays(1));
        propose("rome", botFor("carthage"));

        war.after(Duration.ofDays(6));
        assertThat(bots()).containsExactly("false", "false", "false");
        war.after(Duration.ofDays(1));

        assertThat(bots()).containsExactly("false", "true", "true");
    }

    @Test
    void aPausedCampaignIsFreedToo() {
        propose("rome", "{type:'pause'}");
        List.of("carthage", "gauls").forEach(seat -> agree(seat, 1));
        propose("rome", "{type:'resume'}");
        propose("rome", botFor("gauls"));
        List.of(2, 3).forEach(proposal -> agree("carthage", proposal));

        war.after(WEEK);

        assertThat(war.view("rome").get("paused").asBoolean()).isFalse();
    }
}
