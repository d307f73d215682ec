package muster.campaign.house;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;

/** What a house rule's dice are said to be for. */
class RollSubjectsTest {
    private static final String ROLL = "{type:'roll',dice:'d6',as:'luck'}";

    private static List<String> subjects(TestCampaign war, String seat) {
        return war.log(seat).stream()
                .flatMap(entry -> entry.get("rolls").valueStream())
                .map(roll -> roll.path("about").toString().replaceAll("[\\[\\]\"]", ""))
                .toList();
    }

    @Test
    void eachHolderHasItsOwnAndAnArmysDontSayWhereItStands() {
        var war = House.of("rules:[{id:'a',when:'round-end',each:'army',do:[" + ROLL + "]}]", "fog:true")
                .round();

        assertThat(subjects(war, "gauls")).containsExactly("force:army-1-milan,country:gauls");
        assertThat(subjects(war, "umpire")).hasSizeGreaterThan(2).doesNotHaveDuplicates();
    }

    @Test
    void aLoopsOwnNameTellsItsRollsApart() {
        var war = House.of("rules:[{id:'a',when:'round-end',do:[{type:'each',each:'country',as:'realm',do:[" + ROLL
                        + "]}]}]")
                .round();

        assertThat(subjects(war, "gauls")).containsExactly("country:rome", "country:carthage", "country:gauls");
    }

    @Test
    void anAnnouncedRollDoesntTellWhoseSecretCausedIt() {
        var war = House.of("counters:[{id:'plot',on:'country',secret:true}],"
                        + "rules:[{id:'a',when:'round-end',each:'country',if:'country.plot > 0',"
                        + "do:[{type:'announce',text:'Somebody plots.'}," + ROLL + "]}]")
                .amend("{type:'set-house-counter',counter:'plot',to:'rome',value:1}")
                .round();

        assertThat(subjects(war, "gauls")).containsExactly("");
    }
}
