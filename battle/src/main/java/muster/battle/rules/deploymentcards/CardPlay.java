package muster.battle.rules.deploymentcards;

import java.util.List;
import muster.battle.UnitId;
import muster.battle.operational.CorpsId;
import muster.game.form.Doc;
import org.jspecify.annotations.Nullable;

@Doc("A card as it was played.")
public record CardPlay(
        DeploymentCard card,
        @Doc("The corps that it was played on.") @Nullable CorpsId corps,
        @Doc("The unit that it was played on.") @Nullable UnitId unit,
        @Doc("The units that it added.") List<UnitId> added,

        @Doc(
                "True if it had no effect, since an earlier card contradicts it or it had nothing to work on. Its points count.")
        boolean idle) {
    static int points(List<CardPlay> plays) {
        return plays.stream().mapToInt(play -> play.card.points()).sum();
    }
}
