package muster.infra.bulletins;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import muster.campaign.state.battles.BattleKey;
import muster.game.Audience;
import muster.game.Beginning;
import muster.game.Event;
import muster.game.Kind;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.Task;
import muster.game.When;
import muster.game.desk.Amend;
import muster.game.desk.EndGame;
import muster.game.desk.FinishRerun;
import muster.game.desk.Rewound;
import muster.game.desk.RuleOnDispute;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.wire.EventInPlay;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/** Words some of one entry's events as bulletins, once. It knows the desk's, and a subclass those of its kind of game. */
abstract class BulletinWriter<P> {
    static final Predicate<Audience> PUBLIC = audience -> audience.includes(Seat.SPECTATOR);

    final Kind<P> kind;
    final Written<P> written;

    /** The round or turn that the entry has reached. */
    When when;

    private final List<Bulletin> bulletins = new ArrayList<>();
    private @Nullable Amendment amendment;

    /** The umpire's reason, and then what his amendment changed. */
    private static final class Amendment {
        final Set<String> sentences = new LinkedHashSet<>();
        boolean shown;

        @Nullable
        BattleKey battle;
    }

    BulletinWriter(Kind<P> kind, Written<P> written) {
        this.kind = kind;
        this.written = written;
        when = written.entry().when().withoutPhase();
    }

    /** An event that the desk doesn't know. */
    abstract void tell(EventInPlay<P> event);

    /** A title in this game for something such as "A ruling". */
    abstract String title(String what);

    /** Where play stands after the entry, as a sentence. */
    abstract String position();

    /** Whether play goes on with that event, so that what follows is no part of an amendment. */
    abstract boolean movesOn(Event event);

    /** Adds whatever has been gathered to be told together. */
    void flush() {
        Amendment made = amendment;
        amendment = null;
        if (made != null && made.shown) {
            add(bulletin(BulletinType.CORRECTION, title("A correction"), String.join(" ", made.sentences))
                    .about(made.battle));
        }
    }

    static boolean replayed(Written<?> written) {
        return written.after().desk().timeline().rerun() != null;
    }

    /** Sealed text never opens, so it is left out whatever its audience. */
    final List<Bulletin> write(List<EventInPlay<P>> events, Predicate<Audience> wanted) {
        for (EventInPlay<P> event : events) {
            Event happened = event.event();
            boolean shown = wanted.test(event.addressed().audience());
            if (happened instanceof Beginning || movesOn(happened)) {
                flush();
            }
            if (happened instanceof Beginning beginning) {
                when = beginning.begun();
            }
            if (happened instanceof Amend.Amended) {
                flush();
                amendment = new Amendment();
                if (shown || PUBLIC.test(event.addressed().audience())) {
                    amendment.sentences.add(sentence(event.summary()));
                }
                amendment.shown = shown;
            } else if (shown && !written.seals(event.index())) {
                read(event);
            }
        }
        flush();
        return List.copyOf(bulletins);
    }

    private void read(EventInPlay<P> event) {
        Event happened = event.event();
        if (happened instanceof RuleOnDispute.DisputeRuled || happened instanceof RuleOnDispute.RulingExplained) {
            add(bulletin(BulletinType.RULING, title("A ruling"), event.summary()));
        } else if (happened instanceof Rewound) {
            addCorrection(sentence(event.summary()));
        } else if (happened instanceof FinishRerun.RerunFinished) {
            addCorrection((sentence(event.summary()) + " " + tidy(String.join(" ", differences()))).strip());
        } else if (happened instanceof EndGame.GameCalledOff) {
            add(bulletin(BulletinType.END, title("Called off"), event.summary()));
        } else {
            tell(event);
        }
    }

    private List<String> differences() {
        return Frozen.first(
                        written.entry().eventsOf(FinishRerun.RerunChanged.class),
                        told -> told.seat().equals(Seat.SPECTATOR))
                .map(FinishRerun.RerunChanged::differences)
                .orElse(List.of());
    }

    /** Play goes on from another place, so it says where, and who is awaited there. */
    private void addCorrection(String text) {
        when = kind.when(written.after().play()).withoutPhase();
        add(awaiting(BulletinType.CORRECTION, title("A correction"), text + " " + position()));
    }

    final boolean amending() {
        return amendment != null;
    }

    /** Makes the event part of the amendment under way, unless it is only bookkeeping. */
    final void amend(EventInPlay<P> event, @Nullable BattleKey battle) {
        Amendment made = amendment;
        if (made != null && Frozen.any(written.after().seats(kind), seat -> event.weight(seat) > 0)) {
            made.sentences.add(tidy(event.summary()));
            made.shown = true;
            made.battle = Optional.ofNullable(made.battle).orElse(battle);
        }
    }

    final void add(Bulletin bulletin) {
        bulletins.add(bulletin);
    }

    Bulletin bulletin(BulletinType type, String title, String text) {
        return Bulletin.of(type, title, text, when);
    }

    /** What holds up play after the entry, as far as a spectator may know. A bot keeps nobody waiting. */
    final List<Task> tasks() {
        List<Seat> humans = kind.voters(written.after().play());
        return Referee.tasks(kind, written.after().under(kind, Referee.RULES_VERSION)).stream()
                .filter(task -> task.blocking() && !task.secret() && humans.contains(task.seat()))
                .toList();
    }

    /** With who is awaited, and for what. */
    final Bulletin awaiting(BulletinType type, String title, String text) {
        List<Task> tasks = tasks();
        String waits = tasks.stream()
                .collect(Collectors.groupingBy(Task::what, LinkedHashMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(same -> Words.list(same.getValue(), task -> nameOf(task.seat())) + " to " + same.getKey())
                .collect(Collectors.joining(", and for "));
        return bulletin(type, title, tasks.isEmpty() ? text : text + tidy(" The game waits for " + waits + "."))
                .awaiting(tasks.stream().map(Task::seat).distinct().toList());
    }

    private String nameOf(Seat seat) {
        return Referee.names(kind, written.after().play()).apply(seat);
    }

    /** For Muster's own words. What a player typed is left as it is. */
    final String tidy(String text) {
        return Words.withSmallArticles(
                text, written.after().seats(kind).stream().map(this::nameOf).toList());
    }

    /** A typed reason may lack its full stop. */
    static String sentence(String text) {
        String stripped = text.strip();
        return Character.isLetterOrDigit(stripped.codePointBefore(stripped.length())) ? stripped + "." : stripped;
    }
}
