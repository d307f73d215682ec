package muster.campaign.play.why;

import java.util.Optional;
import muster.campaign.state.Campaign;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Subjects;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.form.Scalar;
import muster.game.why.Explainable;
import muster.game.why.Inquiry;
import muster.game.why.Shown;
import muster.game.why.Steps;

/** Where a force stands: its last order, each step, what stopped it, and whatever has moved it since. */
record Position(Subject of) implements Explainable<Campaign> {
    @Override
    public String figure() {
        return "position";
    }

    @Override
    public Optional<Shown> read(Campaign campaign, Sight sight) {
        return Subjects.force(campaign, sight, of)
                .map(force -> at(campaign, force.at()))
                .or(() -> Subjects.sighted(campaign, sight, of)
                        .map(seen -> at(campaign, seen.at())
                                .asOf((seen.inSight() ? "It is in sight" : "It is out of sight now")
                                        + ", and fog hides its orders until the year ends.")));
    }

    private static Shown at(Campaign campaign, PlaceId place) {
        return new Shown(new Scalar(place.value()), campaign.nameOf(place), null);
    }

    /** A march in a year's last round is disputed in the next year, so it looks back that far. */
    @Override
    public Steps steps(Inquiry<Campaign> inquiry) {
        PositionFollower follower = new PositionFollower(this);
        inquiry.followSinceLastYear(follower);
        return follower.finish();
    }
}
