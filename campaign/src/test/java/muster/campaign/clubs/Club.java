package muster.campaign.clubs;

import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.campaign.rules.houserules.run.RuleEvents;
import muster.campaign.state.queries.Turns;
import muster.game.Seat;
import muster.game.desk.Amend;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import muster.testing.TestGame;
import muster.wire.Json;
import org.junit.jupiter.api.AfterEach;

/** A real club's campaign, played from its set-up in {@code clubs/} by its players alone. */
abstract class Club {
    final TestCampaign war;

    Club(String file, int... openingRolls) {
        war = TestCampaign.opening(setup(file), openingRolls);
    }

    static ObjectNode setup(String file) {
        return Json.resource(Club.class, "/clubs/" + file + ".json");
    }

    @AfterEach
    void nothingWasAmendedAndNoHouseRuleFailed() {
        assertThat(logged(Amend.Amended.class)).isEmpty();
        assertThat(logged(RuleEvents.HouseRuleFailed.class)).isEmpty();
    }

    <E> List<E> logged(Class<E> type) {
        return war.games().stream()
                .flatMap(game -> game.entries.stream())
                .flatMap(written -> written.entry().eventsOf(type).stream())
                .toList();
    }

    /** Answers for winter quarters, given as a country and then its one army's city. The others stay. */
    void quarters(String... countryAndCity) {
        var given = List.of(countryAndCity);
        for (var country : asked()) {
            int at = given.indexOf(country);
            var army = war.play().forces().of(new Seat(country)).armies().get(0).id();
            war.send(
                    country,
                    "{type:'place-armies',at:{" + (at < 0 ? "" : "'" + army + "':'" + given.get(at + 1) + "'") + "}}");
        }
    }

    /** Every country sends its orders, whether or not it is its turn. Those that aren't named hold. */
    void orders(String... countryAndOrders) {
        var given = List.of(countryAndOrders);
        for (var country : Turns.orderOfPlay(war.play())) {
            int at = given.indexOf(country.value());
            war.send(country.value(), submit(at < 0 ? "" : given.get(at + 1)));
        }
    }

    static String submit(String orders) {
        return "{type:'submit-orders',orders:[" + orders + "]}";
    }

    /** Why these orders are refused. */
    String barred(String country, String orders) {
        return war.refusal(country, submit(orders)).detail();
    }

    void act(String country, String action, String choices) {
        war.send(country, action(action, choices));
    }

    static String action(String action, String choices) {
        return "{type:'house-action',action:'" + action + "',choices:{" + choices + "}}";
    }

    /** The values that a country is offered for one choice of a house action. */
    List<String> offered(String country, String action, String choice) {
        return war.actions(country, "house-action").stream()
                .filter(listed -> listed.at("/example/action").asText().equals(action))
                .flatMap(listed ->
                        each(listed.at("/schema/properties/choices/properties/" + choice + "/oneOf"), "const").stream())
                .toList();
    }

    /** The oldest that is still to be fought. */
    TestGame<Battle> battle() {
        return war.gameOf(war.play().battles().unsettled().get(0).key());
    }

    /** One side reports that battle and the other confirms. With no winner it is a draw. */
    void fight(String winner, String report) {
        var battle = battle();
        var sides = battle.play().sides();
        war.send(
                battle,
                sides.get(0).id().value(),
                "{type:'report-result',winner:" + (winner == null ? "null" : "'" + winner + "'")
                        + (report.isEmpty() ? "" : "," + report) + "}");
        war.send(battle, sides.get(1).id().value(), "{type:'confirm-result'}");
    }

    /** What the campaign has laid down for that battle. */
    JsonNode staging() {
        return battle().view(Seat.UMPIRE).path("staging");
    }

    /** How many units the attacker has at the table, once this is rolled for his contingent on the second turn. */
    int attackersAfterRolling(int face) {
        var battle = battle();
        battle.play().sides().forEach(side -> war.send(battle, side.id().value(), "{type:'ready'}"));
        battle.dice.fix(face);
        for (int side = 0; side < 2; side++) {
            war.send(battle, battle.view(Seat.UMPIRE).get("inPlay").asText(), "{type:'end-turn'}");
        }
        return battle.view(Seat.UMPIRE).at("/sides/0/units").size();
    }

    static String enlist(String unit, int points) {
        return "{type:'enlist',units:[{id:'" + unit + "',arm:'infantry',traits:{points:" + points + "}}]}";
    }

    List<String> asked() {
        return Turns.questions(war.play()).stream()
                .map(question -> question.country().value())
                .toList();
    }

    /** Such as "2 spring". */
    String now() {
        return war.play().year() + " " + war.play().season().round();
    }

    String deadline() {
        return String.valueOf(war.game.game().desk().halt().runningDeadline());
    }

    void waitForTheDeadline() {
        war.after(Duration.between(war.game.time, war.game.game().desk().halt().runningDeadline()));
    }

    List<String> owners(String... places) {
        var all = war.view("spectator").get("places");
        return Stream.of(places)
                .map(place -> Quoted.byId(all, place).get("owner").asText(""))
                .toList();
    }

    private JsonNode inPublic(String country) {
        return Quoted.byId(war.view("spectator").get("countries"), country);
    }

    int figure(String country, String field) {
        return inPublic(country).get(field).asInt();
    }

    int counter(String country, String counter) {
        return inPublic(country).get("counters").get(counter).asInt();
    }

    List<String> winners() {
        return war.view("spectator")
                .at("/result/winners")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }
}
