package muster.campaign.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import muster.campaign.Campaign;
import muster.campaign.Charter;
import muster.campaign.Country;
import muster.campaign.Season;
import muster.campaign.Season.CampaignStage;
import muster.campaign.aftermath.YearEnd;
import muster.campaign.battles.Clash;
import muster.campaign.battles.Contingent;
import muster.campaign.battles.Engagement;
import muster.campaign.fog.Intelligence;
import muster.campaign.fog.Intelligence.Seen;
import muster.campaign.forces.Army;
import muster.campaign.forces.Element;
import muster.campaign.forces.Forces;
import muster.campaign.map.City;
import muster.campaign.map.Place;
import muster.campaign.map.PlaceId;
import muster.campaign.orders.Order;
import muster.campaign.orders.OrderBook;
import muster.campaign.view.CampaignState.ArmyView;
import muster.campaign.view.CampaignState.BattleView;
import muster.campaign.view.CampaignState.CountryView;
import muster.campaign.view.CampaignState.ElementView;
import muster.campaign.view.CampaignState.FleetView;
import muster.campaign.view.CampaignState.PlaceView;
import muster.campaign.view.CampaignState.Victory;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** Builds a campaign's view from what its seat may know. */
public final class CampaignViews {
    private final Campaign campaign;
    private final Sight sight;
    private final Intelligence known;

    private CampaignViews(Campaign campaign, Sight sight) {
        this.campaign = campaign;
        this.sight = campaign.season().is(CampaignStage.ENDED) ? sight.seeingAll() : sight;
        this.known = this.sight.all() ? Intelligence.NONE : campaign.relations().knownTo(sight.seat());
    }

    public static CampaignState of(Campaign campaign, Sight sight) {
        return new CampaignViews(campaign, sight).build();
    }

    private CampaignState build() {
        Charter charter = campaign.charter();
        Season season = campaign.season();
        Forces plain = campaign.forces().where(force -> campaign.plainTo(sight, force.country()));
        List<Engagement> battles = campaign.battles().current().stream()
                .filter(battle -> battle.visibleTo(campaign, sight))
                .toList();
        return new CampaignState(
                charter.name(),
                season.stage(),
                season.year(),
                charter.label(season.year()),
                charter.firstYear(),
                charter.years(),
                season.round(),
                waitingFor(campaign, battles),
                charter.rules(),
                charter.fog(),
                campaign.deadlines(),
                campaign.countries().stream().map(this::country).toList(),
                campaign.atlas().places().stream().map(this::place).toList(),
                campaign.atlas().roads(),
                campaign.atlas().seaLanes(),
                Stream.concat(
                                plain.armies().stream().map(this::army),
                                inSight(known.armies())
                                        .map(seen -> new ArmyView(
                                                seen.id(),
                                                seen.name(),
                                                seen.country(),
                                                seen.at(),
                                                seen.strength(),
                                                null)))
                        .toList(),
                Stream.concat(
                                plain.fleets().stream()
                                        .map(fleet ->
                                                new FleetView(fleet.id(), fleet.name(), fleet.country(), fleet.at())),
                                inSight(known.fleets())
                                        .map(seen -> new FleetView(seen.id(), seen.name(), seen.country(), seen.at())))
                        .toList(),
                charter.fog()
                        ? new Intelligence(
                                Frozen.without(known.armies(), Seen::inSight),
                                Frozen.without(known.fleets(), Seen::inSight),
                                known.sacked())
                        : null,
                battles.stream().map(CampaignViews::battle).toList(),
                readable(campaign.orders().sealed()),
                readable(campaign.orders().drafts()),
                campaign.relations().pacts().stream()
                        .filter(pact ->
                                pact.inForce() || pact.countries().stream().anyMatch(sight::knows))
                        .toList(),
                season.is(CampaignStage.ENDED)
                        ? new Victory(YearEnd.winners(campaign), YearEnd.scores(campaign))
                        : null);
    }

    private static Stream<Seen> inSight(List<Seen> forces) {
        return forces.stream().filter(Seen::inSight);
    }

    public static List<Seat> waitingFor(Campaign campaign, List<Engagement> visible) {
        if (!campaign.season().is(CampaignStage.BATTLES)) {
            return OrderBook.awaited(campaign).stream().map(Country::id).toList();
        }
        return campaign.countries().stream()
                .filter(country -> country.human()
                        && visible.stream()
                                .anyMatch(battle ->
                                        !battle.settled() && battle.sides().contains(country.id())))
                .map(Country::id)
                .toList();
    }

    private CountryView country(Country country) {
        boolean plain = campaign.plainTo(sight, country.id());
        int prestige = plain ? country.prestige() : country.books().openPrestige();
        return new CountryView(
                country.id(),
                country.name(),
                country.capital(),
                country.nation().command(),
                plain ? country.pool() : null,
                prestige,
                YearEnd.score(campaign, country.id(), prestige),
                country.out(),
                country.bot(),
                country.nation().neutral(),
                country.misses());
    }

    private PlaceView place(Place place) {
        Optional<City> city = campaign.city(place.id());
        Integer sackedIn = city.map(held -> sackKnown(place.id(), held)).orElse(null);
        int garrison = city.isPresent() && sackedIn == null ? campaign.rules().garrison() : 0;
        return new PlaceView(
                place.id(),
                place.name(),
                city.map(City::owner).orElse(null),
                place.port(),
                sackedIn != null,
                sackedIn,
                garrison,
                place.lat(),
                place.lon(),
                place.x(),
                place.y());
    }

    private @Nullable Integer sackKnown(PlaceId place, City city) {
        Integer year = city.sackedIn();
        if (campaign.plainTo(sight, city.owner())
                || (year != null && campaign.season().hasOpened(year))) {
            return year;
        }
        return known.sacked().contains(place) ? campaign.year() : null;
    }

    private ArmyView army(Army army) {

        List<ElementView> elements = new ArrayList<>();
        for (int number : army.elements()) {
            Element element = army.element(campaign, number);
            elements.add(new ElementView(
                    Contingent.unitId(army.id(), number), element.element(), element.arm(), element.general()));
        }
        return new ArmyView(army.id(), army.name(), army.country(), army.at(), army.strength(), elements);
    }

    private static BattleView battle(Engagement battle) {
        Clash clash = battle.clash();
        return new BattleView(
                battle.key(),
                clash.place(),
                clash.kind(),
                clash.attacker(),
                clash.defender(),
                battle.settled(),
                battle.winner());
    }

    private SortedMap<Seat, List<Order>> readable(SortedMap<Seat, List<Order>> orders) {
        SortedMap<Seat, List<Order>> readable = new TreeMap<>(orders);
        readable.keySet().removeIf(country -> !sight.knows(country));
        return readable;
    }
}
