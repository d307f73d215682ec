package muster.campaign;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.campaign.state.countries.Country;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.testing.Quoted;
import muster.testing.RandomPlayer;
import muster.testing.TestCampaign;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FogTest {
    private final TestCampaign war = TestCampaign.small("fog:true");

    private JsonNode seen(String seat, String army) {
        return Quoted.byId(war.view(seat).get("armies"), "army-" + army);
    }

    @Test
    void aCountrySeesForcesOnlyInAndNextToItsOwnAndNoStrengths() {
        assertThat(each(war.view("gauls").get("armies"), "country")).containsExactly("gauls");

        war.round("rome", march("1-capua", "po"));

        assertThat(seen("gauls", "1-capua"))
                .isEqualTo(Quoted.json("{id:'army-1-capua',name:'Army of capua',country:'rome',at:'po'}"));
        assertThat(war.events("gauls", "ArmyMoved")).isEmpty();
    }

    @Test
    void itIsShownWhereItLastSawThem() {
        war.round("rome", march("1-capua", "po")).round("rome", march("1-capua", "capua", "cannae"));

        assertThat(seen("gauls", "1-capua").isMissingNode()).isTrue();
        assertThat(war.view("gauls").at("/lastSeen/armies/0/at").asText()).isEqualTo("po");
    }

    @Test
    void itLearnsStrengthsByFightingAndOthersLearnNothingOfTheBattle() {
        war.round("gauls", march("1-milan", "po", "capua"));
        assertThat(war.view("carthage").get("battles")).isEmpty();
        assertThat(war.view("carthage").get("waitingFor")).isEmpty();

        war.settle("capua", "rome", "rome:2,gauls:4");

        assertThat(seen("gauls", "1-capua").get("strength").asInt()).isEqualTo(10);
        assertThat(Quoted.byId(war.view("carthage").get("countries"), "rome").has("pool"))
                .isFalse();
        assertThat(Quoted.byId(war.view("carthage").get("countries"), "rome")
                        .get("prestige")
                        .asInt())
                .isZero();
        assertThat(war.log("carthage").get(war.head() - 1).get("events").toString())
                .doesNotContain("capua", "Battle", "Recycled");
        assertThat(Quoted.byId(war.holdUntil(2).view("carthage").get("countries"), "rome")
                        .get("prestige")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void aSpectatorSeesOnlyWhoOwnsTheCities() {
        war.put("1-capua", "roma")
                .round("gauls", TestCampaign.sacking(march("1-milan", "po", "capua")))
                .settle("capua", "gauls", "rome:4");
        var view = war.view("spectator");

        assertThat(List.of(view.get("armies"), view.get("fleets"), view.get("battles")))
                .allMatch(JsonNode::isEmpty);
        assertThat(each(view.get("places"), "sacked")).containsOnly("false");
        assertThat(Quoted.byId(war.view("gauls").get("places"), "capua")
                        .get("sacked")
                        .asBoolean())
                .isTrue();
        assertThat(war.log("spectator").toString()).doesNotContain("army-", "fleet-");
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("games", 1));
    }

    /** Works out sight afresh from the umpire's view, so it shares no code with the rule. */
    @ParameterizedTest
    @MethodSource("seeds")
    void inRandomPlayEachCountrySeesExactlyWhatIsInSight(int seed) {
        var duchies = TestCampaign.of(TestCampaign.bundled("four-duchies"), seed, false);
        var known = new HashMap<String, Set<String>>();
        new RandomPlayer(seed)
                .weighing("settle-by-dice", 8)
                .weighing("rewind", 0)
                .weighing("end-game", 0)
                .play(duchies, 150, () -> {
                    var all = duchies.game.knowledge(Seat.UMPIRE);
                    var forces = Stream.of("armies", "fleets")
                            .flatMap(kind -> all.get(kind).valueStream())
                            .toList();
                    for (var country : duchies.game.over()
                            ? List.<Country>of()
                            : duchies.play().active()) {
                        var id = country.id().value();
                        var posts = new HashSet<String>();
                        all.get("places")
                                .valueStream()
                                .filter(place -> place.get("owner").asText().equals(id))
                                .forEach(place -> posts.add(place.get("id").asText()));
                        forces.stream()
                                .filter(force -> force.get("country").asText().equals(id))
                                .forEach(force -> posts.add(force.get("at").asText()));
                        var inSight = new HashSet<>(posts);
                        Stream.of("roads", "seaLanes")
                                .flatMap(kind -> all.get(kind).valueStream())
                                .filter(link -> link.valueStream().anyMatch(end -> posts.contains(end.asText())))
                                .forEach(link -> link.forEach(end -> inSight.add(end.asText())));
                        var view = duchies.view(id);
                        var shown = Frozen.concat(each(view.get("armies"), "id"), each(view.get("fleets"), "id"));
                        assertThat(shown)
                                .containsExactlyInAnyOrderElementsOf(each(
                                        forces.stream()
                                                .filter(force -> inSight.contains(
                                                        force.get("at").asText()))
                                                .toList(),
                                        "id"));
                        var everSeen = known.computeIfAbsent(id, key -> new HashSet<>());
                        everSeen.addAll(shown);
                        // One that it fought may have retreated out of sight in the same entry.
                        duchies.play()
                                .battles()
                                .since(1)
                                .filter(battle -> battle.countries().contains(country.id()))
                                .flatMap(battle -> battle.contingents().stream())
                                .flatMap(held -> Stream.ofNullable(held.army()))
                                .forEach(army -> everSeen.add(army.value()));
                        var text = view.remove(List.of("proposals")).toString();
                        each(forces, "id").stream()
                                .filter(force -> !everSeen.contains(force))
                                .forEach(force -> assertThat(text).doesNotContain('"' + force + '"'));
                    }
                });
        assertThat(known).isNotEmpty();
    }
}
