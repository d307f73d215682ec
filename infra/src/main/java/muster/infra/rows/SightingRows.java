package muster.infra.rows;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.sightings.UnitSighting;
import muster.battle.sightings.UnitSightings;
import muster.campaign.play.rows.ForceSighting;
import muster.campaign.play.rows.ForceSightings;
import muster.campaign.state.Campaign;
import muster.campaign.state.forces.ForceId;
import muster.game.Subject;
import muster.game.rows.SightingFilter;
import muster.infra.logs.IndexedEntry;
import muster.infra.logs.Period;
import muster.infra.logs.Search;
import muster.infra.questions.Asker;
import org.jspecify.annotations.Nullable;

/** Reads who could see what where, as far as a seat may know. */
public final class SightingRows {
    private SightingRows() {}

    public static RowPage<ForceSighting> ofCampaign(
            Asker<Campaign> asker, SightingFilter filter, @Nullable Integer year, Paging paging) {
        Players.require(asker, filter.country());
        ForceSightings sightings = new ForceSightings(asker.ref().kind(), asker.game(), filter, year);
        Entries.read(
                asker,
                entriesFor(asker, filter, year),
                written -> sightings.read(
                        written, Entries.eyes(asker, written.entry().n())));
        return paging.page(sightings.rows());
    }

    private static Period entriesFor(Asker<Campaign> asker, SightingFilter filter, @Nullable Integer year) {
        String force = filter.force();
        if (filter.voided()) {
            // Voided play may lie anywhere, even in a year that hasn't been reached again.
            return Entries.all(asker);
        }
        return year != null
                ? asker.periods().get(year, null)
                : force != null ? lifeOf(asker, new ForceId(force)) : Entries.all(asker);
    }

    /**
     * The years in which a force may have been on the map. One that the present year hides is looked for as long as one that
     * never was, so the time taken doesn't tell them apart.
     */
    private static Period lifeOf(Asker<Campaign> asker, ForceId force) {
        Period present = asker.periods().get(asker.game().play().year(), null);
        Search mentions = Search.in(asker.ref()).about(Subject.of(Subject.Type.FORCE, force));
        int first = Math.min(
                present.first(), nearest(asker, mentions).map(IndexedEntry::n).orElse(present.first()));
        int last = nearest(asker, mentions.newestFirst())
                .filter(entry -> asker.counts(entry.n()))
                // A year's first entry was sent in the year before.
                .flatMap(entry ->
                        asker.periods().find(requireNonNull(entry.when().year()) + 1, null))
                .map(Period::last)
                .filter(end -> asker.logs()
                        .at(asker.ref(), end)
                        .play()
                        .forces()
                        .find(force)
                        .isEmpty())
                .orElse(present.last());
        return new Period(first, last);
    }

    private static Optional<IndexedEntry> nearest(Asker<Campaign> asker, Search search) {
        List<IndexedEntry> found = new ArrayList<>();
        asker.logs().search(search, entry -> !found.add(entry));
        return found.stream().findFirst();
    }

    public static RowPage<UnitSighting> ofBattle(Asker<Battle> asker, SightingFilter filter, Paging paging) {
        Players.require(asker, filter.country());
        UnitSightings sightings = new UnitSightings(asker.game(), filter);
        Entries.read(
                asker,
                Entries.all(asker),
                written -> sightings.read(
                        written, Entries.eyes(asker, written.entry().n())));
        return paging.page(sightings.rows());
    }
}
