package muster.battle.rules.solocommands;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.RuleState;
import muster.battle.Side;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;

/** The armies that the server generals. */
public record SoloArmies(SortedMap<Seat, SoloArmy> armies) implements RuleState {
    /** In their order of play. */
    static List<Seat> generalled(Battle battle) {
        return battle.sides().stream()
                .map(Side::id)
                .filter(side -> find(battle, side).isPresent())
                .toList();
    }

    static Optional<SoloArmy> find(Battle battle, Seat side) {
        return Optional.ofNullable(battle.state(SoloArmies.class).armies().get(side));
    }

    static SoloArmy of(Battle battle, Seat side) {
        return find(battle, side)
                .orElseThrow(() -> Refusal.of("not-solo", "The server doesn't general " + battle.nameOf(side) + "."));
    }

    static Battle change(Battle battle, Seat side, UnaryOperator<SoloArmy> change) {
        SoloArmy next = change.apply(of(battle, side));
        return battle.changeState(SoloArmies.class, all -> new SoloArmies(Frozen.with(all.armies(), side, next)));
    }
}
