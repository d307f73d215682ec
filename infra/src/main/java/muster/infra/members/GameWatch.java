package muster.infra.members;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.seats.Holding;
import muster.infra.seats.Scope;
import muster.infra.seats.Token;
import muster.infra.seats.Tokens;
import muster.infra.store.ChangeNotifier;
import org.jspecify.annotations.Nullable;

/** Tells one stream which of a holder's games have changed. It compares what he may know, so what is hidden from him sends nothing. */
public final class GameWatch {
    @Doc("One of a member's games has changed.")
    public record GameChange(
            @Doc("Its id.") String game,
            @Doc("`campaign` or `battle`.") String kind,
            Seat seat,
            @Doc("Whether it now awaits him.") boolean awaited,

            @Doc("True if he no longer has that seat.") @Nullable
            Boolean gone) {}

    private final MyGames games;
    private final Tokens tokens;
    private final ChangeNotifier notifier;
    private final Members members;
    private final Token token;
    private final Map<String, Runnable> followed = new HashMap<>();
    private Map<Holding, MyGames.Glance> known;
    private @Nullable Runnable wake;

    public GameWatch(MyGames games, Members members, Token token) {
        this.games = games;
        this.members = members;
        this.tokens = members.tokens();
        this.notifier = members.store().notifier();
        this.token = token;
        known = look();
    }

    /** {@code wake} says that {@link #next} may have something to tell. It must not block. */
    public synchronized void start(Runnable wake) {
        this.wake = wake;
        follow(List.of(token.holder()));
    }

    public synchronized void stop() {
        wake = null;
        followed.values().forEach(Runnable::run);
        followed.clear();
    }

    /** One that is newly followed may have changed just before, so it is looked at once more. */
    private synchronized void follow(List<String> ids) {
        Runnable waker = wake;
        for (String id : ids) {
            if (waker != null && !followed.containsKey(id)) {
                followed.put(id, notifier.follow(id, committed -> waker.run()));
                waker.run();
            }
        }
    }

    private Map<Holding, MyGames.Glance> look() {
        Map<Holding, MyGames.Glance> now = new LinkedHashMap<>();
        games.all(token).forEach(glance -> now.put(glance.holding(), glance));
        return now;
    }

    /** What has changed since the last call. It refuses once the token has died. */
    public List<GameChange> next() {
        follow(members.holdings(token.holder()).stream().map(Holding::game).toList());
        Map<Holding, MyGames.Glance> now = look();
        List<GameChange> changes = new ArrayList<>();
        for (Holding holding : Sets.union(known.keySet(), now.keySet())) {
            MyGames.Glance was = known.get(holding);
            MyGames.Glance is = now.get(holding);
            if (!Objects.equals(was, is) && (token.scope() != Scope.TODO || awaited(was) || awaited(is))) {
                MyGame game = requireNonNull(is == null ? was : is).game();
                changes.add(new GameChange(game.id(), game.kind(), game.seat(), awaited(is), is == null ? true : null));
            }
        }
        known = now;
        // After the read, so that nothing stored once the token had died is ever sent.
        tokens.bearer(token.hash(), "");
        return changes;
    }

    private static boolean awaited(MyGames.@Nullable Glance glance) {
        return glance != null && glance.game().awaited();
    }
}
