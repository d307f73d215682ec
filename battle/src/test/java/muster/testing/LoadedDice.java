package muster.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import muster.game.Chance;
import muster.game.Die;
import muster.game.Seeds;

/** Repeatable seeds, and faces that a test may fix in advance. */
public final class LoadedDice implements Chance {
    private final long salt;
    private final boolean byPurpose;
    private final Map<String, String> seeds = new HashMap<>();
    private final Deque<Integer> fixed = new ArrayDeque<>();
    private final Map<String, Integer> rolledInEntry = new HashMap<>();

    /** With {@code byPurpose}, secret rolls don't shift the public ones, so twin games get the same public dice. */
    public LoadedDice(long salt, boolean byPurpose) {
        this.salt = salt;
        this.byPurpose = byPurpose;
    }

    public LoadedDice copy() {
        var copy = new LoadedDice(salt, byPurpose);
        copy.seeds.putAll(seeds);
        copy.fixed.addAll(fixed);
        return copy;
    }

    public void fix(int... faces) {
        Arrays.stream(faces).forEach(fixed::add);
    }

    public int unused() {
        return fixed.size();
    }

    @Override
    public String commit() {
        var seed = Seeds.sha256((salt + "/" + seeds.size()).getBytes(UTF_8));
        seeds.put(Seeds.commitment(seed), seed);
        return Seeds.commitment(seed);
    }

    @Override
    public String reveal(String commitment) {
        return seeds.get(commitment);
    }

    @Override
    public int face(String commitment, int entry, int k, Die die, String purpose) {
        if (!fixed.isEmpty()) {
            assertThat(die.shows(fixed.peek()))
                    .as("%s for %s shows %s", die, purpose, fixed.peek())
                    .isTrue();
            return fixed.remove();
        }
        if (k == 0) {
            rolledInEntry.clear();
        }
        int place = byPurpose ? purpose.hashCode() + rolledInEntry.merge(purpose, 1, Integer::sum) : k;
        return Seeds.face(seeds.get(commitment), entry, place, die);
    }
}
