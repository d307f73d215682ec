package muster.battle;

import java.util.ArrayList;
import java.util.List;
import muster.game.Action;
import muster.game.Refusal;
import muster.game.Sight;
import muster.game.form.Form;
import org.jspecify.annotations.Nullable;

/** Gathers what one side's player may do now. */
public final class Offers {
    /** Offers a command for one side, if it is open to that side. */
    public interface Source {
        void offer(Battle battle, Side side, Offers offers);
    }

    private final Battle battle;
    private final Sight sight;
    private final List<Action> actions = new ArrayList<>();
    private @Nullable Side reportedFor;

    Offers(Battle battle, Sight sight) {
        this.battle = battle;
        this.sight = sight;
    }

    /** The player's, even while a report for a bot's side is offered. */
    public Sight sight() {
        return sight;
    }

    public void add(Action action) {
        actions.add(reportedFor == null ? action : asReport(action, reportedFor));
    }

    public void add(String label, Form form) {
        add(Action.of(label, form));
    }

    /** Runs the command's own check, so that the two can't drift apart. */
    public void addIf(Runnable check, Action action) {
        if (Refusal.passes(check)) {
            add(action);
        }
    }

    /** Offers commands that report what only the table knows, for the player's side and for a bot's. Each has an optional {@code side}. */
    public void reports(Source... sources) {
        for (Side side : battle.sides()) {
            if (Checks.minds(sight.seat(), side)) {
                reportedFor = side;
                for (Source source : sources) {
                    source.offer(battle, side, this);
                }
            }
        }
        reportedFor = null;
    }

    private Action asReport(Action action, Side side) {
        Form fixed = action.form().only("side", side.id(), side.name());
        return side.id().equals(sight.seat())
                ? action.with(action.label(), fixed)
                : action.with(action.label() + " for " + side.name(), fixed.requiring("side"));
    }

    List<Action> actions() {
        return actions;
    }
}
