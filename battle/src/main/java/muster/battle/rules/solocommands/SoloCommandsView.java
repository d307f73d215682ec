package muster.battle.rules.solocommands;

import java.util.List;
import java.util.SortedMap;
import muster.battle.Battle;
import muster.battle.RuleView;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.units.Arrivals;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("The armies that the server generals. Every seat sees the same.")
public record SoloCommandsView(SoloCommandsSettings settings, SortedMap<Seat, SoloArmyView> sides) implements RuleView {
    @Doc("A solo army, and its orders.")
    public record SoloArmyView(
            @Doc("Settled when the battle starts.") @Nullable
            SoloRole role,

            @Doc("The units of each command.") SortedMap<SoloCommand, List<UnitId>> commands,

            @Doc("Whether the Reserve acts as a command of its own.")
            boolean reserveAwake,

            @Doc("The zones that have taken a loss since its last command phase.")
            List<Zone> suffered,

            List<SoloOrder> orders) {}

    static SoloCommandsView of(Battle battle, SoloCommandsSettings settings) {
        return new SoloCommandsView(
                settings, Frozen.index(SoloArmies.generalled(battle), side -> side, side -> army(battle, side)));
    }

    private static SoloArmyView army(Battle battle, Seat side) {
        SoloArmy army = SoloArmies.of(battle, side);
        SortedMap<SoloCommand, List<UnitId>> commands = Frozen.index(
                List.of(SoloCommand.values()),
                command -> command,
                command -> command == SoloCommand.REINFORCEMENTS
                        ? Arrivals.waiting(battle, side, army.reinforcements())
                        : Unit.ids(new SoloField(battle, side).own(command)));
        return new SoloArmyView(army.role(), commands, army.awake(), army.suffered(), army.orders());
    }
}
