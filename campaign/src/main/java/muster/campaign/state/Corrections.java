package muster.campaign.state;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.campaign.state.forces.ForceId;
import muster.game.Seat;
import muster.game.form.Frozen;

/** What corrected results have left to remember, so that a run of them ends where the last alone would. */
public record Corrections(SortedMap<Seat, Arrears> arrears, SortedMap<ForceId, CorrectedArmy> armies) {
    public static final Corrections NONE = new Corrections(Frozen.noMap(), Frozen.noMap());

    public Arrears arrearsOf(Seat country) {
        return arrears.getOrDefault(country, Arrears.NONE);
    }

    public Corrections with(Seat country, Arrears next) {
        return new Corrections(Frozen.with(arrears, country, next), armies);
    }

    /** Notes what the correction of a battle means for prestige and for this year's armies. */
    public Corrections after(Campaign campaign, Engagement was, Engagement is) {
        Corrections next = this;
        for (Seat side : was.sides()) {
            int gained = is.prestige(side) - was.prestige(side);
            next = next.with(
                    side,
                    arrearsOf(side).afterPrestige(gained, campaign.country(side).prestige()));
        }
        SortedMap<ForceId, CorrectedArmy> changed = new TreeMap<>(armies);
        changed.values().removeIf(army -> army.season().year() < campaign.year());
        for (int i = 0; i < was.contingents().size() && was.year() == campaign.year(); i++) {
            Contingent before = was.contingents().get(i);
            ForceId id = before.army();
            if (id != null && before.units() == null) {
                boolean wipedOut = !before.detached()
                        && was.asReported().get(i).survivors().isEmpty();
                changed.put(
                        id,
                        CorrectedArmy.of(campaign, id, armies.get(id))
                                .after(
                                        before,
                                        is.contingents().get(i),
                                        wipedOut,
                                        campaign.rules().armySize()));
            }
        }
        return new Corrections(next.arrears, Collections.unmodifiableSortedMap(changed));
    }
}
