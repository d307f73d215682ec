package muster.battle.rules.dispatches;

import java.util.SortedMap;
import muster.battle.RuleSettings;
import muster.game.Audience;
import muster.game.Seat;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("The settings of `dispatches`.")
public record DispatchesSettings(
        @Doc("By side.") SortedMap<Seat, DispatchWriter> commanders,

        @Doc("The command points for writing and sending a request.") @Default("2") @Range(max = 100)
        int sendCost,

        @Doc("The command points for reading a reply.") @Default("2") @Range(max = 100)
        int readCost,

        @Doc("How many turns later the reply is there.") @Default("1") @Range(min = 1, max = 100)
        int replyTurns,

        @Doc("House rule: added to the roll if his own side has units retiring.")
        @Default("1")
        @Range(min = -10, max = 10)
        int ownRetiring,

        @Doc("House rule: added to the roll if the enemy has.") @Default("-1") @Range(min = -10, max = 10)
        int enemyRetiring,

        @Doc("House rule: how many requests may be out at a time.") @Default("1") @Range(min = 1, max = 10)
        int requestsAtOnce,

        @Doc("House rule: whether the roll and the reply are kept from the enemy.") @Default("true")
        boolean secretReply)
        implements RuleSettings {
    Audience readersOf(Seat side) {
        return secretReply ? Audience.of(side) : Audience.ALL;
    }
}
