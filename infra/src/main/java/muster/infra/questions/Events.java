package muster.infra.questions;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import muster.campaign.state.battles.BattleKey;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.form.Frozen;
import muster.infra.games.GameRef;
import muster.infra.logs.BattleOpenings;
import muster.infra.logs.IndexedEntry;
import muster.infra.logs.IndexedEvent;
import muster.infra.logs.Search;
import org.jspecify.annotations.Nullable;

/** The events of a game and its battles that one asker is shown. It serves one question, on one thread. */
public final class Events {
    /** A page ends with the item that takes its summaries and subjects past this many characters. */
    private static final int MOST_LENGTH = 500_000;

    /** The names of so many forces are looked for beyond the page. */
    private static final int MOST_SOUGHT = 20;

    /** The asker at one of the logs, and whether the play that stands has that game at all. */
    private record Log(Asker<?> asker, boolean stands) {}

    /** An item, with the names that its entry gives this asker. */
    private record Found(EventItem item, Map<Subject, String> names) {}

    private final Asker<?> asker;
    private final Map<BattleKey, Optional<Log>> battles = new HashMap<>();

    public Events(Asker<?> asker) {
        this.asker = asker;
    }

    public EventPage page(EventFilter filter, @Nullable EventCursor after, boolean newestFirst, int limit) {
        filter.check(asker);
        List<EventItem> items = new ArrayList<>();
        Map<Subject, String> noted = new HashMap<>();
        AtomicInteger length = new AtomicInteger();
        AtomicBoolean more = new AtomicBoolean();
        read(filter, after, newestFirst, asker.last(), found -> {
            more.set(items.size() == limit || length.get() >= MOST_LENGTH);
            if (!more.get()) {
                EventItem item = found.item();
                items.add(item);
                length.addAndGet(item.summary().length() + 30 * item.about().size());
                found.names()
                        .forEach((subject, name) -> noted.merge(subject, name, (was, is) -> newestFirst ? was : is));
            }
            return !more.get();
        });
        return new EventPage(
                items, more.get() ? items.get(items.size() - 1).cursor() : null, names(filter.about(), items, noted));
    }

    /** All of them in the game's entries {@code from} through {@code to}, with its battles' that came before the next. */
    public void each(EventFilter filter, int from, int to, Consumer<EventItem> reader) {
        filter.check(asker);
        read(filter, new EventCursor(null, Math.max(1, from), 0, false), false, Math.min(to, asker.last()), found -> {
            reader.accept(found.item());
            return true;
        });
    }

    private void read(
            EventFilter filter, @Nullable EventCursor after, boolean newestFirst, int last, Predicate<Found> reader) {
        Predicate<IndexedEvent> admits = filter.admits();
        narrowed(filter.search(asker.ref()), after, newestFirst, last)
                .ifPresent(search -> asker.logs().search(search, entry -> {
                    Log log = log(entry).orElse(null);
                    if (log == null) {
                        return true;
                    }
                    boolean own = log.asker().ref().equals(asker.ref());
                    if (entry.n() > (own ? last : log.asker().game().head())) {
                        // The next page would pass over it, if this one went on to a later entry of another log.
                        return newestFirst;
                    }
                    boolean voided =
                            !log.stands() || (entry.voidable() && !log.asker().counts(entry.n()));
                    return !log.asker().reads(entry.n())
                            || (voided && !filter.voided())
                            || found(log.asker(), entry, voided, admits, after, newestFirst).stream()
                                    .filter(found -> found.item().weight() >= filter.minWeight())
                                    .allMatch(reader);
                }));
    }

    /** From the cursor's entry on, and no further than the asker may go. Nothing, if no entry lies there. */
    private Optional<Search> narrowed(Search all, @Nullable EventCursor after, boolean newestFirst, int last) {
        Search search = newestFirst ? all.newestFirst() : all;
        if (last < 1) {
            return Optional.empty();
        }
        if (last < asker.game().head()) {
            search = search.through(new Search.EntryRef(asker.ref(), last + 1));
        }
        if (after == null) {
            return Optional.of(search);
        }
        BattleKey key = after.battle();
        if (key == null && (after.entry() < 1 || after.entry() > last)) {
            return Optional.of(search).filter(any -> newestFirst == after.entry() > last);
        }
        Asker<?> there = key == null
                ? asker
                : Optional.of(key)
                        .filter(any -> asker.ref().hasBattles())
                        .flatMap(this::battle)
                        .map(Log::asker)
                        .filter(battle -> after.entry() >= 1 && battle.reads(after.entry()))
                        .orElseThrow(() -> EventCursor.unknown(after.text()));
        Search.EntryRef start = new Search.EntryRef(there.ref(), after.entry());
        return Optional.of(newestFirst ? search.through(start) : search.from(start));
    }

    private Optional<Log> log(IndexedEntry entry) {
        BattleKey key = battleOf(entry);
        return key == null ? Optional.of(new Log(asker, true)) : battle(key);
    }

