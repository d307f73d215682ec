package muster.campaign.play.handoff;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.Battles;
import muster.battle.Terms;
import muster.battle.UnitId;
import muster.battle.UnitSetup;
import muster.battle.result.FromCampaign.ForceDice;
import muster.battle.setup.BattleSetup;
import muster.battle.setup.CreateBattle;
import muster.campaign.state.forces.Element;
import muster.game.Citation;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Submission;
import muster.game.desk.Umpiring;
import muster.game.form.Keyed;

/** A battle fought by dice alone, to learn two armies' odds. */
public final class DiceBattle {
    private DiceBattle() {}

    /** Fights one battle by dice, and gives 0 if the attacker wins, 1 if the defender does, and 2 for a draw. */
    public static int fight(List<Element> attacker, List<Element> defender, long seed) {
        List<BattleSetup.SideSetup> sides = List.of(side("attacker", attacker), side("defender", defender));
        BattleSetup setup = new BattleSetup(
                "A trial", null, Terms.DiceMode.SERVER, Umpiring.NONE, sides, Keyed.none(), List.of(), null);
        Citation cause = new Citation(1, "");
        Log<Battle> log = new Scratch<>(Battles.KIND, new PlainDice(seed), Game.blank(Battles.KIND));
        log.append(Submission.byServer(new CreateBattle(setup, new Terms.Origin(1, "", "", "", null), cause)));
        Seat winner = requireNonNull(log.append(Submission.byServer(new ForceDice(cause)))
                        .after()
                        .play()
                        .result())
                .winner();
        return winner == null ? 2 : winner.equals(sides.get(0).id()) ? 0 : 1;
    }

    private static BattleSetup.SideSetup side(String id, List<Element> elements) {
        List<UnitSetup> units = IntStream.range(0, elements.size())
                .mapToObj(i -> elements.get(i).unit(new UnitId("e" + i), "", null, null))
                .toList();
        return new BattleSetup.SideSetup(new Seat(id), id, 0, false, units);
    }
}
