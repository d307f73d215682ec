package muster.campaign.round.results;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.battle.Checks;
import muster.battle.UnitId;
import muster.battle.result.Allies;
import muster.campaign.state.Campaign;
import muster.campaign.state.Contingent;
import muster.campaign.state.Engagement;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** Fits a correction's losses to the contingents that fought. */
public final class TrueLosses {
    private TrueLosses() {}

    static List<Contingent> none(Engagement battle) {
        return battle.contingents().stream().map(held -> held.losing(unit -> 0)).toList();
    }

    /** They are fitted to the first report, so that a run of corrections ends where the last alone would. */
    public static List<Contingent> of(
            Campaign campaign, Engagement was, Map<Seat, Integer> totals, Map<Seat, List<UnitId>> destroyed) {
        List<Contingent> contingents = new ArrayList<>(
                campaign.uses(RuleChange.LAST_CORRECTION_STANDS) ? was.asReported() : was.contingents());
        for (Seat side : was.sides()) {
            Predicate<Contingent> own = held -> held.side().equals(side);
            Integer given = totals.get(side);
            List<UnitId> named = destroyed.get(side);
            int total = given == null ? was.lost(side) : given;
            Refusal.unless(
                    total <= was.strength(side),
                    "losses-too-great",
                    campaign.nameOf(side) + " had " + was.strength(side) + " elements there, and can't have lost "
                            + total + ".");
            if (named != null) {
                name(contingents, own, named, given, campaign.nameOf(side));
            } else if (given == null && campaign.uses(RuleChange.CORRECTIONS_ARE_WHOLE)) {
                for (int i = 0; i < contingents.size() && !was.annulled(); i++) {
                    if (own.test(contingents.get(i))) {
                        contingents.set(i, was.contingents().get(i));
                    }
                }
            } else if (was.hearsAllies(campaign) && total != lost(contingents, own)) {
                share(contingents, side, total);
            } else {
                spread(contingents, own, List.of(), total - lost(contingents, own));
            }
        }
        return List.copyOf(contingents);
    }

    private static int lost(List<Contingent> contingents, Predicate<Contingent> which) {
        return contingents.stream().filter(which).mapToInt(Contingent::lost).sum();
    }

    /** These units fell in place of those reported. Partial losses stand, unless a total says otherwise. */
    private static void name(
            List<Contingent> contingents,
            Predicate<Contingent> own,
            List<UnitId> named,
            @Nullable Integer total,
            String side) {
        Checks.distinct(named);
        Map<UnitId, Integer> strengths = new HashMap<>();
        contingents.stream()
                .filter(own)
                .flatMap(held -> held.fielded().stream())
                .forEach(unit -> strengths.put(unit.id(), unit.strength()));
        named.forEach(unit -> Refusal.unless(
                strengths.containsKey(unit), "no-such-unit", side + " had no unit '" + unit + "' in that battle."));
        contingents.replaceAll(held -> own.test(held)
                ? held.losing(unit ->
                        named.contains(unit.id()) ? unit.strength() : unit.lost() < unit.strength() ? unit.lost() : 0)
                : held);
        if (total != null) {
            int least = named.stream()
                    .mapToInt(unit -> strengths.getOrDefault(unit, 0))
                    .sum();
            Refusal.unless(
                    total >= least,
                    "losses-too-small",
                    "The destroyed units of " + side + " come to " + least + ", so its total can't be " + total + ".");
            spread(contingents, own, named, total - lost(contingents, own));
        }
    }

    /** Each country of a side takes its share by strength. */
    private static void share(List<Contingent> contingents, Seat side, int total) {
        List<Contingent> own = Frozen.without(contingents, held -> !held.side().equals(side));
        List<Seat> countries = Stream.concat(Stream.of(side), own.stream().map(Contingent::country))
                .distinct()
                .toList();
        List<List<Contingent>> shares = countries.stream()
                .map(country -> Frozen.without(own, held -> !held.country().equals(country)))
                .toList();
        List<Integer> due = Allies.share(
                total,
                shares.stream()
                        .map(share ->
                                share.stream().mapToInt(Contingent::strength).sum())
                        .toList());
        for (int i = 0; i < countries.size(); i++) {
            Seat country = countries.get(i);
            spread(
                    contingents,
                    held -> held.side().equals(side) && held.country().equals(country),
                    List.of(),
                    due.get(i)
                            - shares.get(i).stream().mapToInt(Contingent::lost).sum());
        }
    }

    /** More losses come off the end of the roster, and fewer are given back from there. */
    private static void spread(
            List<Contingent> contingents, Predicate<Contingent> which, List<UnitId> fixed, int difference) {
        int rest = difference;
        for (int i = contingents.size() - 1; i >= 0 && rest != 0; i--) {
            Contingent held = contingents.get(i);
            if (which.test(held)) {
                Map<UnitId, Integer> losses = new HashMap<>();
                List<Contingent.Fielded> units = held.fielded();
                for (int u = units.size() - 1; u >= 0; u--) {
                    Contingent.Fielded unit = units.get(u);
                    int moved = fixed.contains(unit.id())
                            ? 0
                            : Math.max(-unit.lost(), Math.min(rest, unit.strength() - unit.lost()));
                    losses.put(unit.id(), unit.lost() + moved);
                    rest -= moved;
                }
                contingents.set(i, held.losing(unit -> losses.getOrDefault(unit.id(), 0)));
            }
        }
    }
}
