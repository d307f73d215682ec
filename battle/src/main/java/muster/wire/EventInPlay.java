package muster.wire;

import java.util.ArrayList;
import java.util.List;
import muster.game.Addressed;
import muster.game.DeskEvent;
import muster.game.Event;
import muster.game.Game;
import muster.game.Kind;
import muster.game.PlayEvent;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.Topics;

/** One event of an entry, with the play just before it, from which its words, its weight and its subjects follow. */
public record EventInPlay<P>(Kind<P> kind, Written<P> written, int index, P before) {
    /** Every event of the entry, whoever may see it. */
    public static <P> List<EventInPlay<P>> all(Kind<P> kind, Written<P> written) {
        List<Addressed> events = written.entry().events();
        List<EventInPlay<P>> all = new ArrayList<>();
        P play = written.before().play();
        for (int i = 0; i < events.size(); i++) {
            all.add(new EventInPlay<>(kind, written, i, play));
            if (events.get(i).event() instanceof PlayEvent<?> event && i + 1 < events.size()) {
                play = Game.<P>ofPlay(event).apply(play);
            }
        }
        return all;
    }

    public Addressed addressed() {
        return written.entry().events().get(index);
    }

    public Event event() {
        return addressed().event();
    }

    public String summary() {
        return event() instanceof DeskEvent deskEvent
                ? deskEvent.summary(Referee.names(kind, before))
                : Game.<P>ofPlay(event()).summary(before);
    }

    public int weight(Seat seat) {
        return event() instanceof DeskEvent
                ? event().weight(seat)
                : Game.<P>ofPlay(event()).weight(before, seat);
    }

    public Topics topics() {
        return event() instanceof DeskEvent
                ? event().topics()
                : Game.<P>ofPlay(event()).topics(before);
    }

    public List<Subject> about(String game) {
        return kind.subjects().of(addressed(), before, written.after().play(), game);
    }
}
