package muster.battle.rules.solocommands;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import muster.battle.Arm;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.battle.Zone;
import muster.battle.rules.solocommands.Orders.OrderGiven;
import muster.battle.rules.solocommands.SoloOrder.SoloDeed;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** Works out one command's order, against the enemy zone opposite. */
final class OrderChoice {
    private final SoloField field;
    private final SoloCommand command;
    private final SoloCommandsSettings settings;
    private final List<Unit> own;
    private final List<Unit> enemy;

    OrderChoice(SoloField field, SoloCommand command) {
        this.field = field;
        this.command = command;
        this.settings = SoloCommandsSettings.of(field.battle());
        this.own = field.own(command);
        this.enemy = field.facing(command.zone());
    }

    OrderGiven asAttacker(Optional<SoloOrder> last) {
        if (enemy.isEmpty()) {
            return advance("");
        }
        String odds = Words.count(own.size(), "unit") + " against " + enemy.size();
        if (!SoloCommandsSettings.exceeds(own.size(), enemy.size(), settings.attackMargin())) {
            return plain(SoloDeed.HOLD, "holds: " + odds + " is not enough to attack");
        }
        int fireTurn = last.map(this::fireTurnAfter).orElse(1);
        if (own.stream().anyMatch(unit -> unit.arm() == Arm.ARTILLERY) && fireTurn <= settings.preparatoryTurns()) {
            String why = "fires to prepare its attack, turn " + fireTurn + " of " + settings.preparatoryTurns() + ": "
                    + odds;
            return order(SoloDeed.PREPARATORY_FIRE, why, fireTurn, null, List.of());
        }
        return plain(SoloDeed.ATTACK, "attacks: " + odds);
    }

    /** Fire is counted in turns, not goes. An attack under way needs no more, and one called off starts over. */
    private int fireTurnAfter(SoloOrder last) {
        Integer fired = last.fireTurn();
        if (fired == null) {
            return last.order() == SoloDeed.ATTACK ? Integer.MAX_VALUE : 1;
        }
        return last.turn() == field.battle().turn() ? fired : fired + 1;
    }

    OrderGiven asDefender() {
        List<Unit> line = SoloField.line(own);
        int enemyLine = SoloField.line(enemy).size();
        int staying = Math.max(1, enemyLine);
        String odds = Words.count(line.size(), "line unit") + " against " + enemyLine;
        if (line.size() > staying) {
            List<UnitId> excess = Unit.ids(line.subList(staying, line.size()));
            Zone to = excessGoesTo();
            String why = "sends " + Words.count(excess.size(), "unit") + " to "
                    + SoloCommand.of(to).phrase() + ": " + odds;
            return order(SoloDeed.SHIFT, why, null, to, excess);
        }
        if (enemy.isEmpty()) {
            return advance(line.isEmpty() ? "" : ", keeping its last line unit in the zone");
        }
        return plain(SoloDeed.HOLD, "holds: " + odds);
    }

    private Zone excessGoesTo() {
        if (command.zone() != Zone.CENTRE) {
            return Zone.CENTRE;
        }
        return switch (settings.centreExcess()) {
            case WORSE_OFF -> field.shortfall(Zone.LEFT) > field.shortfall(Zone.RIGHT) ? Zone.LEFT : Zone.RIGHT;
            case LEFT -> Zone.LEFT;
            case RIGHT -> Zone.RIGHT;
        };
    }

    private OrderGiven advance(String proviso) {
        Optional<Zone> next = Stream.of(Zone.CENTRE, Zone.RIGHT, Zone.LEFT)
                .filter(zone -> !field.facing(zone).isEmpty())
                .max(Comparator.comparing(field::shortfall))
                .map(command.zone()::toward);
        String turning = next.map(
                        zone -> ", and may turn on " + SoloCommand.of(zone).phrase())
                .orElse("");
        return order(
                SoloDeed.ADVANCE,
                "advances" + turning + proviso + ": no enemy stands opposite",
                null,
                next.orElse(null),
                List.of());
    }

    private OrderGiven plain(SoloDeed deed, String why) {
        return order(deed, why, null, null, List.of());
    }

    private OrderGiven order(
            SoloDeed deed, String why, @Nullable Integer fireTurn, @Nullable Zone to, List<UnitId> units) {
        String reason = command.title() + " " + why + ".";
        return new OrderGiven(
                field.side(), field.battle().turn(), command, command.zone(), deed, reason, fireTurn, to, units);
    }
}
