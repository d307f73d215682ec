package muster.campaign;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.result.ElementType;
import muster.battle.result.Result;
import muster.campaign.play.CreateCampaign;
import muster.campaign.play.bots.Bot;
import muster.campaign.play.handoff.DiceBattle;
import muster.campaign.play.handoff.Simulation;
import muster.campaign.round.YearEnd;
import muster.campaign.round.orders.Move;
import muster.campaign.rules.standingarmies.StandingArmies;
import muster.campaign.setup.CampaignSetup;
import muster.campaign.state.forces.Element;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.lists.ArmyList;
import muster.campaign.state.map.PlaceId;
import muster.game.Refusal;
import muster.game.Seat;
import muster.testing.Quoted;
import muster.testing.TestCampaign;
import muster.wire.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotsTest {
    private static final String SETTLE = "{type:'settle-by-dice'}";

    private static double attackersShare(List<Element> attacker, List<Element> defender, int battles) {
        return IntStream.range(0, battles)
                        .filter(seed -> DiceBattle.fight(attacker, defender, seed) == 0)
                        .count()
                / (double) battles;
    }

    @Test
    void equalArmiesWinEquallyOften() {
        var army = ArmyList.read("1x3Cv (Gen), 1x3Cv, 6x4Bd, 2x4Sp, 2x2Ps").elements();

        assertThat(attackersShare(army, army, 2_000)).isCloseTo(0.5, within(0.035));
    }

    @ParameterizedTest
    @EnumSource
    void twelveElementsOfAnyTypeBeatAGarrisonThreeTimesInFour(ElementType type) {
        assertThat(attackersShare(ArmyList.read("12x" + type.code()).elements(), Element.plainArmy(4), 300))
                .isGreaterThanOrEqualTo(0.75);
    }

    @Test
    void diceNeedBothSidesOrTheUmpireAndStopWhenASideIsBeaten() {
        var war = TestCampaign.small("").round("gauls", march("1-milan", "po", "capua"));
        var battle = war.battleAt("capua");
        war.send(battle, "rome", SETTLE);
        assertThat(battle.over()).isFalse();

        var entry = war.send(battle, "gauls", SETTLE);

        var winner = battle.play().side(battle.play().result().winner());
        assertThat(battle.play().enemyOf(winner.id()).lost())
                .isGreaterThanOrEqualTo(4)
                .isGreaterThan(winner.lost());
        assertThat(entry.get("rolls").size()).isGreaterThanOrEqualTo(24);
    }

    @Test
    void aCampaignMaySettleEveryBattleByDice() {
        var war = TestCampaign.small("rules:{battles:'dice'}").round("gauls", march("1-milan", "po", "capua"));

        assertThat(war.view("rome").get("round").asText()).isEqualTo("summer");
        assertThat(war.events("rome", "BattleSettled")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"west", "east"})
    void onAnEvenMapABotBeatsRandomOrdersInFourOfFiveTenYearGames(String bot) {
        var setup = TestCampaign.bundled("two-kingdoms").put("years", 10);
        setup.withObjectProperty("rules").put("battles", "dice");
        ((ObjectNode) Quoted.byId(setup.get("countries"), bot)).put("bot", true);
        var create =
                (CreateCampaign) TestCampaign.CLERK.wire().founding(setup, CampaignSetup.class, CreateCampaign::new);
        var random = Set.of(new Seat(bot.equals("west") ? "east" : "west"));

        int games = Math.min(60, 10 * Integer.getInteger("games", 3));
        var wins = IntStream.range(0, games)
                .filter(seed -> YearEnd.winners(Simulation.playToEnd(create, random, seed))
                        .equals(List.of(new Seat(bot))))
                .count();

        assertThat(wins).isGreaterThanOrEqualTo(games * 4 / 5);
    }

    @Test
    void aBotDefendsItsCapitalAndTakesAWeakCity() {
        var war = TestCampaign.small("").put("1-roma", "capua").put("1-milan", "po");
        assertThat(Bot.orders(war.play(), new Seat("rome")))
                .contains(new Move.March(new ForceId("army-1-roma"), List.of(new PlaceId("roma")), false));

        var open = TestCampaign.small("").put("1-milan", "zama");
        assertThat(Bot.orders(open.play(), new Seat("rome")).toString())
                .as("a last refuge")
                .doesNotContain("milan");
        open.amend("{type:'set-owner',place:'milan',owner:'carthage'}");
        assertThat(Bot.orders(open.play(), new Seat("rome")))
                .anyMatch(order ->
                        order instanceof Move.March march && march.route().contains(new PlaceId("milan")));
    }

    @Test
    void aBotsOrdersDoNotDependOnWhatItsSeatCannotSee() {
        var war = TestCampaign.small("fog:true");
        var other = war.fork();
        war.send("rome", "{type:'submit-orders',orders:[" + march("1-roma", "po", "milan") + "]}");
        other.put("1-roma", "zama").put("1-capua", "zama").amend("{type:'set-pool',country:'rome',pool:40}");

        Stream.of(war, other).forEach(game -> game.send("gauls", "{type:'set-bot',country:'gauls',bot:true}"));

        assertThat(war.view("gauls").at("/orders/gauls"))
                .isNotEmpty()
                .isEqualTo(other.view("gauls").at("/orders/gauls"));
        assertThat(war.game.last().entry().by()).isEqualTo(Seat.BOT);
    }

    @Test
    void onlyItsPlayerOrTheUmpireHandsACountryOverAndTheLastNeedsALastYear() {
        var war = TestCampaign.small("");
        assertThat(war.refusal("rome", "{type:'set-bot',country:'gauls',bot:true}")
                        .ground())
                .isEqualTo(Refusal.Ground.NOT_YOURS);
        Stream.of("gauls", "carthage")
                .forEach(country -> war.send("umpire", "{type:'set-bot',country:'" + country + "',bot:true}"));

        assertThat(war.refusal("rome", "{type:'set-bot',country:'rome',bot:true}")
                        .code())
                .isEqualTo("last-human");
    }

    @Test
    void aBattleWhoseSidesAreBothHandedOverIsSettledByDice() {
        var war = TestCampaign.small("").round("gauls", march("1-milan", "po", "capua"));
        var battle = war.battleAt("capua");

        war.send("gauls", "{type:'set-bot',country:'gauls',bot:true}");
        assertThat(battle.view(Seat.SPECTATOR).get("forDice")).isEqualTo(Quoted.json("['gauls']"));
        war.send("rome", "{type:'set-bot',country:'rome',bot:true}");

        assertThat(battle.play().result().how()).isEqualTo(Result.How.DICE);
    }

    @Test
    void aCountryTakenBackMustConfirmTheResultOfItsOpenBattle() {
        var war = TestCampaign.small("");
        war.send("rome", "{type:'set-bot',country:'rome',bot:true}");
        var battle = war.round("gauls", march("1-milan", "po", "roma")).battleAt("roma");

        war.send("rome", "{type:'set-bot',country:'rome',bot:false}");
        war.send(battle, "gauls", "{type:'report-result',winner:'gauls',losses:{rome:4}}");

        assertThat(battle.view(Seat.SPECTATOR).get("waitingFor")).isEqualTo(Quoted.json("['rome']"));
    }

    @Test
    void botsPlayTheSixRealmsWithEveryOneOfItsSystems() {
        var setup = Json.resource(StandingArmies.class, "six-realms.json");
        setup.get("countries").forEach(country -> ((ObjectNode) country).put("bot", true));

        var war = TestCampaign.of(setup, 1, false);

        var events = war.game.entries.stream()
                .flatMap(written -> written.entry().events().stream())
                .map(addressed -> addressed.event().type())
                .collect(Collectors.toSet());
        assertThat(war.game.over()).isTrue();
        assertThat(events)
                .contains(
                        "WarDeclared",
                        "SiegeRolled",
                        "CityCaptured",
                        "BattleSettled",
                        "TributaryMade",
                        "AttackPermitted",
                        "ContingentSent",
                        "UnitsRecruited",
                        "ArmyQuartered");
    }
}
