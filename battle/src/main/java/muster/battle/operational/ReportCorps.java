package muster.battle.operational;

import java.util.Comparator;
import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.Checks;
import muster.battle.Offers;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.Unit;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.News;
import muster.game.Refusal;
import muster.game.Revelation;
import muster.game.Routine;
import muster.game.Seat;
import muster.game.SecretChoice;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Form;
import org.jspecify.annotations.Nullable;

@Doc("Reports that one of your corps has become demoralised, or has recovered. The enemy isn't told.")
@Routine
public record ReportCorps(
        CorpsId corps,
        @Default("true") boolean demoralised,

        @Doc("A bot's side, when you report for it.") @Nullable
        Seat side)
        implements BattleCommand, SecretChoice {

    @Override
    public void decide(Draft<Battle> draft) {
        Side army = Checks.reportedSide(draft, side);
        Refusal.unless(
                Corps.among(army.knownTo(draft.sight())).contains(corps),
                "no-such-corps",
                "You know of no corps '" + corps + "' in the army of " + army.name() + ".");
        boolean steadied = demoralised
                && MapBoard.of(draft.play(), army.id()).standing(corps).form() == CorpsForm.GOOD;
        draft.emit(
                new CorpsReported(army.id(), corps, demoralised && !steadied, steadied),
                minded(army).contains(corps) ? Audience.ALL : Audience.of(army.id()));
    }

    /** The corps of a bot that its enemy has seen, and so keeps the morale of. */
    static List<CorpsId> minded(Side side) {
        return side.bot() ? Corps.among(side.units(Unit::seen)) : List.of();
    }

    static void offer(Battle battle, Side side, Offers offers) {
        List<CorpsId> known = battle.inSetup() ? List.of() : Corps.among(side.knownTo(offers.sight()));
        MapArmy army = MapBoard.of(battle, side.id());
        known.stream()
                .max(Comparator.comparing(corps -> army.standing(corps).demoralised()))
                .map(corps ->
                        Form.of(new ReportCorps(corps, !army.standing(corps).demoralised(), side.id())))
                .ifPresent(form -> offers.add("Report a corps' morale", form.oneOf("corps", Corps.choices(known))));
    }

    @Doc("How a corps' morale now stands. Secret, unless it is a bot's corps that has been seen.")
    @News(2)
    public record CorpsReported(
            Seat side,
            CorpsId corps,
            boolean demoralised,

            @Doc("Whether it spent its good form to shrug a demoralisation off.")
            boolean steadied)
            implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            CorpsStanding old = MapBoard.of(battle, side).standing(corps);
            CorpsStanding next =
                    new CorpsStanding(demoralised, steadied ? null : old.form(), old.commander(), old.area());
            return MapBoard.change(battle, side, army -> army.with(corps, next));
        }

        @Override
        public String summary(Battle battle) {
            String state = steadied
                    ? "wavered, but its good form held it"
                    : demoralised ? "is demoralised" : "is in good heart";
            return "The corps " + corps + " (" + battle.nameOf(side) + ") " + state + ".";
        }
    }
}
