package muster.campaign;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.UnitSightingsTest;
import muster.battle.sightings.UnitSighting;
import muster.battle.sightings.UnitSightings;
import muster.campaign.play.Campaigns;
import muster.campaign.play.gazette.StandingRow;
import muster.campaign.play.gazette.StandingRows;
import muster.campaign.play.rows.ForceSighting;
import muster.campaign.play.rows.ForceSightings;
import muster.campaign.play.view.CampaignViews;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.When;
import muster.game.rows.SightingFilter;
import muster.testing.Mixes;
import muster.testing.Quoted;
import muster.testing.RandomHouseRules;
import muster.testing.Soak;
import muster.testing.Table;
import muster.testing.TestCampaign;
import muster.testing.TestGame;
import muster.testing.Twins;
import muster.testing.Vintage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Who saw what, and who stood where in the scores. */
class SightingsAndStandingsTest {
    private static final List<String> VARIETIES = List.of(
            "fog:true,rules:{battles:'dice',storms:true}",
            "fog:true,rules:{alliesHaveASay:true},battleRules:{'hidden-reserves':{spotting:true}},umpire:'blind'",
            "years:3,rules:{battles:'dice',armySize:4},countries:[{id:'rome',capital:'roma',team:'A'},"
                    + "{id:'carthage',capital:'carthago'},{id:'gauls',capital:'milan',team:'A'}]",
            "fog:true,start:{year:2,round:'summer',prestige:{rome:3}},rules:{battles:'dice'}");

    private static List<ForceSighting> sightings(TestCampaign war, Sight reader, SightingFilter filter) {
        var sightings = new ForceSightings(Campaigns.KIND, war.game.game(), filter, null);
        war.game.entries.forEach(step -> sightings.read(step, reader));
        return sightings.rows();
    }

    private static List<StandingRow> standings(TestCampaign war, String seat) {
        var sight = war.game.sight(new Seat(seat));
        int opened = war.game.game().desk().secrets().openedThrough();
        var standings = new StandingRows(war.game.game(), entry -> entry <= opened ? sight.seeingAll() : sight);
        war.game.entries.forEach(standings::read);
        return standings.rows();
    }

    private static List<StandingRow> standings(TestCampaign war, String seat, String country) {
        return standings(war, seat).stream()
                .filter(row -> row.country().value().equals(country))
                .toList();
    }

    static IntStream seeds() {
        return IntStream.range(0, Soak.ON ? 24 : 4);
    }

