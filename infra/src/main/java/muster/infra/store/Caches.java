package muster.infra.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Makes every cache of something that belongs to a game, so that none can be left out when the game is forgotten. */
public final class Caches {
    private final List<Consumer<String>> forgetters = new CopyOnWriteArrayList<>();
    private final ChangeNotifier notifier;

    Caches(ChangeNotifier notifier) {
        this.notifier = notifier;
    }

    /** @param rootOf gives the id of the campaign or lone battle that an item belongs to */
    public <K, V> Cache<K, V> create(Caffeine<? super K, ? super V> limits, BiFunction<K, V, String> rootOf) {
        Cache<K, V> cache = limits.executor(Runnable::run).build();
        forgetters.add(root -> cache.asMap()
                .entrySet()
                .removeIf(item -> rootOf.apply(item.getKey(), item.getValue()).equals(root)));
        return cache;
    }

    /** Drops all that is cached of a campaign with its battles, or of a lone battle, and has its streams look again. */
    void forget(String root) {
        forgetters.forEach(forgetter -> forgetter.accept(root));
        notifier.changed(root, null);
    }
}
