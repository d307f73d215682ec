package muster.battle.rules.solocommands;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.OpenEvent;
import muster.battle.Phase;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("In a solo side's command phase, says which line units are closest to the zone that a command's excess shifts to.")
public record NameClosest(
        SoloCommand command,

        @Doc("As many as the order sends.") @Range(min = 1, max = 1_000)
        List<UnitId> units,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side)
        implements BattleCommand {
    @Override
    public void decide(Draft<Battle> draft) {
        Battle battle = draft.play();
        Side army = Checks.mindedSide(draft, side);
        int excess = check(battle, army, command).units().size();
        Checks.distinct(units);
        Refusal.unless(
                units.size() == excess,
                "wrong-number",
                "The order sends " + Words.count(excess, "unit") + ", not " + units.size() + ".");
        List<UnitId> line = Unit.ids(line(battle, army, command));
        units.forEach(unit -> Refusal.unless(
                line.contains(unit), "not-in-line", "'" + unit + "' is not a line unit of " + command.phrase() + "."));
        draft.emit(new ClosestNamed(army.id(), command, units));
    }

    private static SoloOrder check(Battle battle, Side side, SoloCommand command) {
        List<SoloOrder> orders = SoloArmies.of(battle, side.id()).orders();
        Checks.fighting(battle);
        Refusal.unless(
                battle.clock().at(side.id(), Phase.COMMAND),
                "wrong-phase",
                "The closest units are named in the command phase of " + side.name() + ". " + Checks.now(battle));
        return Orders.of(command, orders)
                .filter(order -> !order.units().isEmpty())
                .orElseThrow(() -> Refusal.of("no-shift", "No units are ordered out of " + command.phrase() + "."));
    }

    private static List<Unit> line(Battle battle, Side side, SoloCommand command) {
        return SoloField.line(new SoloField(battle, side.id()).own(command));
    }

    static void offer(Battle battle, Side side, Offers offers) {
        List<SoloOrder> orders =
                SoloArmies.find(battle, side.id()).map(SoloArmy::orders).orElse(List.of());
        for (SoloOrder order : Refusal.passing(orders, given -> check(battle, side, given.command()))) {
            SoloCommand command = order.command();
            List<Unit> line = line(battle, side, command);
            int excess = order.units().size();
            if (line.size() > excess) {
                Form form = Form.of(new NameClosest(command, Unit.ids(line.subList(0, excess)), side.id()))
                        .only("command", command, command.title())
                        .oneOf("units/*", Unit.choices(line))
                        .between("units", excess, excess);
                offers.add("Name the closest units of " + command.phrase(), form);
            }
        }
    }

    @Doc("The player said which units make up a command's excess.")
    public record ClosestNamed(Seat side, SoloCommand command, List<UnitId> units) implements OpenEvent {
        @Override
        public Battle apply(Battle battle) {
            return SoloArmies.change(
                    battle,
                    side,
                    army -> army.withOrders(Frozen.change(
                            army.orders(), order -> order.command() == command, order -> order.shifting(units))));
        }

        @Override
        public String summary(Battle battle) {
            return battle.side(side).names(units) + " (" + battle.nameOf(side) + ") will leave " + command.phrase()
                    + ".";
        }
    }
}
