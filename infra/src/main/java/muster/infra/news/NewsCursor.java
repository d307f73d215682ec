package muster.infra.news;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.campaign.state.battles.BattleKey;
import muster.game.Refusal;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/**
 * How far a seat has read: through one of the game's entries, and perhaps on to an entry of one of its battles. It names
 * only entries that the seat was told of, and counts none, so it tells nothing of a hidden battle.
 */
public record NewsCursor(int entry, @Nullable BattleKey battle, int battleEntry) {
    private static final Pattern FORM = Pattern.compile("([0-9]{1,9})(?:_([0-9-]{3,20})_([0-9]{1,9}))?");

    /** @param field where the request gave it */
    public static NewsCursor parse(String field, String text) {
        Matcher parts = FORM.matcher(text);
        return Optional.of(parts)
                .filter(Matcher::matches)
                .map(found -> Integer.parseInt(found.group(1)))
                .flatMap(entry -> parts.group(2) == null
                        ? Optional.of(new NewsCursor(entry, null, 0))
                        : BattleKey.parse(parts.group(2))
                                .map(key -> new NewsCursor(entry, key, Integer.parseInt(parts.group(3)))))
                .orElseThrow(() -> Refusal.badParameter(
                        "'" + field + "' must be a 'cursor' of the news or an entry's number, not '"
                                + Words.clip(text, 60) + "'."));
    }

    String text() {
        return entry + (battle == null ? "" : "_" + battle + "_" + battleEntry);
    }
}
