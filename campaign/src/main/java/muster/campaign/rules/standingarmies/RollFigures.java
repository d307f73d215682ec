package muster.campaign.rules.standingarmies;

import java.util.List;
import java.util.Optional;
import muster.campaign.state.Campaign;
import muster.campaign.state.forces.Measure;
import muster.campaign.state.forces.Troop;
import muster.campaign.state.hooks.Figure;
import muster.campaign.state.hooks.InForce;
import muster.campaign.state.hooks.Working;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.queries.Subjects;
import muster.campaign.state.queries.WorkedFigure;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.why.Explainable;
import muster.game.why.Shown;
import muster.game.why.Tally;

/** The numbers that standing armies add to a view, to be explained. */
final class RollFigures {
    private RollFigures() {}

    static List<Explainable<Campaign>> of(Subject of) {
        return List.of(
                new WorkedFigure(
                        Recruiting.RECRUITS.name(),
                        (campaign, sight) -> Subjects.country(campaign, of)
                                .filter(country -> kept(campaign)
                                        && country.active()
                                        && Secrets.plainTo(campaign, sight, country.id()))
                                .map(country -> recruits(campaign, country.id()))),
                Tally.of(
                        "battles",
                        (campaign, sight) -> unit(campaign, sight, of).map(unit -> Shown.of(unit.battles()))),
                Tally.of(
                        "points",
                        (campaign, sight) ->
                                unit(campaign, sight, of).map(Troop::points).map(Shown::of)),
                new WorkedFigure(
                        "cost", (campaign, sight) -> unit(campaign, sight, of).map(unit -> cost(campaign, unit))));
    }

    /** Earlier in the year the campaign may have had another economy. */
    private static boolean kept(Campaign campaign) {
        return InForce.economy(campaign).keepsArmies();
    }

    private static Optional<Troop> unit(Campaign campaign, Sight sight, Subject of) {
        return Subjects.unit(campaign, sight, of).filter(unit -> kept(campaign)).map(Subjects.FoundUnit::troop);
    }

    private static Working recruits(Campaign campaign, Seat country) {
        Working now = Recruiting.RECRUITS.working(campaign, Figure.Subject.of(country));
        return now.becomes(
                "What it had when its recruiting opened",
                Reserves.of(campaign).recruiting().getOrDefault(country, now.value()));
    }

    private static Working cost(Campaign campaign, Troop unit) {
        Measure measure = StandingArmies.settings(campaign).measure();
        return Working.from(
                        "The whole unit counts as " + measure.counted(measure.of(unit, unit.fullStrength())),
                        measure.of(unit, unit.fullStrength()))
                .becomes(
                        "It lacks " + (unit.fullStrength() - unit.strength()) + " of its " + unit.fullStrength()
                                + " strength, and that share is rounded up",
                        Intake.cost(campaign, unit));
    }
}
