package muster.campaign.state;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.result.CorrectedResult;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.countries.Country;
import muster.campaign.state.forces.ForceId;
import muster.game.Seat;
import muster.game.form.Frozen;

/**
 * What corrected results have left to remember, so that a run of them ends where the last alone would.
 *
 * @param battles those that have been corrected, in the order of their latest corrections
 * @param told what each battle's own log was last told
 * @param orders those that a rerun has put by for later rounds
 */
public record Corrections(
        SortedMap<Seat, Arrears> arrears,
        SortedMap<ForceId, CorrectedArmy> armies,
        List<BattleKey> battles,
        SortedMap<BattleKey, CorrectedResult> told,
        List<LaterOrders> orders) {
    public static final Corrections NONE =
            new Corrections(Frozen.noMap(), Frozen.noMap(), List.of(), Frozen.noMap(), List.of());

    public Arrears arrearsOf(Seat country) {
        return arrears.getOrDefault(country, Arrears.NONE);
    }

    public Corrections with(Seat country, Arrears next) {
        return new Corrections(Frozen.with(arrears, country, next), armies, battles, told, orders);
    }

    public Corrections withOrders(List<LaterOrders> next) {
        return new Corrections(arrears, armies, battles, told, next);
    }

    public Corrections telling(BattleKey battle, CorrectedResult result) {
        return new Corrections(arrears, armies, battles, Frozen.with(told, battle, result), orders);
    }

    /** Notes how much of a change to a country's prestige can't be booked. */
    public Corrections afterPrestige(Country country, int change) {
        return with(country.id(), arrearsOf(country.id()).afterPrestige(change, country.prestige()));
    }

    /** Notes what the correction of a battle means for prestige and for this year's armies. */
    public Corrections after(Campaign campaign, Engagement was, Engagement is) {
        Corrections next = this;
        for (Seat side : was.sides()) {
            next = next.afterPrestige(campaign.country(side), is.prestige(side) - was.prestige(side));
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
        return new Corrections(
                next.arrears,
                Collections.unmodifiableSortedMap(changed),
                Frozen.plus(Frozen.without(battles, was.key()::equals), was.key()),
                told,
                orders);
    }
}
