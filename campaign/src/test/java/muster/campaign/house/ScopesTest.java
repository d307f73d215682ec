package muster.campaign.house;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.TreeSet;
import muster.campaign.rules.houserules.Cookbook;
import muster.game.form.Words;
import muster.testing.Quoted;
import org.junit.jupiter.api.Test;

/** The names that the reference gives an editor are those that the check allows. */
class ScopesTest {
    private static final JsonNode SCOPES = Cookbook.reference().get("scopes");

    /** No scope has this name, so its fault lists those that there are. */
    private static final String PROBE = "{type:'announce',text:'{reports}'}";

    private static void theProbeFinds(String book, JsonNode scope, String... more) {
        var names = new TreeSet<>(Quoted.each(SCOPES.get("everywhere"), "name"));
        scope.fieldNames().forEachRemaining(names::add);
        names.addAll(List.of(more));
        assertThatThrownBy(() -> House.of(book))
                .as(book)
                .hasMessageContaining("The names here are " + Words.list(List.copyOf(names)) + ".");
    }

    @Test
    void inARuleForEachOfSomeThings() {
        assertThat(SCOPES.at("/each/battle-ended/army").has("side")).isTrue();
        for (var when : List.of("round-end", "step", "battle-ended", "city-taken")) {
            for (var each : List.of("place", "unit")) {
                theProbeFinds(
                        "rules:[{id:'r',when:'" + when + "',each:'" + each + "',do:[" + PROBE + "]}]",
                        SCOPES.get("each").get(when).get(each));
            }
        }
    }

    @Test
    void inAnActionAQuestionARowAndAfterARoll() {
        var rule = "rules:[{id:'r',when:'round-end',do:[";
        var action = "actions:[{id:'a',label:'A',do:[" + PROBE + "]";
        theProbeFinds(action + "}]", SCOPES.at("/actions/player"));
        theProbeFinds(action + ",by:'umpire'}]", SCOPES.at("/actions/umpire"));
        theProbeFinds(rule + "{type:'ask',country:'rome',action:'a'}]}]," + action + "}]", SCOPES.get("asked"));
        theProbeFinds(
                rule + "{type:'roll-table',table:'t'}]}],tables:[{id:'t',dice:'d6',rows:[{do:[" + PROBE + "]}]}]",
                SCOPES.get("rows"));
        theProbeFinds(
                rule + "{type:'roll',dice:'d6',as:'pips'}," + PROBE + "]}]", SCOPES.at("/actions/umpire"), "pips");
        assertThat(SCOPES.get("results")).isEqualTo(Quoted.json("{roll:'number'}"));
    }
}
