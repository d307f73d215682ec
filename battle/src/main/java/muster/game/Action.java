package muster.game;

import muster.game.form.Form;
import org.jspecify.annotations.Nullable;

/**
 * Something that a seat may do now. The form's example is accepted as it stands.
 *
 * @param forBots whether a bot takes it whenever it is listed; taking it must, in the end, stop it being listed
 * @param chance the probability of passing the test that it involves
 */
public record Action(
        String label,
        Form form,
        Group group,
        boolean forBots,
        @Nullable Double chance) {
    public enum Group {
        /** Moves the game along. */
        PLAY,
        /** Ends a battle, or asks to. */
        RESULT,
        /** Alliances and letters. */
        DIPLOMACY,
        /** Notes, disputes and corrections. */
        DESK
    }

    public static Action of(String label, Form form) {
        return new Action(label, form, Group.PLAY, false, null);
    }

    public static Action of(String label, Command example) {
        return of(label, Form.of(example));
    }

    public Action in(Group other) {
        return new Action(label, form, other, forBots, chance);
    }

    public Action takenByBots() {
        return new Action(label, form, group, true, chance);
    }

    public Action withChance(double probability) {
        return new Action(label, form, group, forBots, probability);
    }

    public Command example() {
        return (Command) form.example();
    }
}
