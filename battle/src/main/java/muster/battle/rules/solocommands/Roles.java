package muster.battle.rules.solocommands;

import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.BattleEvent;
import muster.battle.Side;
import muster.game.Change;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Form;

/** Which army attacks. It is settled once, as the first turn starts. */
public final class Roles {
    private Roles() {}

    static void take(Draft<Battle> draft, Seat side) {
        Battle battle = draft.play();
        SoloCommandsSettings settings = SoloCommandsSettings.of(battle);
        Side enemy = battle.enemyOf(side);
        Optional<SoloRole> set = Optional.ofNullable(settings.roles().get(side))
                .or(() -> Optional.ofNullable(settings.roles().get(enemy.id())).map(SoloRole::opposite));
        draft.emit(set.map(role -> new SoloRoleTaken(side, role, "The scenario says so."))
                .orElseGet(() -> byTroops(battle.side(side), enemy, settings)));
    }

    private static SoloRoleTaken byTroops(Side side, Side enemy, SoloCommandsSettings settings) {
        int own = troops(side, settings);
        int theirs = troops(enemy, settings);
        String odds = "Its known troops are " + own + " against " + theirs;
        if (SoloCommandsSettings.exceeds(theirs, own, settings.roleMargin())) {
            return new SoloRoleTaken(side.id(), SoloRole.DEFENDER, odds + ".");
        }
        boolean larger = SoloCommandsSettings.exceeds(own, theirs, settings.roleMargin());
        return new SoloRoleTaken(side.id(), SoloRole.ATTACKER, odds + (larger ? "." : ", so both sides may attack."));
    }

    /** As on the {@link SoloField}, only what both sides have seen counts. */
    private static int troops(Side side, SoloCommandsSettings settings) {
        return side.units(unit -> unit.seen() && unit.inBattle()).stream()
                .mapToInt(unit -> settings.troops() == SoloCommandsSettings.SoloTroops.UNITS ? 1 : unit.strength())
                .sum();
    }

    static List<Form> forms(Battle battle, Side side) {
        return SoloArmies.find(battle, side.id())
                .map(SoloArmy::role)
                .map(role -> List.of(Form.of(new SetSoloRole(side.id(), role)).titled("The role of " + side.name())))
                .orElse(List.of());
    }

    @Doc("Sets a solo army's role. Its orders follow from its next command phase.")
    public record SetSoloRole(Seat side, SoloRole role) implements Change<Battle> {
        @Override
        public void make(Draft<Battle> draft) {
            Refusal.unless(
                    SoloArmies.of(draft.play(), side).role() != null,
                    "wrong-stage",
                    "Roles are settled when the battle starts.");
            draft.emit(new SoloRoleTaken(side, role, "The umpire says so."));
        }
    }

    @Doc("A solo army took its role.")
    public record SoloRoleTaken(Seat side, SoloRole role, String reason) implements BattleEvent {
        @Override
        public Battle apply(Battle battle) {
            return SoloArmies.change(battle, side, army -> army.as(role));
        }

        @Override
        public String summary(Battle battle) {
            return "The army of " + battle.nameOf(side) + (role == SoloRole.ATTACKER ? " attacks. " : " defends. ")
                    + reason;
        }
    }
}
