package muster.campaign.round.orders;

import java.util.List;
import java.util.stream.Collectors;
import muster.campaign.state.Campaign;
import muster.campaign.state.Order;
import muster.campaign.state.forces.Army;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Diplomacy;
import muster.campaign.state.queries.Figures;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** An order that movement carries out. A system may add its own. */
public interface Move extends Order {
    void carryOut(Movement movement, Seat country);

    static Army army(Campaign campaign, Seat country, ForceId id) {
        return campaign.forces()
                .army(id)
                .filter(army -> army.country().equals(country))
                .orElseThrow(() -> Refusal.of("no-such-force", "You have no army '" + id + "'."));
    }

    private static void requireOpen(Campaign campaign, Seat country, PlaceId place) {
        Diplomacy.closed(campaign, country, place).ifPresent(reason -> {
            throw Refusal.of("way-barred", reason);
        });
    }

    private static String purpose(boolean sack) {
        return sack ? ", to sack" : "";
    }

    @Doc("Marches along one or two roads.")
    record March(
            ForceId army,
            @Range(min = 1) List<PlaceId> route,
            @Default("false") boolean sack) implements Move {
        /** Even where steps cost nothing. */
        static final int LONGEST = Figures.MARCH_ROADS.most();

        @Override
        public List<ForceId> forces() {
            return List.of(army);
        }

        @Override
        public void check(Campaign campaign, Seat country) {
            Army marching = Move.army(campaign, country, army);
            PlaceId from = marching.at();
            int most = Figures.marchRoads(campaign, marching);
            int used = 0;
            for (PlaceId to : route.subList(0, Math.min(route.size(), LONGEST + 1))) {
                if (!campaign.atlas().byRoad(from).contains(to)) {
                    throw Refusal.of(
                            "no-road",
                            "No road leads from " + campaign.nameOf(from) + " to " + campaign.nameOf(to) + ".");
                }
                Move.requireOpen(campaign, country, to);
                used += Figures.moveCost(campaign, marching, from, to);
                from = to;
            }
            if (used > most || route.size() > LONGEST) {
                throw Refusal.of(
                        "march-too-long",
                        "An army marches along " + Words.count(most, "road") + " at most, "
                                + (used == route.size() || route.size() > LONGEST
                                        ? "not " + route.size()
                                        : "and this way counts as " + used)
                                + ".");
            }
        }

        @Override
        public void carryOut(Movement movement, Seat country) {
            Column column = new Column(movement, this, country);
            while (column.next().isPresent()) {
                column.advance();
            }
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
            @Default("false") boolean sack) implements Move {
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
            if (!campaign.atlas().bySea(from).contains(to)) {
                throw Refusal.of(
                        "no-sea-lane",
                        "No sea lane leads from " + campaign.nameOf(from) + " to " + campaign.nameOf(to) + ".");
            }
            if (army != null) {
                Army carried = Move.army(campaign, country, army);
                Refusal.unless(
                        carried.at().equals(from),
                        "not-in-port",
                        carried.name() + " is at " + campaign.nameOf(carried.at()) + ", not with the fleet at "
                                + campaign.nameOf(from) + ".");
                Move.requireOpen(campaign, country, to);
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
    record Assault(ForceId army, @Default("false") boolean sack) implements Move {
        @Override
        public List<ForceId> forces() {
            return List.of(army);
        }

        @Override
        public void check(Campaign campaign, Seat country) {
            PlaceId at = Move.army(campaign, country, army).at();
            Refusal.unless(
                    Diplomacy.hostileCity(campaign, country, at)
                            || !Diplomacy.hostileArmies(campaign, country, at).isEmpty(),
                    "nothing-to-assault",
                    campaign.nameOf(at) + " is not a hostile city, so there is nothing to assault.");
            if (Diplomacy.hostileCity(campaign, country, at)) {
                Move.requireOpen(campaign, country, at);
            }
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