    /** A battle that is asked on its own doesn't name itself. */
    private @Nullable BattleKey battleOf(IndexedEntry entry) {
        return asker.ref().hasBattles() ? entry.battle() : null;
    }

    private Optional<Log> battle(BattleKey key) {
        return battles.computeIfAbsent(key, any -> asker.battle(key).map(battle -> new Log(battle, stands(key))));
    }

    /** One that was called off is no longer in the books, but it did open. */
    private boolean stands(BattleKey key) {
        return asker.game().desk().timeline().cuts().isEmpty()
                || asker.inCampaign().game().play().battles().find(key).isPresent()
                || new BattleOpenings(asker.logs(), asker.ref()).any(key, asker::counts);
    }

    /** An entry's events that are shown and admitted, in the order asked for, from the cursor on if that is in it. */
    private List<Found> found(
            Asker<?> there,
            IndexedEntry entry,
            boolean voided,
            Predicate<IndexedEvent> admits,
            @Nullable EventCursor after,
            boolean newestFirst) {
        BattleKey key = battleOf(entry);
        Sight sight = there.sightAt(entry.n());
        IntPredicate wanted = after != null && after.entry() == entry.n() && Objects.equals(after.battle(), key)
                ? beyond(after, entry, after.opened() ? sight : there.sight(), newestFirst)
                : index -> true;
        Map<Subject, String> names = names(entry, sight);
        List<Found> found = new ArrayList<>();
        int shown = 0;
        for (int i = 0; i < entry.events().size(); i++) {
            IndexedEvent event = entry.events().get(i);
            if (event.shownTo(sight)) {
                shown++;
                if (wanted.test(i) && admits.test(event)) {
                    EventItem item = new EventItem(
                            entry.n(),
                            key == null ? null : there.ref().id(),
                            event.when(),
                            entry.time(),
                            event.type(),
                            event.summary(),
                            event.about(),
                            event.weightFor(sight.seat()),
                            voided,
                            entry.rerun(),
                            new EventCursor(key, entry.n(), shown, sight.all()).text());
                    found.add(new Found(item, names));
                }
            }
        }
        if (newestFirst) {
            Collections.reverse(found);
        }
        return found;
    }

    /** Which of its own entry's events lie beyond a cursor that was counted with those eyes. */
    private static IntPredicate beyond(EventCursor cursor, IndexedEntry entry, Sight counted, boolean newestFirst) {
        Integer shown = cursor.shown();
        if (shown == null) {
            return index -> false;
        }
        int at = shown == 0
                ? -1
                : IntStream.range(0, entry.events().size())
                        .filter(i -> entry.events().get(i).shownTo(counted))
                        .skip(shown - 1L)
                        .findFirst()
                        .orElse(Integer.MAX_VALUE);
        return index -> newestFirst ? index < at : index > at;
    }

    private static Map<Subject, String> names(IndexedEntry entry, Sight sight) {
        Map<Subject, String> names = new HashMap<>();
        entry.names().stream()
                .filter(name -> sight.sees(name.audience()))
                .forEach(name -> names.put(name.subject(), name.text()));
        return names;
    }

    /** What a subject is called now, or else on the page, or else when the asker last heard of it. */
    private SortedMap<Subject, String> names(List<Subject> asked, List<EventItem> items, Map<Subject, String> noted) {
        Set<Subject> subjects = new LinkedHashSet<>(asked);
        items.forEach(item -> subjects.addAll(item.about()));
        SortedMap<Subject, String> names = new TreeMap<>();
        // An old battle may have to be fetched, and has the name that it had.
        subjects.forEach(subject -> Optional.ofNullable(subject.is(Subject.Type.BATTLE) ? noted.get(subject) : null)
                .or(() -> presentName(asker, subject))
                .or(() -> Optional.ofNullable(noted.get(subject)))
                .ifPresent(name -> names.put(subject, name)));
        Frozen.without(List.copyOf(subjects), subject -> names.containsKey(subject)).stream()
                .filter(subject -> asked.contains(subject) || subject.is(Subject.Type.FORCE))
                .limit(MOST_SOUGHT)
                .forEach(subject -> read(
                        new EventFilter(List.of(subject), List.of(), "", 0, null, null, null, true),
                        null,
                        true,
                        asker.last(),
                        found -> names.computeIfAbsent(subject, found.names()::get) == null));
        return names;
    }

    /** A battle's subject counts only with this game's own id. */
    private static <P> Optional<String> presentName(Asker<P> asker, Subject subject) {
        GameRef<P> game = asker.ref();
        boolean foreign = subject.is(Subject.Type.BATTLE)
                && !(game.hasBattles()
                        ? subject.id().startsWith(game.id() + "-")
                        : subject.id().equals(game.id()));
        return foreign
                ? Optional.empty()
                : game.kind().subjects().name(asker.game().play(), subject, asker.present());
    }
}
