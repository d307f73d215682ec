package muster.infra.bulletins;

import java.util.List;
import muster.campaign.state.battles.BattleKey;
import muster.game.Seat;
import muster.game.When;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** The content of one item of the feed. It gets its id and its time when it is published. */
public record Bulletin(
        BulletinType type,
        String title,
        String text,
        When when,
        @Nullable BattleKey battle,
        @Nullable List<Seat> awaited) {
    public static final int LONGEST_TITLE = 200;
    public static final int LONGEST_TEXT = 4_000;

    private static final String REVEALED = " (revealed)";

    static Bulletin of(BulletinType type, String title, String text, When when) {
        return new Bulletin(
                type, Words.clip(title, LONGEST_TITLE - 1), Words.clip(text, LONGEST_TEXT - 1), when, null, null);
    }

    Bulletin about(@Nullable BattleKey key) {
        return new Bulletin(type, title, text, when, key, awaited);
    }

    Bulletin awaiting(List<Seat> seats) {
        return new Bulletin(type, title, text, when, battle, seats);
    }

    /** As it is published once its year has opened. Its title says so, since it comes long after what it tells. */
    public Bulletin revealed() {
        String marked = Words.clip(title, LONGEST_TITLE - 1 - REVEALED.length()) + REVEALED;
        return new Bulletin(type, marked, text, when, battle, awaited);
    }

    /** Whether it ends a year or the game. */
    boolean closes() {
        return type == BulletinType.YEAR || type == BulletinType.END;
    }

    /** Whether a battle's bulletin is its campaign's too. The campaign's own entries tell the results. */
    public boolean reachesCampaign() {
        return type == BulletinType.REPORT || type == BulletinType.RULING;
    }
}
