package muster.battle.rules.reservescheck;

import java.util.List;
import muster.battle.Battle;
import muster.battle.RuleSettings;
import muster.battle.UnitId;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Range;

@Doc("The settings of `reserves-check`.")
public record ReservesCheckSettings(
        Seat defender,

        @Doc("The defender's units that wait to come onto the table.") @Default("[]") @Range(max = 1_000)
        List<UnitId> reserves,

        @Doc("Its further reserves that come into action without moving: artillery that fires from off the board.")
        @Default("[]")
        @Range(max = 1_000)
        List<UnitId> offBoardArtillery,

        @Doc("Where the reserves enter.") @Default("the defender's table edge") @Range(min = 1, max = 200)
        String where,

        @Doc("House rule: what a d6 must reach before any modifier.") @Default("4") @Range(min = 1, max = 6)
        int target,

        @Doc("House rule: the defender's Order Points in a turn, unless it reports another number.")
        @Default("3")
        @Range(max = 100)
        int orderPoints,

        @Doc("What each reserve unit that has arrived adds to the target.") @Default("1") @Range(max = 6)
        int risePerArrival,

        @Doc("The most that arrivals add.") @Default("2") @Range(max = 6)
        int mostRise,

        @Doc("What a second Order Point takes off the target.") @Default("1") @Range(max = 6)
        int secondPointBonus)
        implements RuleSettings {

    static ReservesCheckSettings of(Battle battle) {
        return battle.settings(ReservesCheckSettings.class);
    }

    List<UnitId> held() {
        return Frozen.concat(reserves, offBoardArtillery);
    }

    int targetAfter(int arrivals, int pointsSpent) {
        return target + Math.min(arrivals * risePerArrival, mostRise) - (pointsSpent > 1 ? secondPointBonus : 0);
    }
}
