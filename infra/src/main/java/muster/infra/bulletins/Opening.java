package muster.infra.bulletins;

import java.util.List;
import muster.campaign.state.battles.BattleKey;
import muster.game.desk.Secrets;
import muster.game.desk.Secrets.Stretch;
import muster.game.form.Frozen;

/**
 * An entry with which a campaign's secrets opened.
 *
 * @param before the entries that had opened already, from entry 1 on
 * @param battles that year's, which everyone may now see
 */
public record Opening(int year, List<Stretch> before, List<Stretch> after, List<BattleKey> battles) {
    static List<Stretch> opened(Secrets secrets) {
        return Frozen.concat(List.of(new Stretch(1, secrets.openedThrough())), secrets.alsoOpened());
    }

    /** No entry before this one opens with it. */
    public int first() {
        return before.get(0).to() + 1;
    }

    public boolean opens(int entry) {
        return within(after, entry) && !wasOpen(entry);
    }

    public boolean wasOpen(int entry) {
        return within(before, entry);
    }

    private static boolean within(List<Stretch> stretches, int entry) {
        return Frozen.any(stretches, stretch -> stretch.from() <= entry && entry <= stretch.to());
    }
}
