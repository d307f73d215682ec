package muster.infra.logs;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import muster.campaign.state.battles.BattleKey;
import muster.game.Audience;
import muster.game.Beginning;
import muster.game.Entry;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.When;
import muster.game.desk.TakeBack;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.infra.bulletins.Bulletins;
import muster.infra.games.GameRef;
import muster.wire.EventInPlay;
import muster.wire.Json;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/**
 * What is noted of an entry so that it can be found and told with no replay. It is the same for every seat.
 *
 * @param battle the campaign's battle whose entry it is
 * @param command the type of its command
 * @param names what its forces, units and battles were called, since they may not last
 * @param bulletins what it gives the feed, if anything
 */
public record IndexedEntry(
        @Nullable BattleKey battle,
        int n,
        String time,
        Seat seat,
        String command,
        When when,
        boolean voidable,
        @Nullable Integer rerun,
        List<IndexedEvent> events,
        List<Name> names,
        @Nullable Bulletins bulletins) {

    /** A subject's name, and those who knew it. */
    public record Name(Subject subject, String text, Audience audience) {}

    public static <P> IndexedEntry of(GameRef<P> game, Written<P> written) {
        Entry entry = written.entry();
        P after = written.after().play();
        List<Seat> seats = Frozen.plus(written.after().seats(game.kind()), Seat.UMPIRE);
        List<IndexedEvent> events = new ArrayList<>();
        Set<Name> names = new LinkedHashSet<>();
        When when = entry.when();
        List<EventInPlay<P>> inPlay = EventInPlay.all(game.kind(), written);
        for (EventInPlay<P> event : inPlay) {
            when = event.event() instanceof Beginning beginning ? beginning.begun() : when;
            List<Subject> about = event.about(game.id());
            int weight = event.weight(Seat.SPECTATOR);
            SortedMap<Seat, Integer> weights = new TreeMap<>();
            seats.forEach(seat -> weights.put(seat, event.weight(seat)));
            weights.values().removeIf(own -> own == weight);
            events.add(new IndexedEvent(
                    event.event().type(),
                    game.dated(when, after),
                    event.summary(),
                    about,
                    weight,
                    weights,
                    event.topics(),
                    event.addressed().audience(),
                    written.seals(event.index())));
            for (Subject subject : about) {
                if (!subject.is(Subject.Type.COUNTRY) && !subject.is(Subject.Type.PLACE)) {
                    name(event, event.before(), subject)
                            .or(() -> name(event, after, subject))
                            .ifPresent(names::add);
                }
            }
        }
        Bulletins bulletins = game.bulletins(written, inPlay);
        return new IndexedEntry(
                game.key(),
                entry.n(),
                written.stored().body().get("time").asText(),
                entry.seat(),
                written.stored().command().path("type").asText(),
                game.dated(entry.when(), after),
                entry.voidable(),
                entry.rerun(),
                events,
                List.copyOf(names),
                bulletins.isEmpty() ? null : bulletins);
    }

    private static <P> Optional<Name> name(EventInPlay<P> event, P play, Subject subject) {
        Function<Sight, Optional<String>> seenBy =
                sight -> event.kind().subjects().name(play, subject, sight);
        Optional<String> known = seenBy.apply(Sight.of(Seat.SPECTATOR));
        if (known.isPresent()) {
            return Optional.of(new Name(subject, known.get(), Audience.ALL));
        }
        Optional<String> truth = seenBy.apply(Sight.of(Seat.UMPIRE).seeingAll());
        return truth.map(text -> new Name(
                subject,
                text,
                new Audience(Frozen.without(
                        event.addressed().audience().seats(),
                        seat -> !seenBy.apply(Sight.of(seat)).equals(truth)))));
    }

    public static IndexedEntry read(String json) {
        return GameRef.CAMPAIGNS.wire().read(Json.parse(json), IndexedEntry.class);
    }

    public String json() {
        return Json.text(GameRef.CAMPAIGNS.wire().write(this));
    }

    public boolean takesBack() {
        return command.equals(Words.tag(TakeBack.class));
    }
}