    private static TestCampaign drawn(int seed, boolean byPurpose) {
        var setup = Mixes.drawn(TestCampaign.smallSetup(VARIETIES.get(seed % VARIETIES.size())), seed);
        return TestCampaign.of(
                seed % 3 == 0 ? new RandomHouseRules(seed).addTo(setup) : setup,
                seed,
                byPurpose,
                Vintage.of(seed).first());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    @SuppressWarnings("unchecked") // Every game but the first is a battle.
    void bothAgreeWithEachSeatsViews(int seed) {
        var war = drawn(seed, false);
        CampaignLawsTest.player(seed).weighing("end-game", 0).play(war, 90, () -> {
            Vintage.of(seed).keepUp(war);
            if (war.head() % 4 == 0) {
                war.game.seats().forEach(seat -> lastStandingsAreTheViews(war, seat));
            }
        });

        var rows = sightings(war, Sight.of(Seat.UMPIRE).seeingAll(), new SightingFilter(null, null, true));
        for (var step : war.game.entries) {
            int n = step.entry().n();
            for (var seat : step.after().desk().seating().players()) {
                var view = CampaignViews.of(step.after().play(), Sight.of(seat));
                var shown = Stream.concat(
                        view.armies().stream().map(army -> tuple(army.id(), army.at(), view.year())),
                        view.fleets().stream().map(fleet -> tuple(fleet.id(), fleet.at(), view.year())));
                if (step.after().play().findCountry(seat).isPresent()) {
                    assertThat(rows)
                            .as("what %s saw at entry %s", seat, n)
                            .filteredOn(row -> row.country().equals(seat)
                                    && row.from() <= n
                                    && (row.until() == null || n <= row.until()))
                            .extracting(ForceSighting::force, ForceSighting::place, ForceSighting::year)
                            .hasSameElementsAs(shown.toList());
                }
            }
        }
        war.games().stream().skip(1).forEach(game -> UnitSightingsTest.requireAgreement((TestGame<Battle>) game));
    }

    private static void lastStandingsAreTheViews(TestCampaign war, Seat seat) {
        var view = CampaignViews.of(war.play(), war.game.sight(seat));
        assertThat(standings(war, seat.value()))
                .as("the standings of %s at entry %s", seat, war.head())
                .filteredOn(row -> row.year() == view.year() && row.round().equals(view.round()))
                .extracting(StandingRow::country, StandingRow::score, StandingRow::prestige, StandingRow::asOf)
                .containsExactlyInAnyOrderElementsOf(view.countries().stream()
                        .filter(country -> !country.neutral())
                        .map(country -> tuple(country.id(), country.score(), country.prestige(), country.asOf()))
                        .toList());
    }

    private static JsonNode look(Table table, Seat seat) {
        var war = (TestCampaign) table;
        return war.game.json(List.of(
                sightings(war, war.game.sight(seat), new SightingFilter(null, null, true)),
                standings(war, seat.value())));
    }

    @Test
    void twinsHaveTheSameSightingsAndStandings() {
        int apart = seeds().map(seed -> new Twins(drawn(seed, true), new Seat("rome"), CampaignLawsTest.player(seed))
                        .alsoSeeing(SightingsAndStandingsTest::look)
                        .play(30))
                .sum();

        assertThat(apart).as("commands compared while the secrets differed").isGreaterThan(10);
    }

    @Test
    void whatWasSeenOnlyInVoidedPlayIsMarkedAndLeftOutUnlessAskedFor() {
        var war = TestCampaign.small("fog:true");
        int start = war.head();
        war.round("rome", march("1-roma", "po"));
        int seen = war.head();
        war.send("umpire", "{type:'rewind',to:" + start + ",reason:'r'}");
        var gauls = new Seat("gauls");

        assertThat(sightings(war, Sight.of(gauls), new SightingFilter("army-1-roma", gauls, false)))
                .isEmpty();
        assertThat(sightings(war, Sight.of(gauls), new SightingFilter("army-1-roma", gauls, true)))
                .extracting(
                        row -> row.place().value(), ForceSighting::from, ForceSighting::until, ForceSighting::voided)
                .containsExactly(tuple("po", seen, seen, true));
    }

    @Test
    void anAllyWithASaySeesItsSidesReserveAndTheEnemyDoesnt() {
        var war = TestCampaign.small("rules:{alliesHaveASay:true},battleRules:{'hidden-reserves':{}}")
                .ally("rome", "gauls");
        war.put("1-carthago", "cannae").put("1-capua", "roma").put("1-roma", "capua");
        war.amend("{type:'raise-army',country:'gauls',place:'capua',strength:6}");
        var battle = war.round("carthage", march("1-carthago", "capua")).battleAt("capua");
        war.send(battle, "rome", "{type:'hold-reserves',area:'left',units:['army-1-roma-2']}");
        List.of("rome", "carthage").forEach(side -> war.send(battle, side, "{type:'ready'}"));
        var sightings = new UnitSightings(battle.game(), new SightingFilter("army-1-roma-2", null, false));
        battle.entries.forEach(step -> sightings.read(step, battle.sight(Seat.UMPIRE)));

        assertThat(sightings.rows())
                .extracting(row -> row.country().value(), UnitSighting::place)
                .containsExactly(tuple("rome", "off-table"), tuple("gauls", "off-table"));
        UnitSightingsTest.requireAgreement(battle);
    }

    private static TestCampaign romeWinsAtCannae(String fields) {
        return TestCampaign.small(fields)
                .put("1-carthago", "cannae")
                .round("rome", march("1-roma", "capua", "cannae"))
                .settle("cannae", "rome", "rome:1,carthage:4");
    }

    @Test
    void fogLeavesAnothersStandingStaleAndSaysSoUntilTheYearEnds() {
        var war = romeWinsAtCannae("fog:true");
        var start = new When(0, null, null, null);

        assertThat(standings(war, "gauls", "rome"))
                .extracting(StandingRow::prestige, StandingRow::won, StandingRow::asOf)
                .containsExactly(tuple(0, 0, start), tuple(0, 0, start));
        assertThat(standings(war, "carthage", "rome").get(0).won()).isOne();
        assertThat(Quoted.byId(war.view("rome").get("armies"), "army-1-carthago")
                        .get("asOf"))
                .isEqualTo(Quoted.json("{year:1,round:'spring'}"));

        war.holdUntil(2);

        assertThat(standings(war, "gauls", "rome"))
                .extracting(StandingRow::prestige, StandingRow::won, StandingRow::asOf)
                .containsExactly(
                        tuple(3, 1, null),
                        tuple(3, 1, null),
                        tuple(3, 1, null),
                        tuple(3, 1, new When(1, null, null, null)));
    }

    @Test
    void aCorrectedResultCountsFromItsOwnRoundAndARewindLeavesNoTrace() {
        var war = romeWinsAtCannae("");
        var battle = war.play().battles().since(1).findFirst().orElseThrow().key();
        war.round();
        var before = standings(war, "gauls", "carthage");
        int head = war.head();

        war.send(
                "umpire",
                "{type:'correct-result',battle:'war-" + battle
                        + "',winner:'carthage',losses:{rome:4,carthage:2},reason:'r'}");

        assertThat(standings(war, "gauls", "carthage"))
                .extracting(StandingRow::rank, StandingRow::prestige, StandingRow::played, StandingRow::won)
                .containsExactly(tuple(1, 2, 1, 1), tuple(1, 2, 1, 1), tuple(1, 2, 1, 1));

        war.holdUntil(2).send("umpire", "{type:'rewind',to:" + head + ",reason:'r'}");

        assertThat(standings(war, "gauls", "carthage"))
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("entry")
                .isEqualTo(before);
    }

    @Test
    void aTeamsScoreIsItsCountriesTogether() {
        var war = TestCampaign.small(VARIETIES.get(2));
        int city = war.play().rules().cityScore();

        assertThat(standings(war, "spectator"))
                .extracting(StandingRow::team, StandingRow::rank, StandingRow::teamScore, StandingRow::teamRank)
                .containsExactly(tuple("A", 1, 3 * city, 1), tuple(null, 1, null, null), tuple("A", 3, 3 * city, 1));
    }
}
