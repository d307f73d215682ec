package muster.rerun.battle;

import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.Question;
import muster.battle.result.AnswerResult;
import muster.battle.result.FromCampaign;
import muster.battle.result.ReportResult;
import muster.game.Due;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Step;
import muster.game.Submission;
import muster.game.form.Frozen;
import muster.rerun.Reach;
import muster.rerun.Repeat;
import muster.rerun.Rerunner;
import muster.rerun.Reruns;
import muster.rerun.StoredLog;
import muster.wire.Written;

/** Sends a battle's commands again in their order. The place of each is whether the battle was paused. */
public final class BattleRerun extends Rerunner<Battle, Boolean> {
    private static final int MOST_ANSWERS = 200;

    private BattleRerun(StoredLog<Battle> log, Step<Battle> begun, Reach reach) {
        super(log, begun, reach);
    }

    public static Reruns<Battle> of(StoredLog<Battle> log) {
        return new Reruns<>(
                log,
                begun -> new BattleRerun(log, begun, Reach.whole(begun.before().head())),
                (trial, dice, begun, reach) -> new BattleRerun(trial, begun, reach));
    }

    @Override
    protected Boolean place(Written<Battle> written) {
        return written.before().desk().halt().paused();
    }

    @Override
    protected void play() {
        boolean ruled = false;
        for (Repeat<Boolean> next = script().peek(); next != null; next = script().peek()) {
            boolean byPerson = !next.by().equals(Seat.BOT) && !next.by().equals(Seat.SERVER) && next.edit() == null;
            if (byPerson && !next.place() && playDue()) {
                continue;
            }
            script().poll();
            // What a deadline does depends on the clock, and the campaign asks again when its next one comes.
            if (!next.is(FromCampaign.MeetDeadline.class) && !(ruled && next.edit() == null && isOfTheResult(next))) {
                sendPastQuestions(next);
            }
            ruled |= next.edit() != null && next.is(ReportResult.class) && now().ended();
        }
        boolean running = !log.game().desk().halt().paused();
        while (running) {
            running = playDue();
        }
    }

    /** A result that an edit has given takes the place of these, so nobody need be told that they are left out. */
    private static boolean isOfTheResult(Repeat<Boolean> repeat) {
        return repeat.is(ReportResult.class)
                || repeat.is(AnswerResult.ConfirmResult.class)
                || repeat.is(AnswerResult.Concede.class);
    }

    /** A bot's or the server's move that the first play didn't have. */
    private boolean playDue() {
        Optional<Due> due = kind().due(now(), false);
        due.ifPresent(move -> sendNew(move.submission().get()));
        return due.isPresent();
    }

    private void sendPastQuestions(Repeat<Boolean> repeat) {
        for (int answers = 0; ; answers++) {
            try {
                insist(repeat);
                return;
            } catch (Refusal refusal) {
                List<Question> open = Frozen.without(
                        Question.pending(now()), asked -> !kind().awaited(now()).contains(asked.side()));
                if (!refusal.code().equals("answer-awaited") || open.isEmpty() || answers == MOST_ANSWERS) {
                    if (!repeat.by().equals(Seat.BOT) && !repeat.by().equals(Seat.SERVER)) {
                        leaveOut(repeat, refusal);
                    }
                    return;
                }
                Question question = open.get(0);
                sendNew(new Submission(
                        question.side(), Seat.DEADLINE, question.answer().example(), List.of()));
                lapse(
                        null,
                        question.side(),
                        nameOf(question.side()) + " must now " + question.what() + ", and the usual answer was given.");
            }
        }
    }

    @Override
    public List<String> differences(Battle was, Battle is, Sight sight) {
        return BattleDifferences.between(was, is, sight);
    }
}
