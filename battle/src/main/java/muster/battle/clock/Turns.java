package muster.battle.clock;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import muster.battle.Battle;
import muster.battle.Clock;
import muster.battle.OpenEvent;
import muster.battle.OrderOfPlay;
import muster.battle.Phase;
import muster.battle.result.Detachments;
import muster.game.Beginning;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.When;
import muster.game.form.Doc;
import muster.game.form.Words;

/** Moves the clock on, and lets each rule system act as it does. */
public final class Turns {
    private Turns() {}

    public static void startNext(Draft<Battle> draft) {
        Integer last = draft.play().terms().lastTurn();
        int turn = draft.play().turn() + 1;
        if (last != null && turn > last) {
            draft.emit(new LastTurnEnded(draft.play().turn()));
            return;
        }
        draft.emit(new TurnStarted(turn));
        Detachments.roll(draft, turn);
        draft.play().systems().forEach(system -> system.onTurnStart(draft));
        startPhase(draft, nextGo(draft).orElseThrow(), Phase.COMMAND);
    }

    static void endPhase(Draft<Battle> draft) {
        Seat side = requireNonNull(draft.play().clock().inPlay());
        Phase phase = requireNonNull(draft.play().clock().phase());
        draft.play().systems().forEach(system -> system.onPhaseEnd(draft, side, phase));
        switch (phase) {
            case COMMAND -> startPhase(draft, side, Phase.MOVEMENT);
            case MOVEMENT -> startPhase(draft, side, Phase.COMBAT);
            case COMBAT ->
                nextGo(draft).ifPresentOrElse(next -> startPhase(draft, next, Phase.COMMAND), () -> startNext(draft));
        }
    }

    private static Optional<Seat> nextGo(Draft<Battle> draft) {
        return draft.play().systems().stream()
                .flatMap(system -> system.orderOfPlay().stream())
                .findFirst()
                .orElse(OrderOfPlay.LISTED)
                .next(draft);
    }

    private static void startPhase(Draft<Battle> draft, Seat side, Phase phase) {
        draft.emit(new PhaseStarted(draft.play().turn(), side, phase));
        draft.play().systems().forEach(system -> system.onPhaseStart(draft, side, phase));
    }

    @Doc("A turn began.")
    public record TurnStarted(int turn) implements OpenEvent, Beginning {
        @Override
        public When begun() {
            return new When(null, null, turn, null);
        }

        @Override
        public Battle apply(Battle battle) {
            return battle.with(battle.clock().stopped(Clock.Stage.FIGHTING, turn));
        }

        @Override
        public String summary(Battle battle) {
            return "Turn " + battle.terms().numberAndName(turn) + " began.";
        }
    }

    @Doc("A side's phase began.")
    @News(0)
    public record PhaseStarted(int turn, Seat side, Phase phase) implements OpenEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.with(battle.clock().entering(side, phase));
        }

        @Override
        public String summary(Battle battle) {
            return battle.nameOf(side) + " began the " + Words.of(phase) + " phase of turn " + turn + ".";
        }
    }

    @Doc("The last turn is over. Only the result is left to report.")
    @News(2)
    public record LastTurnEnded(int turn) implements OpenEvent {
        @Override
        public Battle apply(Battle battle) {
            return battle.with(battle.clock().stopped(Clock.Stage.FIGHTING, turn));
        }

        @Override
        public String summary(Battle battle) {
            return "Turn " + turn + " was the last. Only the result is left to report.";
        }
    }
}
