package muster.infra.feed;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.game.Refusal;
import muster.game.form.Words;

/**
 * A place in the feed: after so many of the items that were published with one of the game's entries, or in its battles
 * before its next. It counts only what was published, so it tells nothing of a hidden event or battle.
 */
record FeedCursor(int entry, int items) {
    static final FeedCursor START = new FeedCursor(0, 0);

    private static final Pattern FORM = Pattern.compile("([0-9]{1,9})-([0-9]{1,9})");

    static FeedCursor parse(String text) {
        if (text.equals("0")) {
            return START;
        }
        Matcher parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw Refusal.badParameter(
                    "'after' must be the feed's 'next' or an item's 'id', not '" + Words.clip(text, 60) + "'.");
        }
        return new FeedCursor(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
    }

    FeedCursor next(int inEntry) {
        return new FeedCursor(inEntry, inEntry == entry ? items + 1 : 1);
    }

    boolean follows(FeedCursor other) {
        return entry > other.entry || (entry == other.entry && items > other.items);
    }

    String text() {
        return equals(START) ? "0" : entry + "-" + items;
    }
}
