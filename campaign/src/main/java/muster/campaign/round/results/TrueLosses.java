package muster.campaign.round.results;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.Checks;
import muster.battle.UnitId;
import muster.battle.result.Allies;
import muster.battle.result.ContingentReport;
import muster.campaign.state.Campaign;
import muster.campaign.state.Contingent;
import muster.campaign.state.Engagement;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** Fits a correction's losses to the contingents that fought. They are named here by their places in the battle's list. */
public final class TrueLosses {
    private final Campaign campaign;
    private final Engagement was;
    private final List<Contingent> contingents;
    private final Set<UnitId> generals;

    private TrueLosses(Campaign campaign, Engagement was, List<Contingent> start) {
        this.campaign = campaign;
        this.was = was;
        contingents = new ArrayList<>(start);
        generals = campaign.uses(RuleChange.GENERALS_FALL_LAST)
                ? Set.copyOf(was.arrayed().generals())
                : Set.of();
    }

    static List<Contingent> none(Engagement battle) {
        return battle.contingents().stream().map(held -> held.losing(unit -> 0)).toList();
    }

    /** They are fitted to the first report, so that a run of corrections ends where the last alone would. */
    public static List<Contingent> of(
            Campaign campaign,
            Engagement was,
            Map<Seat, Integer> totals,
            Map<Seat, List<UnitId>> destroyed,
            List<ContingentReport> said) {
        ContingentReport.check(said, was.arrayed().detached().size());
        List<Contingent> first =
                campaign.uses(RuleChange.LAST_CORRECTION_STANDS) ? was.asReported() : was.contingents();
        TrueLosses losses = new TrueLosses(campaign, was, was.withArrivals(first, said));
        was.sides().forEach(side -> losses.fit(side, totals.get(side), destroyed.get(side), said));
        return List.copyOf(losses.contingents);
    }

    private void fit(Seat side, @Nullable Integer given, @Nullable List<UnitId> named, List<ContingentReport> said) {
        String name = campaign.nameOf(side);
        List<Integer> own = IntStream.range(0, contingents.size())
                .filter(i -> contingents.get(i).side().equals(side))
                .boxed()
                .toList();
        int strength = strength(own, unit -> true);
        Refusal.unless(
                given == null || given <= strength,
                "losses-too-great",
                name + " had " + strength + " elements there, and can't have lost " + given + ".");
        boolean keeps = named == null && given == null && campaign.uses(RuleChange.CORRECTIONS_ARE_WHOLE);
        if (named != null) {
            name(own, named, name);
        } else if (keeps && !was.annulled()) {
            List<Contingent> latest = was.withArrivals(was.contingents(), said);
            own.forEach(i -> contingents.set(i, latest.get(i)));
        }
        List<UnitId> fixed = named == null ? List.of() : named;
        List<Integer> others = new ArrayList<>(own);
        for (ContingentReport one : said) {
            Integer place = was.placeOfDetached(one.contingent());
            Integer lost = one.lost();
            if (lost != null && others.remove(place)) {
                List<Integer> its = List.of(place);
                requireFits(
                        its,
                        fixed,
                        lost,
                        "the contingent of "
                                + campaign.nameOf(contingents.get(place).country()),
                        0);
                spread(its, fixed, lost - lost(its));
            }
        }
        if (keeps || (named != null && given == null)) {
            return;
        }
        int total = given == null ? was.lost(side) : given;
        int apart = lost(own) - lost(others);
        boolean shared = named == null && was.hearsAllies(campaign) && total != lost(own);
        requireFits(others, fixed, total, name, apart);
        if (shared) {
            share(side, others, total - apart);
        } else {
            spread(others, fixed, total - lost(own));
        }
    }

    private Stream<Contingent.Fielded> units(List<Integer> among) {
        return among.stream().flatMap(i -> contingents.get(i).fielded().stream());
    }

