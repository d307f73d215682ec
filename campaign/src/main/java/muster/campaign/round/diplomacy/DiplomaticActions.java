package muster.campaign.round.diplomacy;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import muster.game.Action;
import muster.game.Command;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Form;

/** What dealings between countries share. */
public final class DiplomaticActions {

    private DiplomaticActions() {}

    /** A command whose one field names another country, if there is any to name. */
    public static Optional<Action> toward(
            String label, String field, List<Choice> countries, Function<Seat, Command> command) {
        return countries.stream()
                .findFirst()
                .map(first -> Action.of(
                                label,
                                Form.of(command.apply((Seat) first.value())).oneOf(field, countries))
                        .in(Action.Group.DIPLOMACY));
    }
}
