package muster.battle.rules.regimentrecycling;

import java.util.List;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;

/** Every command's tally. */
public record CorpsTallies(List<CorpsTally> tallies) implements RuleState {
    static List<CorpsTally> of(Battle battle, Seat side) {
        return battle.state(CorpsTallies.class).tallies.stream()
                .filter(tally -> tally.side().equals(side))
                .toList();
    }

    static CorpsTally of(Battle battle, Seat side, CorpsId command) {
        return of(battle, side).stream()
                .filter(tally -> tally.id().equals(command))
                .findFirst()
                .orElseThrow(() ->
                        Refusal.of("no-such-command", battle.nameOf(side) + " has no command '" + command + "'."));
    }

    static String title(Battle battle, Seat side, CorpsId command) {
        return of(battle, side, command).corps().title();
    }

    static Battle change(Battle battle, Seat side, CorpsId command, UnaryOperator<CorpsTally> change) {
        CorpsTally old = of(battle, side, command);
        return battle.changeState(
                CorpsTallies.class, all -> new CorpsTallies(Frozen.change(all.tallies, old::equals, change)));
    }
}
