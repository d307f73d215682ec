package muster.infra.reads;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import muster.battle.Battle;
import muster.game.Game;
import muster.game.Referee;
import muster.game.Seat;
import muster.game.Task;
import muster.game.desk.Timeline;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.infra.games.GameRef;
import muster.infra.reads.Todo.TodoItem;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.History;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** What has happened to a seat, and what waits for it. */
public final class Briefings {
    /** News reaches no further back than this, so that its cost has a bound. */
    private static final int MOST_ENTRIES = 1_000;

    /** A page ends with the item that takes its summaries past this many characters. */
    private static final int MOST_LENGTH = 500_000;

    private static final Comparator<NewsItem> WEIGHTIEST_FIRST = Comparator.comparingInt(NewsItem::weight)
            .thenComparingInt(NewsItem::entry)
            .reversed();

    private final Store store;

    private final NewsCache cache;

    @Doc("One event, as news for this seat.")
    public record NewsItem(
            int entry,
            @Doc("The event's type.") String type,

            @Doc("From 1 to 4, which is what the seat must not miss.")
            int weight,

            @Range(max = Integer.MAX_VALUE) String summary) {}

    @Doc("What has happened that matters to this seat. Bookkeeping and voided play are left out.")
    public record NewsPage(
            @Doc("The weightiest first, and among equals the latest entry's.")
            List<NewsItem> items,

            @Doc("Pass it as `after` once the player has seen these.")
            int head,

            @Doc("True if `limit` or their length left some out, or `after` lay more than 1,000 entries back.")
            boolean truncated) {}

    public Briefings(Store store) {
        this.store = store;

        this.cache = new NewsCache(store);
    }

    public <P> NewsPage news(Caller caller, GameRef<P> game, int after, int limit, @Nullable Seat as) {
        GameAccess<P> access = GameAccess.of(store, caller, game);
        GameAccess.Eyes eyes = access.eyes(as, Math.min(after, access.game().head() - 1) + 1);

        Timeline timeline = access.game().desk().timeline();
        Seat seat = eyes.sight().seat();
        int from = Math.max(after, eyes.last() - MOST_ENTRIES);
        List<NewsItem> items = new ArrayList<>();
        boolean truncated = from > after;
        // From the newest block back, keeping only what can still be on the page.
        for (int last = eyes.last(), start; last > from; last = start) {
            start = Math.max(from, (last - 1) / History.BLOCK * History.BLOCK);
            int least =
                    truncated && items.size() == limit ? items.get(limit - 1).weight() + 1 : 1;
            cache.of(game, start, last)
                    .filter(item ->
                            item.weightFor(seat) >= least && item.event().shownTo(eyes.sight()))
                    .filter(item ->
                            !item.voidable() || timeline.cutBy(item.entry()).isEmpty())
                    .forEach(item -> items.add(new NewsItem(
                            item.entry(),
                            item.event().type(),
                            item.weightFor(seat),
                            item.event().summary())));
            items.sort(WEIGHTIEST_FIRST);
            truncated |= trim(items, limit);
        }
        return new NewsPage(items, eyes.last(), truncated);
    }

    /** Drops what doesn't fit on a page, and says whether there was any. */
    private static boolean trim(List<NewsItem> items, int limit) {
        int fit = 0;
        for (int length = 0; fit < Math.min(limit, items.size()) && length < MOST_LENGTH; fit++) {
            length += items.get(fit).summary().length();
        }
        boolean more = fit < items.size();
        items.subList(fit, items.size()).clear();
        return more;
    }

    /** The most pressing first. A campaign's list includes its battles'. */
    public <P> Todo todo(Caller caller, GameRef<P> game, @Nullable Seat as) {
        GameAccess<P> access = GameAccess.of(store, caller, game);
        Seat seat = access.actingAs(as);
        List<TodoItem> items = new ArrayList<>();
        tasks(game, access.game(), seat).forEach(task -> items.add(TodoItem.of(task, task.summary(), null, caller)));
        game.battlesFor(access.game(), seat, store.log().disputedBattles(game))
                .forEach(battle -> items.addAll(inBattle(battle, seat, caller)));
        items.sort(Comparator.comparing(TodoItem::type));
        return new Todo(items);
    }

    private static <P> List<Task> tasks(GameRef<P> ref, Game<P> game, Seat seat) {
        return Referee.tasks(ref.kind(), game.under(ref.kind(), Referee.RULES_VERSION), game.sightOf(ref.kind(), seat));
    }

    /** A battle that runs is still to be settled, whoever's turn it is at the table. */
    private List<TodoItem> inBattle(GameRef<Battle> ref, Seat seat, Caller caller) {
        Game<Battle> game = store.history().head(ref);
        Battle battle = game.play();
        List<Task> own = tasks(ref, game, seat);
        List<Task> tasks = new ArrayList<>(Frozen.without(own, task -> task.type() == Task.TaskType.BATTLE));
        boolean fights = !battle.ended()
                && !game.desk().halt().paused()
                && battle.findSide(seat).filter(side -> !side.bot()).isPresent();
        if (fights && (battle.report() == null || own.stream().anyMatch(task -> task.type() == Task.TaskType.BATTLE))) {
            tasks.add(Task.of(
                    Task.TaskType.BATTLE,
                    "Fight it against " + battle.enemyOf(seat).name() + ", and report the result."));
        }
        return tasks.stream()
                .map(task -> TodoItem.of(task, battle.terms().name() + ". " + task.summary(), ref.id(), caller))
                .toList();
    }

    @Doc("Who a token is.")
    public record Me(
            @Doc("`campaign` or `battle`, or `host` for the host key, which has no game or seat.")
            String kind,

            @Doc("For a guest general, his battle.") @Nullable
            String game,

            @Nullable Seat seat,
            @Doc("The name on a key.") @Nullable String person,
            boolean readOnly,
            @Doc("Whether the game waits for this seat.") boolean awaited,
            @Nullable Instant deadline) {
        public static final Me HOST = new Me("host", null, null, null, false, false, null);
    }

    public Me me(Caller caller) {
        GameRef<?> root = store.find(caller.game()).orElseThrow(() -> GameRef.notFound(GameRef.BATTLES.kind()));
        GameRef<?> game = caller.battle() == null ? root : root.member(caller.battle());
        return new Me(
                game.kind().name(),
                game.id(),
                caller.seat(),
                caller.person(),
                caller.readOnly(),
                awaited(game, caller.seat()),
                store.history().head(root).desk().halt().runningDeadline());
    }

    private <P> boolean awaited(GameRef<P> game, Seat seat) {
        return store.history().head(game).awaited(game.kind()).contains(seat);
    }
}
