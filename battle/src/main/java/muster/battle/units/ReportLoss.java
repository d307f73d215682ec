package muster.battle.units;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.Unit;
import muster.battle.UnitId;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("Reports a loss to one of your units on the table, at any time in the fight.")
@Routine
public record ReportLoss(
        UnitId unit,

        @Doc("All that is left, if not given.") @Range(min = 1) @Nullable
        Integer amount,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side)
        implements BattleCommand {

    /** A loss that has passed its checks. */
    public record Loss(Seat side, Unit unit, int amount) {}

    @Override
    public void decide(Draft<Battle> draft) {
        Loss loss = checked(draft);
        Casualties.inflict(draft, loss.side(), unit, loss.amount());
    }

    public Loss checked(Draft<Battle> draft) {
        Side army = Checks.mindedSide(draft, side);
        Side enemy = draft.play().enemyOf(army.id());
        // A solo player needn't name the bot's side when the id can only be the bot's.
        if (side == null && enemy.bot() && army.find(unit).isEmpty()) {
            army = enemy;
        }
        Checks.fighting(draft.play());
        Unit hit = army.unitOnTable(unit, draft.sight());
        int lost = requireNonNullElse(amount, hit.strength());
        Refusal.unless(
                lost <= hit.strength(),
                "loss-too-great",
                hit.name() + " has " + hit.strength() + " left, and can't lose " + lost + ".");
        return new Loss(army.id(), hit, lost);
    }

    public static void offer(Battle battle, Side side, Offers offers) {
        List<Unit> exposed = side.onTable(offers.sight());
        exposed.stream()
                .max(Comparator.comparing(Unit::strength))
                .map(strongest -> Form.of(new ReportLoss(strongest.id(), (strongest.strength() + 1) / 2, side.id()))
                        .oneOf("unit", Unit.choices(exposed))
                        .between("amount", 1, strongest.strength()))
                .ifPresent(form -> offers.add("Report a loss", form));
    }
}
