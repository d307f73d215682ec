package muster.battle.setup;

import java.util.List;
import muster.battle.RuleSettings;
import muster.battle.Terms;
import muster.battle.Titled;
import muster.battle.UnitSetup;
import muster.game.Seat;
import muster.game.desk.Umpiring;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Keyed;
import muster.game.form.Most;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("Everything that a battle starts from.")
public record BattleSetup(
        @Default("A battle") @Range(min = 1) String name,

        @Doc("Notes on the scenario, for the catalogue.") @Nullable
        String description,

        @Default("server") Terms.DiceMode dice,
        @Default("full") Umpiring umpire,

        @Doc("In their order of play.") @Range(min = 2, max = 2)
        List<SideSetup> sides,

        @Doc("The rule systems in use, each with its settings.") @Default("{}")
        Keyed<RuleSettings> rules,

        @Doc("Names for the turns, from the first.") @Default("[]")
        List<String> calendar,

        @Doc("After it, only the result is left to report.") @Range(min = 1) @Nullable
        Integer lastTurn) {

    public record SideSetup(
            Seat id,
            @Doc("The id, if left out.") @Nullable String name,

            @Doc("The general-in-chief's rating.") @Default("0") @Range(max = 5)
            int command,

            @Doc("Hands the side's decisions to the server.") @Default("false")
            boolean bot,

            @Default("[]") @Most(value = 1_000, of = "units a side")
            List<UnitSetup> units)
            implements Titled {}
}
