package muster.campaign.state.battles;

import java.util.Optional;
import java.util.regex.Pattern;
import muster.game.form.LocalId;

/** Names a battle within its campaign: the entry that opened it, and its place among that entry's battles. */
public record BattleKey(String value) implements LocalId {
    private static final Pattern FORM = Pattern.compile("[1-9][0-9]{0,8}-[1-9][0-9]{0,5}");

    public static BattleKey of(int entry, int index) {
        return new BattleKey(entry + "-" + index);
    }

    public static Optional<BattleKey> parse(String text) {
        return FORM.matcher(text).matches() ? Optional.of(new BattleKey(text)) : Optional.empty();
    }

    /** The key at the end of a battle's id, whichever campaign that names. A key alone will do. */
    public static Optional<BattleKey> ending(String id) {
        return parse(id.substring(id.lastIndexOf('-', id.lastIndexOf('-') - 1) + 1));
    }

    public int entry() {
        return Integer.parseInt(value, 0, value.indexOf('-'), 10);
    }

    public int index() {
        return Integer.parseInt(value, value.indexOf('-') + 1, value.length(), 10);
    }

    @Override
    public String toString() {
        return value;
    }
}
