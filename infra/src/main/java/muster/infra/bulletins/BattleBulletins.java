package muster.infra.bulletins;

import java.util.List;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.battle.Battles;
import muster.battle.Terms;
import muster.battle.clock.Turns;
import muster.battle.result.CorrectedResult;
import muster.battle.result.Ending;
import muster.campaign.state.battles.BattleKind;
import muster.game.Event;
import muster.game.When;
import muster.game.desk.BattleReports;
import muster.game.form.Words;
import muster.infra.markdown.ReportText;
import muster.wire.EventInPlay;
import muster.wire.Written;

/** A battle's turns, its result and its reports. */
public final class BattleBulletins extends BulletinWriter<Battle> {
    /** The feed has a report's first words. The whole of it is in the gazette. */
    private static final int EXCERPT = 600;

    private final UnaryOperator<When> dated;

    private BattleBulletins(Written<Battle> written, UnaryOperator<When> dated) {
        super(Battles.KIND, written);
        this.dated = dated;
    }

    /** @param dated adds the year and the round in which a campaign has the battle */
    public static Bulletins of(Written<Battle> written, List<EventInPlay<Battle>> events, UnaryOperator<When> dated) {
        boolean replayed = replayed(written);
        Terms.Origin origin = written.after().play().terms().origin();
        return new Bulletins(
                replayed ? List.of() : new BattleBulletins(written, dated).write(events, PUBLIC),
                List.of(),
                null,
                replayed,
                origin != null && !origin.kind().equals(Words.of(BattleKind.CHALLENGE)));
    }

    @Override
    void tell(EventInPlay<Battle> event) {
        Event happened = event.event();
        if (happened instanceof Turns.TurnStarted started) {
            add(awaiting(BulletinType.TURN, title("Turn " + started.turn()), event.summary()));
        } else if (happened instanceof Ending.BattleEnded) {
            add(bulletin(BulletinType.RESULT, title("The result"), tidy(event.summary())));
        } else if (happened instanceof CorrectedResult.CorrectionNoted) {
            add(bulletin(BulletinType.CORRECTION, title("A correction"), event.summary()));
        } else if (happened instanceof BattleReports.ReportFiled filed) {
            String excerpt = Words.clip(ReportText.plain(filed.text()), EXCERPT);
            add(bulletin(BulletinType.REPORT, title("A report"), (event.summary() + "\n\n" + excerpt).strip()));
        } else if (happened instanceof BattleReports.ReportWithdrawn) {
            add(bulletin(BulletinType.REPORT, title("A report withdrawn"), event.summary()));
        } else {
            amend(event, null);
        }
    }

    @Override
    Bulletin bulletin(BulletinType type, String title, String text) {
        return Bulletin.of(type, title, text, dated.apply(when));
    }

    @Override
    String title(String what) {
        return what + ": " + written.after().play().terms().name();
    }

    @Override
    String position() {
        Battle battle = written.after().play();
        if (battle.ended()) {
            return "The battle is over.";
        }
        return battle.turn() == 0
                ? "The first turn is still to come."
                : "Play stands in turn " + battle.terms().numberAndName(battle.turn()) + ".";
    }

    @Override
    boolean movesOn(Event event) {
        return event instanceof Ending.BattleEnded;
    }
}
