package muster.campaign.play.rows;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.campaign.state.Campaign;
import muster.campaign.state.countries.Country;
import muster.campaign.state.countries.Intelligence;
import muster.campaign.state.forces.Force;
import muster.campaign.state.forces.ForceId;
import muster.campaign.state.map.PlaceId;
import muster.campaign.state.queries.Secrets;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Step;
import muster.game.form.Frozen;
import muster.game.rows.SightingFilter;
import muster.game.rows.Stretches;
import org.jspecify.annotations.Nullable;

/** Gathers what each country's view showed of the forces, entry by entry. */
public final class ForceSightings {
    private record Seen(Seat by, ForceId force, Seat owner, PlaceId place, int year) {}

    private final Kind<Campaign> kind;
    private final Game<Campaign> head;
    private final SightingFilter filter;
    private final @Nullable Integer year;
    private final Stretches<Seen> stretches = new Stretches<>();

    /** All that the last survey depended on. Most entries change none of it. */
    private List<Object> surveyed = List.of();

    public ForceSightings(Kind<Campaign> kind, Game<Campaign> head, SightingFilter filter, @Nullable Integer year) {
        this.kind = kind;
        this.head = head;
        this.filter = filter;
        this.year = year;
    }

    /** Takes the next entry, and the eyes with which the reader may look at it. */
    public void read(Step<Campaign> step, Sight reader) {
        Campaign campaign = step.after().play();
        List<Seat> seers = campaign.countries().stream()
                .map(Country::id)
                .filter(id -> (year == null || year == campaign.year())
                        && filter.keeps(id)
                        && step.after().desk().seating().isPlayer(id)
                        && Secrets.plainTo(campaign, reader, id))
                .toList();
        List<Object> facts = List.of(
                seers,
                campaign.year(),
                campaign.season().ended(),
                campaign.charter().fog(),
                campaign.forces(),
                campaign.intelligence());
        Stretches.Mark mark = Stretches.Mark.of(kind, step.after(), head);
        if (facts.equals(surveyed)) {
            stretches.unchanged(mark);
        } else {
            surveyed = facts;
            stretches.next(mark, survey(campaign, seers));
        }
    }

    private Map<Seen, String> survey(Campaign campaign, List<Seat> seers) {
        Map<Seen, String> seen = new LinkedHashMap<>();
        List<Force> forces = Frozen.without(
                campaign.forces().all(), force -> !filter.keepsForce(force.id().value()));
        for (Seat seer : seers) {
            Sight sight = Sight.of(seer);
            for (Force force : forces) {
                if (Secrets.plainTo(campaign, sight, force.country())) {
                    seen.put(new Seen(seer, force.id(), force.country(), force.at(), campaign.year()), force.name());
                }
            }
            Intelligence known = campaign.season().ended() ? Intelligence.NONE : Secrets.knownTo(campaign, seer);
            for (Intelligence.Seen other : Frozen.concat(known.armies(), known.fleets())) {
                if (other.inSight() && filter.keepsForce(other.id().value())) {
                    seen.put(new Seen(seer, other.id(), other.country(), other.at(), campaign.year()), other.name());
                }
            }
        }
        return seen;
    }

    public List<ForceSighting> rows() {
        return stretches
                .finish(head.head(), filter.voided())
                .map(stretch -> {
                    Seen seen = stretch.sighting();
                    Stretches.Mark until = stretch.until();
                    return new ForceSighting(
                            seen.by(),
                            seen.force(),
                            seen.place(),
                            stretch.from().entry(),
                            until == null ? null : until.entry(),
                            stretch.name(),
                            seen.owner(),
                            seen.year(),
                            requireNonNull(stretch.from().when().round()),
                            until == null ? null : until.when().round(),
                            stretch.voided());
                })
                .toList();
    }
}
