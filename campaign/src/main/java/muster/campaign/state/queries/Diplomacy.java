package muster.campaign.state.queries;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import muster.campaign.state.Campaign;
import muster.campaign.state.Clash;
import muster.campaign.state.countries.Country;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.Fleet;
import muster.campaign.state.hooks.Deed;
import muster.campaign.state.hooks.DiplomacyRule;
import muster.campaign.state.hooks.InForce;
import muster.campaign.state.map.PlaceId;
import muster.game.Seat;
import muster.game.form.Frozen;

/** How countries stand to each other. */
public final class Diplomacy {

    private Diplomacy() {}

    public static boolean hostile(Campaign campaign, Seat one, Seat other) {
        if (friends(campaign, one, other)) {
            return false;
        }
        for (DiplomacyRule rule : InForce.having(campaign, DiplomacyRule.class)) {
            if (rule.keepsPeace(campaign, one, other)) {
                return false;
            }
        }
        return true;
    }

    /** One country, allies, or of one team. */
    public static boolean friends(Campaign campaign, Seat one, Seat other) {
        return one.equals(other) || campaign.relations().allied(one, other) || oneTeam(campaign, one, other);
    }

    public static boolean oneTeam(Campaign campaign, Seat one, Seat other) {
        String team = campaign.country(one).nation().team();
        return team != null && team.equals(campaign.country(other).nation().team());
    }

    /** How many teams and lone countries are still in. */
    public static long parties(Campaign campaign) {
        return campaign.active().stream().map(Country::party).distinct().count();
    }

    public static Optional<String> forbidden(Campaign campaign, Seat country, Deed deed, Seat other) {
        if (friends(campaign, country, other)) {
            return Optional.empty();
        }
        for (DiplomacyRule rule : InForce.having(campaign, DiplomacyRule.class)) {
            Optional<String> reason = rule.forbids(campaign, country, deed, other);
            if (reason.isPresent()) {
                return reason;
            }
        }
        return Optional.empty();
    }

    /** Why that country's armies may not go into a place, by its owner alone. */
    public static Optional<String> closed(Campaign campaign, Seat country, PlaceId place) {
        return campaign.city(place)
                .flatMap(city -> forbidden(
                        campaign,
                        country,
                        hostile(campaign, country, city.owner()) ? Deed.ATTACK : Deed.ENTER,
                        city.owner()));
    }

    /** Its overlord, his overlord, and so on. */
    public static List<Seat> overlords(Campaign campaign, Seat country) {
        return InForce.having(campaign, DiplomacyRule.class).stream()
                .flatMap(rule -> rule.overlordOf(campaign, country).stream())
                .findFirst()
                .map(lord -> Frozen.concat(List.of(lord), overlords(campaign, lord)))
                .orElse(List.of());
    }

    /** Whether one is the other's overlord, or both are beneath one. */
    public static boolean oneFamily(Campaign campaign, Seat one, Seat other) {
        return !Collections.disjoint(
                Frozen.plus(overlords(campaign, one), one), Frozen.plus(overlords(campaign, other), other));
    }

    public static boolean hostileCity(Campaign campaign, Seat country, PlaceId place) {
        return campaign.city(place)
                .filter(city -> hostile(campaign, country, city.owner()))
                .isPresent();
    }

    /** Oldest first. */
    public static List<Army> hostileArmies(Campaign campaign, Seat country, PlaceId place) {
        return Frozen.without(campaign.forces().armiesAt(place), army -> !hostile(campaign, country, army.country()));
    }

    /** Oldest first. */
    public static List<Fleet> hostileFleets(Campaign campaign, Seat country, PlaceId place) {
        return Frozen.without(campaign.forces().fleetsAt(place), fleet -> !hostile(campaign, country, fleet.country()));
    }
    /** The side that a country's armies fight on: its own, or that of a friend whose enemy is its enemy too. */
    public static Optional<Seat> sideOf(Campaign campaign, Clash clash, Seat country) {
        if (country.equals(clash.attacker()) || country.equals(clash.defender())) {
            return Optional.of(country);
        }
        boolean againstAttacker = hostile(campaign, country, clash.attacker());
        return againstAttacker == hostile(campaign, country, clash.defender())
                ? Optional.empty()
                : Optional.of(againstAttacker ? clash.defender() : clash.attacker());
    }
}
