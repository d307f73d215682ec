package muster.campaign.round.battles;

import java.util.Optional;
import java.util.stream.Stream;
import muster.campaign.state.Campaign;
import muster.campaign.state.Contingent;
import muster.campaign.state.Engagement;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Words;
import muster.game.why.Explaining;

/** How a battle's result bears on prestige and strength, in words for one who asks why. */
public final class BattleFigures {
    private BattleFigures() {}

    /** As it was settled. */
    public static Optional<String> explain(Campaign campaign, Engagement battle, Explaining.Asked asked) {
        for (Seat side : battle.sides()) {
            if (asked.is("prestige", Subject.Type.COUNTRY, side)) {
                return Optional.of(prestige(campaign, battle, side));
            }
        }
        return lost(battle, asked)
                .map(lost -> "Lost " + (lost == 0 ? "nothing" : lost) + " in the " + battle.title(campaign));
    }

    /** The amendments that follow a correction book the differences. */
    public static Optional<String> explainCorrection(
            Campaign campaign, Engagement was, Engagement is, Explaining.Asked asked) {
        String corrected = "The " + is.title(campaign) + (is.annulled() ? " was annulled" : " was corrected");
        for (Seat side : is.sides()) {
            if (asked.is("prestige", Subject.Type.COUNTRY, side) && is.prestige(side) != was.prestige(side)) {
                return Optional.of(corrected + ", and is worth " + is.prestige(side) + " where it was worth "
                        + was.prestige(side));
            }
        }
        Optional<Integer> before = lost(was, asked);
        return lost(is, asked)
                .filter(lost -> !before.equals(Optional.of(lost)))
                .map(lost -> corrected + ", and its loss there is " + lost + " where it was " + before.orElse(0));
    }

    private static String prestige(Campaign campaign, Engagement battle, Seat side) {
        Seat winner = battle.winner();
        String result =
                (winner == null ? "Drew" : winner.equals(side) ? "Won" : "Lost") + " the " + battle.title(campaign);
        int gained = battle.prestige(side);
        if (battle.purse() != null) {
            return result + ", a challenge, which gives " + gained;
        }
        if (!side.equals(winner)) {
            return result + ", and only a winner gains";
        }
        return result + ", where the enemy lost "
                + Words.count(battle.destroyed(held -> !held.side().equals(side)), "element")
                + " against its own " + battle.destroyed(held -> held.side().equals(side))
                + (gained == 0 ? ", which gains nothing" : ", and the difference gives " + gained);
    }

    /** The strength that the army or unit in question lost, if it fought. */
    private static Optional<Integer> lost(Engagement battle, Explaining.Asked asked) {
        return battle.contingents().stream()
                .filter(held -> held.army() != null)
                .flatMap(held -> asked.is("strength", Subject.Type.FORCE, held.army())
                        ? Stream.of(held.lost())
                        : held.fielded().stream()
                                .filter(unit -> asked.is("strength", Subject.Type.UNIT, unit.id()))
                                .map(Contingent.Fielded::lost))
                .reduce(Integer::sum);
    }
}
