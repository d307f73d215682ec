package muster.battle.rules.dispatches;

import java.util.List;
import java.util.SortedMap;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * One side's letters.
 *
 * @param spentOn the turn that {@code spent} belongs to; in a later one his points are whole again
 * @param replies for each request that is out, oldest first, the turn from which its reply is there
 * @param promised the turn on which each brigade that has been sent is due
 */
public record Postbag(
        int spentOn,
        int spent,
        boolean retiring,
        List<Integer> replies,
        SortedMap<BrigadeId, Integer> promised,
        List<BrigadeId> arrived) {
    static final Postbag EMPTY = new Postbag(0, 0, false, List.of(), Frozen.noMap(), List.of());

    int spentIn(int turn) {
        return turn == spentOn ? spent : 0;
    }

    Postbag spending(int turn, int points) {
        return new Postbag(turn, spentIn(turn) + points, retiring, replies, promised, arrived);
    }

    Postbag withRetiring(boolean next) {
        return new Postbag(spentOn, spent, next, replies, promised, arrived);
    }

    Postbag withReplies(List<Integer> next) {
        return new Postbag(spentOn, spent, retiring, next, promised, arrived);
    }

    Postbag promising(BrigadeId brigade, @Nullable Integer turn) {
        SortedMap<BrigadeId, Integer> next =
                turn == null ? Frozen.withoutKey(promised, brigade) : Frozen.with(promised, brigade, turn);
        return new Postbag(spentOn, spent, retiring, replies, next, arrived);
    }

    Postbag arriving(BrigadeId brigade) {
        return new Postbag(
                spentOn, spent, retiring, replies, Frozen.withoutKey(promised, brigade), Frozen.plus(arrived, brigade));
    }
}
