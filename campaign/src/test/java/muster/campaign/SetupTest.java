package muster.campaign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import muster.battle.RuleSystems;
import muster.game.Refusal;
import muster.testing.TestBattle;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SetupTest {
    private static Refusal refused(String fields) {
        return catchThrowableOfType(Refusal.class, () -> TestCampaign.small(fields));
    }

    @Test
    void aFaultySetUpIsRefusedWithAllItsFaults() {
        var refusal = refused("""
                countries:[{id:'rome',capital:'carthago',army:'11x4Bd',command:9},{id:'carthage',capital:'carthago'},{id:'gauls',capital:'milan'},{id:'gauls',capital:'milan'}],
                roads:[['roma','atlantis'],['roma']],seaLanes:[['roma','capua']],deadlines:{orders:'soon'}""");

        assertThat(refusal.faults())
                .map(Refusal.Fault::pointer)
                .containsExactlyInAnyOrder(
                        "/countries/0/command",
                        "/countries/3/id",
                        "/countries/0/capital",
                        "/countries/0/army",
                        "/roads/0/1",
                        "/roads/1",
                        "/seaLanes/0/1",
                        "/deadlines/orders");
        assertThat(refusal.faults())
                .map(Refusal.Fault::detail)
                .contains("The army of rome has 11 elements, and must have 12.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            firstYear:0                                       | /firstYear             | no year 0
            years:2,start:{year:3}                            | /start/year            | lasts 2 years
            start:{year:3,sacked:{roma:1}}                    | /start/sacked/roma     | doesn't lie sacked
            start:{fleets:{rome:['capua']}}                   | /start/fleets/rome/0   | off a port
            start:{armies:{rome:[{at:'po',strength:13}]}}     | /start/armies/rome/0/strength | 12 elements at most
            start:{pools:{persia:3}}                          | /start/pools/persia    | no country
            battleRules:{reactions:{}}                        | /battleRules           | reactivity
            countries:[{id:'rome',capital:'roma',bot:true},{id:'carthage',capital:'carthago',bot:true},{id:'gauls',neutral:true}] | /years | needs 'years'
            """)
    void eachFaultNamesItsCauseAndPlace(String fields, String pointer, String words) {
        assertThat(refused(fields).faults()).singleElement().satisfies(fault -> {
            assertThat(fault.pointer()).isEqualTo(pointer);
            assertThat(fault.detail()).contains(words);
        });
    }

    @Test
    void noSystemThatCreatesOrNamesUnitsCanBeUsedInItsBattles() {
        for (var system : RuleSystems.all()) {
            var settings = TestBattle.bundled(system, "example").at("/rules/" + system.id());
            var refusal = refused("battleRules:{'" + system.id() + "':" + settings + "}");
            if (system.createsUnits()
                    || settings.toString().contains("\"red\"")
                    || settings.toString().contains("\"blue\"")) {
                assertThat(refusal).as(system.id()).isNotNull();
            }
        }
    }

    @Test
    void theLimitsOnCountriesAndPlacesAreNamed() {
        assertThat(refused("countries:[" + TestBattle.units("c", 65, "capital:'roma'") + "]")
                        .detail())
                .contains("64 countries");
        assertThat(refused("places:[" + TestBattle.units("p", 2_001, "port:false") + "]")
                        .detail())
                .contains("2,000 places");
    }
}
