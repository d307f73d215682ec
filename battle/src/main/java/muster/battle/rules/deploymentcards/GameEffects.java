package muster.battle.rules.deploymentcards;

import java.util.List;
import muster.battle.BattleEvent;
import muster.battle.rules.deploymentcards.CardEffect.Aim;
import muster.game.form.Doc;
import muster.game.form.Range;

/** The effects of {@code game} cards. They wait for the start, when both hands are known. */
public final class GameEffects {
    private GameEffects() {}

    private interface AtTheStart extends CardEffect {
        @Override
        default CardKind kind() {
            return CardKind.GAME;
        }

        @Override
        default Aim aim() {
            return Aim.NOTHING;
        }

        @Override
        default List<BattleEvent> on(CardTarget target) {
            return List.of();
        }
    }

    @Doc("A `game` effect: the first turns are lost to the weather. Of several delays, the longest counts.")
    public record DelayStart(@Range(min = 1, max = 100) int turns) implements AtTheStart {}

    @Doc("A `game` effect: the last turn comes later, or if `turns` is negative sooner. Several shifts add up.")
    public record ShiftLastTurn(
            @Range(min = -100, max = 100) int turns) implements AtTheStart {}
}
