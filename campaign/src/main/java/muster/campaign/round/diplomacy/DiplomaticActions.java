package muster.campaign.round.diplomacy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import muster.campaign.state.Campaign;
import muster.campaign.state.countries.Country;
import muster.game.Action;
import muster.game.Command;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Choice;
import muster.game.form.Form;

/** Gathers the commands whose one field names another country. */
public final class DiplomaticActions {

    private final Campaign campaign;
    private final List<Action> actions = new ArrayList<>();

    public DiplomaticActions(Campaign campaign) {
        this.campaign = campaign;
    }

    /** Offers it toward the countries that pass the command's own check, if there are any. */
    public DiplomaticActions add(String label, String field, Function<Seat, Command> command, Consumer<Seat> check) {
        List<Country> countries = Refusal.passing(campaign.active(), country -> check.accept(country.id()));
        if (!countries.isEmpty()) {
            Form form = Form.of(command.apply(countries.get(0).id())).oneOf(field, Choice.of(countries));
            actions.add(Action.of(label, form).in(Action.Group.DIPLOMACY));
        }
        return this;
    }

    public List<Action> actions() {
        return actions;
    }
}
