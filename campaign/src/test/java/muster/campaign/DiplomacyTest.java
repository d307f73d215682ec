package muster.campaign;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import muster.game.Seat;
import muster.game.Sight;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import muster.wire.Presenter;
import org.junit.jupiter.api.Test;

class DiplomacyTest {
    private final TestCampaign war = TestCampaign.small("");

    private TestCampaign allied() {
        war.send("rome", "{type:'offer-alliance',to:'gauls'}");
        war.send("gauls", "{type:'offer-alliance',to:'rome'}");
        return war.round();
    }

    @Test
    void offersAreSecretAndTheAllianceIsPublicFromTheNextRound() {
        war.send("rome", "{type:'offer-alliance',to:'gauls'}");
        war.send("gauls", "{type:'offer-alliance',to:'rome'}");
        assertThat(war.view("carthage").get("alliances")).isEmpty();
        assertThat(war.fork()
                        .round("gauls", march("1-milan", "po", "roma"))
                        .play()
                        .battles()
                        .current())
                .hasSize(1);

        assertThat(war.round().view("carthage").get("alliances"))
                .isEqualTo(Quoted.json("[{countries:['rome','gauls'],state:'allied'}]"));
    }

    @Test
    void alliesSharePlacesAndPassThroughEachOthersCities() {
        allied().put("1-milan", "po").round("gauls", march("1-milan", "capua", "cannae"));

        assertThat(war.at("1-milan")).isEqualTo("cannae");
        assertThat(war.events("rome", "BattleOpened")).isEmpty();
    }

    @Test
    void anAllyFightsUnderItsFriendAndRecyclesItsOwnLosses() {
        allied().put("1-carthago", "cannae")
                .round("carthage", march("1-carthago", "capua"), "gauls", march("1-milan", "po", "capua"));
        var battle = war.battleAt("capua");
        assertThat(each(battle.view(Seat.UMPIRE).at("/sides/1/units"), "country").stream()
                        .distinct())
                .containsExactly("gauls", "rome");

        war.send(
                battle,
                "umpire",
                "{type:'report-result',winner:'rome',destroyed:{rome:['army-1-milan-1','army-1-milan-2','army-1-milan-3','army-1-capua-1']}}");

        assertThat(war.events("rome", "ElementsRecycled"))
                .map(event -> event.get("country").asText() + event.get("recycled"))
                .containsExactly("carthage0", "rome1", "gauls2");
    }

    @Test
    void anAllianceEndsARoundLaterAndArmiesThatShareAPlaceFightOnlyIfOneAttacks() {
        allied().send("gauls", "{type:'end-alliance',with:'rome'}");

        war.round("gauls", march("1-milan", "po", "capua"));
        assertThat(war.events("carthage", "AllianceEnded")).hasSize(1);
        assertThat(war.events("rome", "BattleOpened")).isEmpty();
        assertThat(war.fork().round().events("rome", "BattleOpened")).isEmpty();

        war.round("rome", "{type:'assault',army:'army-1-capua'}");
        assertThat(war.lastEvent("rome", "BattleOpened").get("kind").asText()).isEqualTo("field");
    }

    @Test
    void aLetterNeverOpensToAnyoneButItsReadersAndTheUmpire() {
        war.send("rome", "{type:'send-letter',to:['gauls'],text:'Strike in summer'}");
        var letter = war.game.last();
        war.holdUntil(2);
        var borrowed = new Presenter<>(
                TestCampaign.CLERK, "war", war.game.sight(Seat.UMPIRE).lentTo(Sight.of(new Seat("carthage"))));

        assertThat(war.lastEvent("gauls", "LetterSent").get("text").asText()).isEqualTo("Strike in summer");
        assertThat(war.events("umpire", "LetterSent")).hasSize(1);
        assertThat(borrowed.json(letter, war.game.game().desk().timeline())).doesNotContain("Strike", "gauls");
        assertThat(letter.stored().body().toString()).doesNotContain("Strike");
    }

    @Test
    void aNeutralHasGarrisonsOnlyAndFightsAsABot() {
        var free = TestCampaign.small(
                "countries:[{id:'rome',capital:'roma'},{id:'carthage',capital:'carthago'},{id:'gauls',neutral:true}]");
        assertThat(free.places("armies", "gauls")).isEmpty();
        assertThat(free.game.seats()).doesNotContain(new Seat("gauls"));

        var battle = free.round("rome", march("1-roma", "po", "milan")).battleAt("milan");
        assertThat(battle.view(Seat.SPECTATOR).get("rules").has("solo-commands"))
                .isTrue();
        free.send(battle, "rome", "{type:'ready'}");
        assertThat(battle.play().turn()).isEqualTo(1);
        free.send(battle, "rome", "{type:'report-result',winner:'rome',losses:{gauls:4}}");

        assertThat(free.place("milan").get("owner").asText()).isEqualTo("rome");
        assertThat(each(free.events("rome", "ElementsRecycled"), "country")).containsExactly("rome");
    }
}
