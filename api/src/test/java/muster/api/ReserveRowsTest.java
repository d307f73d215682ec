package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import muster.testing.Client;
import muster.testing.Remote;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** The books of a campaign whose armies last. */
class ReserveRowsTest {

    private final Client server = TestServer.shared().client;

    private static List<String> changes(Remote war, String seat) {
        return war.rows(seat, "reserve")
                .valueStream()
                .map(row -> row.get("unit").asText() + " " + row.get("change").asText())
                .toList();
    }

    @Test
    void theReserveHasRowsThatKeepToTheFogAndToRewindsAndThePoolsAreEmpty() {
        var war = server.small("fog:true,systems:{'standing-armies':{winterQuarters:false,recoveredPercent:50}}");
        war.amend("{type:'move-army',army:'army-1-carthago',to:'cannae'}").ok();
        war.round("rome", TestCampaign.march("1-roma", "capua", "cannae"));
        var battle = war.battles().get(0);
        int before = war.head();

        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{rome:2,carthage:0}}");

        assertThat(changes(war, "rome")).containsExactly("army-1-roma-11 entered", "army-1-roma-12 gone");
        assertThat(war.rows("rome", "reserve").at("/0/battle").asText()).isEqualTo(battle.id());
        assertThat(changes(war, "carthage")).isEmpty();
        war.round().round();
        assertThat(changes(war, "gauls")).hasSize(3).endsWith("army-1-roma-11 recruited");
        assertThat(war.get("rome", "/reserve?year=2").ok().get("rows")).isEmpty();
        assertThat(war.get("rome", "/reserve", "Accept", "text/csv").raw().body())
                .contains(
                        "year,round,country,unit,name,change,army,strength,battle,entry",
                        "\"Element 11, Army of roma\",entered");
        assertThat(war.rows("umpire", "pools")).isEmpty();
        assertThat(war.rows("umpire", "recycling")).isEmpty();

        war.send("umpire", "{type:'rewind',to:" + before + ",reason:'r'}");
        assertThat(changes(war, "umpire")).isEmpty();
    }
}
