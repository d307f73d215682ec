package muster.battle.rules.latewards;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.battle.Battle;
import muster.battle.RuleSettings;
import muster.battle.Side;
import muster.battle.Titled;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("The settings of `late-wards`.")
public record LateWardsSettings(
        @Doc("Both sides' wards. A side's units that are in none share one further chit.") @Range(min = 1, max = 50)
        List<Ward> wards,

        @Doc("In inches, how far an arriving ward keeps from any enemy that it knows of.")
        @Default("18")
        @Range(max = 1_000)
        int keepAway,

        @Doc("House rule: whether the Lethargy chit goes in again after it has delayed its ward.") @Default("true")
        boolean lethargyReturns)
        implements RuleSettings {

    static LateWardsSettings of(Battle battle) {
        return battle.settings(LateWardsSettings.class);
    }

    Ward ward(WardId id) {
        return Titled.find(wards, id).orElseThrow();
    }

    List<Ward> wardsOf(Seat side) {
        return wards.stream().filter(ward -> ward.side().equals(side)).toList();
    }

    @Nullable
    WardId wardOf(Seat side, UnitId unit) {
        return wardsOf(side).stream()
                .filter(ward -> ward.units().contains(unit))
                .map(Ward::id)
                .findFirst()
                .orElse(null);
    }

    /** With no ward, it asks after the side's units that are in none. */
    boolean onTable(Side side, @Nullable WardId ward) {
        Set<UnitId> standing = new HashSet<>(Unit.ids(side.units(Unit::onTable)));
        if (ward != null) {
            return ward(ward).units().stream().anyMatch(standing::contains);
        }
        wardsOf(side.id()).forEach(other -> other.units().forEach(standing::remove));
        return !standing.isEmpty();
    }

    String title(Battle battle, Seat side, @Nullable WardId ward) {
        return ward == null
                ? "the unattached units of " + battle.nameOf(side)
                : ward(ward).title();
    }
}
