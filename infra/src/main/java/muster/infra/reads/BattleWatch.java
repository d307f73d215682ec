package muster.infra.reads;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import muster.campaign.state.Campaign;
import muster.game.Seat;
import muster.game.Waiting;
import muster.game.form.Frozen;
import muster.infra.games.GameRef;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Finds what one reader of a campaign's stream is to be told of its battles. */
public final class BattleWatch {
    record BattleChanged(String battle, int head, String stage, List<Seat> waitingFor) {}

    private final Store store;
    private final Rows rows;
    private final BattleHeads heads;

    /** Null until the first look. */
    private @Nullable Map<String, Integer> known;

    private Set<String> running = Set.of();
    private List<Waiting.Awaited> awaited = List.of();

    public BattleWatch(Store store, Rows rows, BattleHeads heads) {
        this.store = store;
        this.rows = rows;
        this.heads = heads;
    }

    /** Since the last call. The first gives the seat's battles that are running. */
    List<BattleChanged> changes(Caller caller, GameRef<Campaign> campaign) {
        Map<String, Integer> now = heads.of(campaign);
        Map<String, Integer> before = requireNonNullElse(known, now);
        List<String> changed =
                Frozen.without(List.copyOf(now.keySet()), id -> Objects.equals(now.get(id), before.get(id)));
        boolean first = known == null;
        known = now;
        if (!first && changed.isEmpty()) {
            return List.of();
        }

        GameAccess<Campaign> access = GameAccess.of(store, caller, campaign);
        List<Rows.BattleRow> battles = rows.runningOrAmong(access, changed);
        Waiting waiting = new TodoLists(store).waiting(campaign, access.game(), access.sight());
        List<BattleChanged> told = new ArrayList<>();
        for (Rows.BattleRow battle : battles) {
            boolean opened = !before.containsKey(battle.id());
            boolean tell = follows(access, battle)
                    ? first || (changed.contains(battle.id()) && !(opened && ended(battle)))
                    : changed.contains(battle.id()) && !opened && showsInTheCampaign(battle, waiting);
            if (tell) {
                told.add(new BattleChanged(battle.id(), battle.head(), battle.stage(), waiting.waitingFor()));
            }
        }
        running = battles.stream()
                .filter(battle -> !ended(battle))
                .map(Rows.BattleRow::id)
                .collect(Collectors.toSet());
        awaited = waiting.awaited();
        return told;
    }

    /** A country follows every move of its own battles and its allies', and any other seat of all that it can see. */
    private static boolean follows(GameAccess<Campaign> access, Rows.BattleRow battle) {
        Seat seat = access.seat();
        return !access.game().desk().seating().isPlayer(seat)
                || battle.attacker().equals(seat)
                || battle.defender().equals(seat)
                || access.game()
                        .play()
                        .battles()
                        .find(Rows.keyOf(battle))
                        .filter(held -> held.involves(seat))
                        .isPresent();
    }

    /** Whether it changed who is awaited, or was done in a settled battle. An end has an entry of the campaign's. */
    private boolean showsInTheCampaign(Rows.BattleRow battle, Waiting waiting) {
        Predicate<Waiting.Awaited> elsewhere = item -> !battle.id().equals(item.battle());
        return ended(battle)
                ? !running.contains(battle.id())
                : !Frozen.without(awaited, elsewhere).equals(Frozen.without(waiting.awaited(), elsewhere));
    }

    private static boolean ended(Rows.BattleRow battle) {
        return battle.settled() || battle.annulled();
    }
}
