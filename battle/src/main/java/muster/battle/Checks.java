package muster.battle;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Id;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The checks that most commands begin with. */
public final class Checks {
    private Checks() {}

    /** The sender's own side. */
    public static Side ownSide(Draft<Battle> draft) {
        return draft.play()
                .findSide(draft.seat())
                .orElseThrow(() -> Refusal.notYours("Only a side in this battle may do that."));
    }

    /** The sender's side, or the one that it names if that is a bot's: a player moves a bot's figures and reports for it. */
    public static Side mindedSide(Draft<Battle> draft, @Nullable Seat named) {
        Side own = ownSide(draft);
        Side side = named == null ? own : draft.play().side(named);
        if (!minds(own.id(), side)) {
            throw Refusal.notYours("Only " + side.name() + " may do that for its army.");
        }
        return side;
    }

    /** The same, for a report that may come at any time in the fight. */
    public static Side reportedSide(Draft<Battle> draft, @Nullable Seat named) {
        Side side = mindedSide(draft, named);
        fighting(draft.play());
        return side;
    }

    /** For what only one side may do. {@code deed} ends the sentence "Only the defender, French, …". */
    public static void onlyThe(String role, Seat holder, Battle battle, Seat sender, String deed) {
        if (!sender.equals(holder)) {
            throw Refusal.notYours("Only the " + role + ", " + battle.nameOf(holder) + ", " + deed + ".");
        }
    }

    /** Whether a side's player does the table's work for this side. */
    public static boolean minds(Seat player, Side side) {
        return side.bot() || side.id().equals(player);
    }

    public static void notEnded(Battle battle) {
        Refusal.unless(!battle.ended(), "battle-ended", "The battle has ended.");
    }

    /** In set-up, and not yet ready. */
    public static void settingUp(Battle battle, Seat side) {
        notEnded(battle);
        Refusal.unless(battle.inSetup(), "wrong-stage", "That is done in set-up, and the battle has started.");
        Refusal.unless(
                !battle.side(side).ready(),
                "already-ready",
                "You have said that you are ready, so your set-up is fixed.");
    }

    /** Between the start and the end of the last turn. */
    public static void fighting(Battle battle) {
        notEnded(battle);
        Refusal.unless(!battle.inSetup(), "wrong-stage", "The battle hasn't started: both sides must be ready.");
        Refusal.unless(
                battle.clock().inPlay() != null,
                "last-turn-over",
                "The last turn is over, and only the result is left to report.");
    }

    /** In that side's own phase. {@code deed} ends the sentence "You may …". */
    public static void inPhase(Battle battle, Seat side, Phase phase, String deed) {
        fighting(battle);
        if (!battle.clock().at(side, phase)) {
            throw Refusal.of(
                    "wrong-phase",
                    "You may " + deed + " only in your own " + Words.of(phase) + " phase. " + now(battle));
        }
    }

    public static String now(Battle battle) {
        Clock clock = battle.clock();
        return "It is the " + Words.of(requireNonNull(clock.phase())) + " phase of "
                + battle.nameOf(requireNonNull(clock.inPlay())) + ".";
    }

    public static void noQuestion(Battle battle) {
        Question.pending(battle).stream().findFirst().ifPresent(question -> {
            throw question.refusal(battle);
        });
    }

    /** In set-up, a question holds up only the side that it is put to. */
    public static void noQuestionFor(Battle battle, Seat side, List<Question> questions) {
        for (Question question : questions) {
            if (question.side().equals(side)) {
                throw question.refusal(battle);
            }
        }
    }

    /** Nobody amends a secret that he can't see. {@code what} is a noun, and {@code pronoun} its "it" or "them". */
    public static void inSight(Side side, Sight sight, String what, String pronoun) {
        Refusal.unless(
                sight.knows(side.id()),
                "not-in-sight",
                "You can't see the " + what + " of " + side.name() + ", so you can't set " + pronoun + " right.");
    }

    public static void distinct(List<? extends Id> ids) {
        Set<Id> seen = new HashSet<>();
        ids.forEach(id -> Refusal.unless(seen.add(id), "named-twice", "'" + id.value() + "' is named twice."));
    }
}
