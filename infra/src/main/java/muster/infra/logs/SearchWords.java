package muster.infra.logs;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Words as a search compares them: whatever their case and accents, and by their starts, so that "cann" finds "Cannae". */
public final class SearchWords {
    /** Chinese, Japanese and Thai have no spaces, so each of their characters counts as a word. */
    private static final String UNSPACED = "\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}";

    private static final Pattern WORD =
            Pattern.compile("[" + UNSPACED + "]|[\\p{L}\\p{N}\\p{M}&&[^" + UNSPACED + "]]+");

    private static final Pattern ACCENT = Pattern.compile("[\\u0300-\\u036f]");

    private SearchWords() {}

    public static List<String> in(String text) {
        String plain = ACCENT.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("")
                // By way of capitals, so that ß is ss and a dotless i is an i.
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT)
                .replace('ς', 'σ');
        return WORD.matcher(plain).results().map(MatchResult::group).distinct().toList();
    }

    /** Whether each of these starts a word of the text. */
    public static boolean allStartIn(List<String> starts, String text) {
        List<String> words = starts.isEmpty() ? List.of() : in(text);
        return starts.stream().allMatch(start -> words.stream().anyMatch(word -> word.startsWith(start)));
    }
}
