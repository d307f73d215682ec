package muster.campaign.round.orders;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.campaign.round.cities.Cities;
import muster.campaign.round.forces.ForceEvents.ArmyMoved;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Clash;
import muster.campaign.state.Country;
import muster.campaign.state.Order;
import muster.campaign.state.battles.BattleKind;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.City;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.time.Season.CampaignStage;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** Carries out a round's orders, one after another, and notes where they clash. */
public final class Movement {
    private final Draft<Campaign> draft;

    /** In the order in which they began. */
    private final Map<PlaceId, Clash> clashes = new LinkedHashMap<>();

    private Movement(Draft<Campaign> draft) {
        this.draft = draft;
    }

    /** Gives the clashes that must now be fought. */
    public static List<Clash> carryOut(Draft<Campaign> draft) {
        Campaign campaign = draft.play();
        List<Country> countries = new ArrayList<>(campaign.countries());
        Collections.rotate(
                countries,
                -((campaign.year()
                                - 1
                                + campaign.calendar().indexOf(campaign.season().round()))
                        % countries.size()));
        List<Seat> movers =
                countries.stream().filter(Country::active).map(Country::id).toList();
        draft.emit(new OrdersOpened(movers));
        Movement movement = new Movement(draft);
        for (Seat country : movers) {
            campaign.orders()
                    .sealed()
                    .getOrDefault(country, List.of())
                    .forEach(order -> movement.attempt(order, country));
        }
        return List.copyOf(movement.clashes.values());
    }

    public Draft<Campaign> draft() {
        return draft;
    }

    private void attempt(Order order, Seat country) {
        Optional<String> hindrance = hindrance(order, country);
        if (hindrance.isPresent()) {
            lapse(order, country, hindrance.get());
        } else {
            ((Move) order).carryOut(this, country);
            order.forces()
                    .forEach(force -> draft.play()
                            .forces()
                            .army(force)
                            .filter(army -> !clashes.containsKey(army.at()))
                            .ifPresent(army -> Cities.claim(draft, army)));
        }
    }

    private Optional<String> hindrance(Order order, Seat country) {
        Campaign campaign = draft.play();
        for (ForceId id : order.forces()) {
            if (campaign.forces().find(id).isEmpty()) {
                return Optional.of(
                        order instanceof Move.Sail sail && sail.fleet().equals(id)
                                ? "The fleet was sunk in port."
                                : "The army is no more.");
            }
            Optional<PlaceId> pinnedAt =
                    campaign.forces().army(id).map(Army::at).filter(place -> fightsAt(country, place));
            if (pinnedAt.isPresent()) {
                return Optional.of("The army is pinned by a battle at " + campaign.nameOf(pinnedAt.get()) + ".");
            }
        }
        try {
            order.check(campaign, country);
            return Optional.empty();
        } catch (Refusal overtaken) {
            return Optional.of(overtaken.detail());
        }
    }

    private boolean fightsAt(Seat country, PlaceId place) {
        Clash clash = clashes.get(place);
        return clash != null && clash.sideOf(draft.play(), country).isPresent();
    }

    /** Lets the order lapse if other countries have a battle in the place. */
    public boolean stoppedShort(Order order, Seat country, PlaceId place) {
        boolean barred = clashes.containsKey(place) && !fightsAt(country, place);
        if (barred) {
            lapse(
                    order,
                    country,
                    "Other countries have a battle at " + draft.play().nameOf(place) + ".");
        }
        return barred;
    }

    void march(Move.March order, Seat country) {
        for (PlaceId next : order.route()) {
            if (stoppedShort(order, country, next) || !enter(order.army(), next, null, order.sack())) {
                return;
            }
        }
    }

    void assault(Move.Assault order, Seat country) {
        Army army = draft.play().forces().army(order.army()).orElseThrow();
        if (!stoppedShort(order, country, army.at())) {
            meet(army, army.at(), order.sack());
        }
    }

    /** Moves an army into a place, and says whether it may go on. */
    public boolean enter(ForceId id, PlaceId place, @Nullable ForceId fleet, boolean sack) {
        Army army = draft.play().forces().army(id).orElseThrow();
        draft.emit(
                new ArmyMoved(army.country(), id, army.at(), place, fleet),
                draft.play().audience(army.country()));
        return !clashes.containsKey(place) && !meet(army, place, sack);
    }

    /** Attacks whatever is hostile in the place, and says whether there was anything. */
    private boolean meet(Army army, PlaceId place, boolean sack) {
        Campaign campaign = draft.play();
        List<Army> enemies = campaign.hostileArmies(army.country(), place);
        if (!enemies.isEmpty()) {
            clashes.put(
                    place,
                    new Clash(
                            place,
                            BattleKind.FIELD,
                            army.country(),
                            enemies.get(0).country(),
                            army.id()));
            return true;
        }
        if (!campaign.hostileCity(army.country(), place)) {
            return false;
        }
        City city = campaign.city(place).orElseThrow();
        if (!city.sacked() && campaign.garrison(place) > 0) {
            clashes.put(place, new Clash(place, BattleKind.ASSAULT, army.country(), city.owner(), army.id()));
        } else if (!sack) {
            Cities.capture(draft, place, army.country());
        } else if (!city.sacked()) {
            Cities.sack(draft, place, army.country());
        }
        return true;
    }

    private void lapse(Order order, Seat country, String reason) {
        draft.confide(country, new OrderLapsed(country, order, reason));
    }

    @Doc("Every country's orders are in, and they now move in this order.")
    @News(0)
    public record OrdersOpened(List<Seat> order) implements CampaignEvent, Revelation {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(campaign.season().in(CampaignStage.BATTLES));
        }

        @Override
        public String summary(Campaign campaign) {
            return "The countries moved in this order: "
                    + Words.list(order.stream().map(campaign::nameOf).toList()) + ".";
        }
    }

    @Doc("An order couldn't be carried out, or not to its end. Like the order, it is secret until the year ends.")
    @News(value = 0, own = 3, of = "country")
    public record OrderLapsed(Seat country, Order order, String reason) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign;
        }

        @Override
        public String summary(Campaign campaign) {
            return "An order lapsed: " + order.describe(campaign) + ". " + reason;
        }
    }
}
