package muster.campaign.rules.houserules.state;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import muster.campaign.rules.houserules.book.HouseCounter;
import muster.campaign.state.Campaign;
import muster.campaign.state.hooks.Holder.CounterOn;
import muster.game.Audience;
import muster.game.form.Frozen;
import org.pcollections.TreePMap;

/** The counters' values, by what they are on and then by their ids. */
public record CounterValues(SortedMap<CounterOn, SortedMap<String, Held>> all) {
    static final CounterValues NONE = new CounterValues(Frozen.noMap());

    /**
     * One counter's, by holder. A holder that has none here is at the counter's start.
     *
     * @param opened as the last year ended
     * @param beliefs of those that have had a hidden change since then
     */
    public record Held(
            SortedMap<String, Integer> now, SortedMap<String, Integer> opened, SortedMap<String, Beliefs> beliefs) {
        static final Held NONE = new Held(Frozen.noMap(), Frozen.noMap(), Frozen.noMap());
    }

    public static CounterValues of(Campaign campaign) {
        return HouseState.of(campaign).counters();
    }

    public Campaign in(Campaign campaign) {
        return campaign.with(HouseState.of(campaign).with(this));
    }

    private Held held(HouseCounter counter) {
        return all.getOrDefault(counter.on(), Frozen.noMap()).getOrDefault(counter.id(), Held.NONE);
    }

    private CounterValues changing(HouseCounter counter, UnaryOperator<Held> change) {
        SortedMap<String, Held> byId = all.getOrDefault(counter.on(), Frozen.noMap());
        return new CounterValues(plus(all, counter.on(), plus(byId, counter.id(), change.apply(held(counter)))));
    }

    private CounterValues changingAll(BiFunction<CounterOn, Held, Held> change) {
        SortedMap<CounterOn, SortedMap<String, Held>> next = new TreeMap<>();
        all.forEach((on, byId) -> next.put(
                on, Frozen.index(byId.entrySet(), Map.Entry::getKey, held -> change.apply(on, held.getValue()))));
        return new CounterValues(next);
    }

    /** The changed map shares all but one path of its tree with the old one. */
    private static <K extends Comparable<K>, V> SortedMap<K, V> plus(SortedMap<K, V> map, K key, V value) {
        return (map instanceof TreePMap<K, V> shared ? shared : TreePMap.from(map)).plus(key, value);
    }

    public boolean has(HouseCounter counter, String holder) {
        return held(counter).now.containsKey(holder);
    }

    /** As its last event left it. Before version 3, a change of its bounds had no event. */
    public int stored(HouseCounter counter, String holder) {
        return held(counter).now.getOrDefault(holder, counter.start());
    }

    public int value(HouseCounter counter, String holder) {
        return counter.within(stored(counter, holder));
    }

    public int whenOpened(HouseCounter counter, String holder) {
        return counter.within(held(counter).opened.getOrDefault(holder, counter.start()));
    }

    public Optional<Beliefs> beliefs(HouseCounter counter, String holder) {
        return Optional.ofNullable(held(counter).beliefs.get(holder));
    }

    public int believedBy(Audience seats, HouseCounter counter, String holder) {
        return beliefs(counter, holder).map(kept -> kept.of(seats)).orElseGet(() -> value(counter, holder));
    }

    public CounterValues with(HouseCounter counter, String holder, int value) {
        return changing(counter, was -> new Held(plus(was.now, holder, value), was.opened, was.beliefs));
    }

    public CounterValues with(HouseCounter counter, String holder, Beliefs next) {
        return changing(counter, was -> new Held(was.now, was.opened, plus(was.beliefs, holder, next)));
    }

    public CounterValues withoutBeliefs(HouseCounter counter) {
        return changing(counter, was -> new Held(was.now, was.opened, Frozen.noMap()));
    }

    public CounterValues open() {
        return changingAll((on, was) -> new Held(was.now, was.now, Frozen.noMap()));
    }

    public CounterValues withoutForces() {
        return changingAll((on, was) ->
                on == CounterOn.ARMY || on == CounterOn.UNIT ? new Held(Frozen.noMap(), was.opened, was.beliefs) : was);
    }

    /** With each holder's value written down, and what the others know of it, so that neither depends on this counter's terms any longer. */
    public CounterValues fixing(HouseCounter counter, boolean wasPublic, Stream<String> holders) {
        List<String> ids =
                Stream.concat(holders, held(counter).now.keySet().stream()).toList();
        SortedMap<String, Integer> known = Frozen.index(
                ids, id -> id, id -> wasPublic ? believedBy(Audience.ALL, counter, id) : whenOpened(counter, id));
        return changing(
                counter, was -> new Held(Frozen.index(ids, id -> id, id -> value(counter, id)), known, was.beliefs));
    }
}
