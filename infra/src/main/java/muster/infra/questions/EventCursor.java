package muster.infra.questions;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.campaign.state.battles.BattleKey;
import muster.game.Refusal;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/**
 * A place among the events: after so many of an entry's. It counts only those that the reader was shown, so it tells
 * nothing of the others.
 *
 * @param shown null for the whole entry
 * @param opened whether the entry had opened when they were counted, since it shows more afterwards
 */
public record EventCursor(
        @Nullable BattleKey battle, int entry, @Nullable Integer shown, boolean opened) {
    private static final Pattern FORM =
            Pattern.compile("(?:([1-9][0-9]{0,8}-[1-9][0-9]{0,5})_)?([0-9]{1,9})(?:([ao])([0-9]{1,9}))?");

    public static EventCursor parse(String text) {
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw unknown(text);
        }
        return new EventCursor(
                parts.group(1) == null ? null : new BattleKey(parts.group(1)),
                Integer.parseInt(parts.group(2)),
                parts.group(4) == null ? null : Integer.valueOf(parts.group(4)),
                "o".equals(parts.group(3)));
    }

    static Refusal unknown(String text) {
        return Refusal.badParameter("'after' must be a page's 'next', an item's 'cursor' or an entry's number, not '"
                + Words.clip(text, 60) + "'.");
    }

    public String text() {
        return (battle == null ? "" : battle + "_") + entry + (shown == null ? "" : (opened ? "o" : "a") + shown);
    }
}
