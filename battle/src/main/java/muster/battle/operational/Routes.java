package muster.battle.operational;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.game.Seat;

/** The ways toward a side's enemy and away from him, for the examples of its moves. It uses only what both sides see. */
final class Routes {
    private final Set<Hex> open;
    private final Map<Hex, Integer> steps = new HashMap<>();

    Routes(Battle battle, Seat side) {
        HexMap map = MapSystems.map(battle);
        Set<Hex> enemy = MapBoard.enemyHexes(battle, side);
        open = new HashSet<>(map.passable(map.whole()));
        open.removeAll(enemy);
        Deque<Hex> front = new ArrayDeque<>(
                enemy.isEmpty()
                        ? map.passable(map.home(battle.enemyOf(side).id()).zone())
                        : enemy);
        front.forEach(goal -> steps.put(goal, 0));
        while (!front.isEmpty()) {
            Hex hex = front.remove();
            for (Hex next : hex.neighbours()) {
                if (open.contains(next) && steps.putIfAbsent(next, stepsFrom(hex) + 1) == null) {
                    front.add(next);
                }
            }
        }
    }

    private int stepsFrom(Hex hex) {
        return steps.getOrDefault(hex, Integer.MAX_VALUE);
    }

    /** Up to so many hexes, each nearer the enemy than the last. */
    List<Hex> toward(Hex from, int most) {
        return Stream.iterate(nearer(from), Optional::isPresent, last -> last.flatMap(this::nearer))
                .limit(most)
                .map(Optional::orElseThrow)
                .toList();
    }

    private Optional<Hex> nearer(Hex from) {
        return from.neighbours().stream()
                .filter(hex -> open.contains(hex) && stepsFrom(hex) < stepsFrom(from))
                .findFirst();
    }

    /** The open neighbour that is furthest from the enemy. */
    Optional<Hex> away(Hex from) {
        return from.neighbours().stream().filter(open::contains).max(Comparator.comparingInt(this::stepsFrom));
    }
}
