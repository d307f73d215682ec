package muster.campaign.orders;

import java.util.List;
import java.util.stream.Collectors;
import muster.campaign.Campaign;
import muster.campaign.forces.Army;
import muster.campaign.forces.ForceId;
import muster.campaign.map.PlaceId;
import muster.campaign.naval.Voyage;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Tagged;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** One force's order for a round. */
@Doc("One force's order for a round. A force with none holds.")
public sealed interface Order extends Tagged {
    /** The force that takes it, and any that it carries. */
    List<ForceId> forces();

    /** Whether a city that it storms is sacked rather than taken. */
    boolean sack();

    /** Refuses an order that this country can't give just now. */
    void check(Campaign campaign, Seat country);

    void carryOut(Movement movement, Seat country);

    String describe(Campaign campaign);

    private static Army army(Campaign campaign, Seat country, ForceId id) {
        return campaign.forces()
                .army(id)
                .filter(army -> army.country().equals(country))
                .orElseThrow(() -> Refusal.of("no-such-force", "You have no army '" + id + "'."));
    }

    private static String purpose(boolean sack) {
        return sack ? ", to sack" : "";
    }

    @Doc("Marches along one or two roads.")
    record March(
            ForceId army,
            @Range(min = 1) List<PlaceId> route,
            @Default("false") boolean sack) implements Order {
        @Override
        public List<ForceId> forces() {
            return List.of(army);
        }

        @Override
        public void check(Campaign campaign, Seat country) {
            PlaceId from = Order.army(campaign, country, army).at();
            int most = campaign.rules().marchRoads();
            Refusal.unless(
                    route.size() <= most,
                    "march-too-long",
                    "An army marches along " + Words.count(most, "road") + " at most, not " + route.size() + ".");
            for (PlaceId to : route) {
                Refusal.unless(
                        campaign.atlas().byRoad(from).contains(to),
                        "no-road",
                        "No road leads from " + campaign.nameOf(from) + " to " + campaign.nameOf(to) + ".");
                from = to;
            }
        }

        @Override
        public void carryOut(Movement movement, Seat country) {
            movement.march(this, country);
        }

        @Override
        public String describe(Campaign campaign) {
            return campaign.nameOf(army) + " marches to "
                    + route.stream().map(campaign::nameOf).collect(Collectors.joining(", then ")) + purpose(sack);
        }
    }

    @Doc("Sails along one sea lane. It may carry one army from the same port.")
    record Sail(
            ForceId fleet,
            PlaceId to,
            @Nullable ForceId army,
            @Default("false") boolean sack) implements Order {
        @Override
        public List<ForceId> forces() {
            return army == null ? List.of(fleet) : List.of(fleet, army);
        }

        @Override
        public void check(Campaign campaign, Seat country) {
            PlaceId from = campaign.forces()
                    .fleet(fleet)
                    .filter(held -> held.country().equals(country))
                    .orElseThrow(() -> Refusal.of("no-such-force", "You have no fleet '" + fleet + "'."))
                    .at();
            Refusal.unless(
                    campaign.atlas().bySea(from).contains(to),
                    "no-sea-lane",
                    "No sea lane leads from " + campaign.nameOf(from) + " to " + campaign.nameOf(to) + ".");
            if (army != null) {
                Army carried = Order.army(campaign, country, army);
                Refusal.unless(
                        carried.at().equals(from),
                        "not-in-port",
                        carried.name() + " is at " + campaign.nameOf(carried.at()) + ", not with the fleet at "
                                + campaign.nameOf(from) + ".");
            }
        }

        @Override
        public void carryOut(Movement movement, Seat country) {
            Voyage.make(movement, this, country);
        }

        @Override
        public String describe(Campaign campaign) {
            return campaign.nameOf(fleet) + " sails to " + campaign.nameOf(to)
                    + (army == null ? "" : " with " + campaign.nameOf(army)) + purpose(sack);
        }
    }

    @Doc("Storms the hostile city where the army stands. If a hostile army stands there too, it attacks that instead.")
    record Assault(ForceId army, @Default("false") boolean sack) implements Order {
        @Override
        public List<ForceId> forces() {
            return List.of(army);
        }

        @Override
        public void check(Campaign campaign, Seat country) {
            PlaceId at = Order.army(campaign, country, army).at();
            Refusal.unless(
                    campaign.hostileCity(country, at)
                            || !campaign.hostileArmies(country, at).isEmpty(),
                    "nothing-to-assault",
                    campaign.nameOf(at) + " is not a hostile city, so there is nothing to assault.");
        }

        @Override
        public void carryOut(Movement movement, Seat country) {
            movement.assault(this, country);
        }

        @Override
        public String describe(Campaign campaign) {
            return campaign.nameOf(army) + " assaults" + purpose(sack);
        }
    }
}
