package muster.campaign.rules.sieges;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignSystemState;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.queries.Secrets;
import muster.game.Audience;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/**
 * The sieges that stand, and those that may begin in this turn.
 *
 * @param approaches in the order in which the armies arrived
 */
public record Lines(List<Siege> sieges, List<Investment> approaches) implements CampaignSystemState {

    @Doc("A city under siege.")
    public record Siege(
            PlaceId place,
            Seat besieger,
            Seat owner,
            @Doc("The army that began it.") ForceId army,

            @Doc("Whether the city is to be sacked rather than taken.")
            boolean sack,

            @Doc("The armies that were shut in when it began.")
            List<ForceId> inside,

            @Doc("How many rolls it has had.") int rolls) {

        Audience audience(Campaign campaign) {
            return Secrets.audience(
                    campaign,
                    Stream.concat(
                                    Stream.of(besieger, owner),
                                    campaign.forces().armiesAt(place).stream().map(Army::country))
                            .toArray(Seat[]::new));
        }

        /** The army that began it if that is still there, or else the besieger's oldest. */
        Optional<Army> camp(Campaign campaign) {
            return campaign.forces().armiesAt(place).stream()
                    .filter(held -> held.country().equals(besieger))
                    .min(Comparator.comparing(held -> !held.id().equals(army)));
        }

        /** A relieving army stands in the same place, but has just entered it. */
        List<Army> shutIn(Campaign campaign) {
            return Frozen.without(
                    Lines.defenders(campaign, place, besieger),
                    held -> held.entered() != null && !inside.contains(held.id()));
        }

        Siege after(int count) {
            return new Siege(place, besieger, owner, army, sack, inside, count);
        }
    }

    /** An army before the walls, and what their owner has said to it. */
    public record Investment(PlaceId place, Seat country, ForceId army, boolean sack, Reply reply) {

        Optional<Army> standing(Campaign campaign) {
            return campaign.forces()
                    .army(army)
                    .filter(held -> held.at().equals(place) && Diplomacy.hostileCity(campaign, country, place));
        }
    }

    public enum Reply {
        NONE,
        AWAITED,
        BATTLE,
        SIEGE
    }

    static Lines of(Campaign campaign) {
        return campaign.state(Lines.class);
    }

    /** The armies in a city that are on its owner's side against that country. */
    static List<Army> defenders(Campaign campaign, PlaceId place, Seat against) {
        return Frozen.without(
                Diplomacy.hostileArmies(campaign, against, place),
                army -> Diplomacy.hostileCity(campaign, army.country(), place));
    }

    Optional<Siege> at(PlaceId place) {
        return sieges.stream().filter(siege -> siege.place().equals(place)).findFirst();
    }

    /** The first to arrive, of those that are still there. */
    Optional<Investment> before(Campaign campaign, PlaceId place) {
        return approaches.stream()
                .filter(approach -> approach.place().equals(place)
                        && approach.standing(campaign).isPresent())
                .findFirst();
    }

    Lines without(PlaceId place) {
        return new Lines(Frozen.without(sieges, siege -> siege.place().equals(place)), approaches);
    }

    Lines with(Siege siege) {
        return new Lines(
                at(siege.place()).isPresent()
                        ? Frozen.change(sieges, old -> old.place().equals(siege.place()), old -> siege)
                        : Frozen.plus(sieges, siege),
                approaches);
    }

    Lines replying(ForceId army, Reply reply) {
        return new Lines(
                sieges,
                Frozen.change(
                        approaches,
                        one -> one.army().equals(army),
                        one -> new Investment(one.place(), one.country(), army, one.sack(), reply)));
    }
}