    private int lost(List<Integer> among) {
        return units(among).mapToInt(Contingent.Fielded::lost).sum();
    }

    private int strength(List<Integer> among, Predicate<UnitId> which) {
        return units(among)
                .filter(unit -> which.test(unit.id()))
                .mapToInt(Contingent.Fielded::strength)
                .sum();
    }

    /** These units fell in place of those reported. Partial losses stand, unless a total says otherwise. */
    private void name(List<Integer> own, List<UnitId> named, String side) {
        Checks.distinct(named);
        Set<UnitId> there = new HashSet<>(units(own).map(Contingent.Fielded::id).toList());
        named.forEach(unit -> Refusal.unless(
                there.contains(unit), "no-such-unit", side + " had no unit '" + unit + "' in that battle."));
        own.forEach(i -> contingents.set(
                i,
                contingents
                        .get(i)
                        .losing(unit -> named.contains(unit.id())
                                ? unit.strength()
                                : unit.lost() < unit.strength() ? unit.lost() : 0)));
    }

    /** @param apart what the total includes that was lost by others than these */
    private void requireFits(List<Integer> among, List<UnitId> fixed, int total, String who, int apart) {
        int least = apart + strength(among, fixed::contains);
        int most = apart + strength(among, unit -> true);
        Refusal.unless(
                total >= least,
                "losses-too-small",
                (apart == 0 ? "The destroyed units of " : "The losses given for the units of ") + who + " come to "
                        + least + ", so its total can't be " + total + ".");
        Refusal.unless(
                total <= most,
                "losses-too-great",
                "The losses of " + who + " can come to " + most + " at most, not " + total + ".");
    }

    /** Each country of a side takes its share by strength. */
    private void share(Seat side, List<Integer> among, int total) {
        List<List<Integer>> shares = Stream.concat(
                        Stream.of(side),
                        among.stream().map(i -> contingents.get(i).country()))
                .distinct()
                .map(country ->
                        Frozen.without(among, i -> !contingents.get(i).country().equals(country)))
                .toList();
        List<Integer> ofTroops = Allies.share(
                total,
                shares.stream()
                        .map(share -> strength(share, unit -> !generals.contains(unit)))
                        .toList());
        List<Integer> ofGenerals = Allies.share(
                total - ofTroops.stream().mapToInt(Integer::intValue).sum(),
                shares.stream()
                        .map(share -> strength(share, generals::contains))
                        .toList());
        for (int i = 0; i < shares.size(); i++) {
            spread(shares.get(i), List.of(), ofTroops.get(i) + ofGenerals.get(i) - lost(shares.get(i)));
        }
    }

    /** A general is the last to be lost, and the first to be given back. */
    private void spread(List<Integer> among, List<UnitId> fixed, int difference) {
        int rest = difference;
        for (boolean ofGenerals : List.of(difference < 0, difference >= 0)) {
            rest = fromTheEnd(among, unit -> !fixed.contains(unit) && generals.contains(unit) == ofGenerals, rest);
        }
    }

    /** More losses come off the end of the roster, and fewer are given back from there. Gives what was left over. */
    private int fromTheEnd(List<Integer> among, Predicate<UnitId> which, int difference) {
        int rest = difference;
        for (int i = among.size() - 1; i >= 0 && rest != 0; i--) {
            Contingent held = contingents.get(among.get(i));
            Map<UnitId, Integer> losses = new HashMap<>();
            List<Contingent.Fielded> units = held.fielded();
            for (int u = units.size() - 1; u >= 0; u--) {
                Contingent.Fielded unit = units.get(u);
                int moved = which.test(unit.id())
                        ? Math.max(-unit.lost(), Math.min(rest, unit.strength() - unit.lost()))
                        : 0;
                losses.put(unit.id(), unit.lost() + moved);
                rest -= moved;
            }
            contingents.set(among.get(i), held.losing(unit -> losses.getOrDefault(unit.id(), 0)));
        }
        return rest;
    }
}
