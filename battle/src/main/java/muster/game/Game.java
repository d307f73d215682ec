package muster.game;

import java.util.List;
import muster.game.desk.Desk;
import muster.game.desk.Rewound;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/** A game as it stands after entry {@code head}, whose hash is {@code hash}. */
public record Game<P>(int head, @Nullable String hash, Desk desk, P play) {
    public static <P> Game<P> blank(Kind<P> kind) {
        return new Game<>(0, null, Desk.BLANK, kind.blank());
    }

    /** The same game, for an entry that is decided under that version of the rules. */
    public Game<P> under(Kind<P> kind, int rules) {
        return rules == desk.rules() ? this : new Game<>(head, hash, desk.under(rules), kind.under(play, rules));
    }

    /** Replays one stored entry. */
    public Game<P> after(Entry entry, String entryHash, Kind<P> kind, Past<P> past) {
        Game<P> game = under(kind, entry.rules());
        for (Addressed addressed : entry.events()) {
            game = game.applying(addressed.event(), kind, past);
        }
        return game.closing(entry, entryHash, kind);
    }

    Game<P> applying(Event event, Kind<P> kind, Past<P> past) {
        if (event instanceof DeskEvent deskEvent) {
            P next = event instanceof Rewound rewound
                    ? kind.under(rewound.to() == 0 ? kind.blank() : past.playAt(rewound.to()), desk.rules())
                    : play;
            return new Game<>(head, hash, deskEvent.apply(desk, head + 1), next);
        }
        PlayEvent<P> ofPlay = ofPlay(event);
        return new Game<>(head, hash, ofPlay.movesPlayOn() ? desk.afterPlay() : desk, ofPlay.apply(play));
    }

    /** Takes the entry, whose events have all been applied, as the new head. */
    public Game<P> closing(Entry entry, String entryHash, Kind<P> kind) {
        boolean mayTakeBack =
                desk.seating().isPlayer(entry.seat()) && entry.by().equals(entry.seat()) && entry.retractable();
        Desk next = desk.closing(entry, mayTakeBack ? entry.seat() : null);
        if (kind.over(play)) {
            next = next.with(next.secrets().openThrough(entry.n()));
        }
        return new Game<>(entry.n(), entryHash, next, play);
    }

    /** A log holds only its own kind's events: its vocabulary can read no others. */
    @SuppressWarnings("unchecked")
    public static <P> PlayEvent<P> ofPlay(Event event) {
        return (PlayEvent<P>) event;
    }

    /** Every seat that may send a command, with the allies' last. */
    public List<Seat> seats(Kind<P> kind) {
        return Frozen.concat(desk.seating().seats(), kind.allies(play));
    }

    public Sight sightOf(Kind<P> kind, Seat seat) {
        return kind.sideOfAlly(play, seat)
                .map(side -> new Sight(seat, false, null, side))
                .orElseGet(() -> desk.seating().sightOf(seat));
    }
}
