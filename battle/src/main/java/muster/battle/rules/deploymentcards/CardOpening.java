package muster.battle.rules.deploymentcards;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import muster.battle.Battle;
import muster.battle.BattleEvent;
import muster.battle.Clock;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.game.Draft;
import muster.game.News;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** When play starts, shows the public cards and sets the terms that they give. */
public final class CardOpening {
    private CardOpening() {}

    static void open(Draft<Battle> draft) {
        Battle battle = draft.play();
        DeploymentCardsSettings settings = battle.settings(DeploymentCardsSettings.class);
        int delay = 0;
        int shift = 0;
        for (Side side : battle.sides()) {
            List<CardPlay> shown = CardHands.of(battle, side.id()).played().stream()
                    .filter(play -> play.card().kind() == CardKind.GAME || !settings.secretCards())
                    .toList();
            draft.emit(new CardsShown(side.id(), shown));
            for (CardPlay play : shown) {
                if (play.card().effect() instanceof GameEffects.DelayStart weather) {
                    delay = Math.max(delay, weather.turns());
                } else if (play.card().effect() instanceof GameEffects.ShiftLastTurn dusk) {
                    shift += dusk.turns();
                }
            }
        }
        if (delay == 0 && shift == 0) {
            return;
        }
        Integer last = battle.terms().lastTurn();
        if (shift != 0) {
            last = Math.min(Range.MOST, Math.max(1, requireNonNullElse(last, settings.usualLastTurn()) + shift));
        }
        draft.emit(new TermsChanged(last == null ? 1 + delay : Math.min(last, 1 + delay), last));
    }

    @Doc("A side showed the played cards that are public.")
    public record CardsShown(Seat side, List<CardPlay> plays) implements SideEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            return CardHands.change(battle, side, hand -> hand.showing(plays));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " showed cards: "
                    + Words.list(plays, play -> "'" + play.card().title() + "'") + ".";
        }
    }

    @Doc("`game` cards set the turns that are played. Those before `firstTurn` are skipped.")
    @News(2)
    public record TermsChanged(int firstTurn, @Nullable Integer lastTurn) implements BattleEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.with(battle.terms().withFirstTurn(firstTurn).withLastTurn(lastTurn))
                    .with(battle.clock().stopped(Clock.Stage.FIGHTING, firstTurn - 1));
        }

        @Override
        public String summary(Battle battle) {
            return "By the cards, play begins on turn " + firstTurn
                    + (lastTurn == null ? "." : " and ends after turn " + lastTurn + ".");
        }
    }
}
