package muster.campaign.state.time;

import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import muster.game.Refusal;
import muster.game.form.Words;

/** How long a stage may take: a length of time, or until a weekly hour. */
@FunctionalInterface
public interface Term {
    Duration SHORTEST = Duration.ofSeconds(1);
    Duration LONGEST = Duration.ofDays(366);
    Pattern WEEKLY = Pattern.compile(
            "(?i)(?:every\\s+)?([a-z]{3,10})\\s+(?:at\\s+)?(\\d{1,2})[:.](\\d\\d)[\\s,]+(?:in\\s+)?(\\S+)");

    /** When a stage that starts now is due. A weekly time that would leave it less than {@code least} is passed over. */
    Instant from(Instant now, Duration least);

    default Instant extend(Instant deadline, Duration by) {
        return deadline.plus(by);
    }

    static Term parse(String text) {
        Matcher weekly = WEEKLY.matcher(text.strip());
        try {
            if (weekly.matches()) {
                LocalTime hour = LocalTime.of(Integer.parseInt(weekly.group(2)), Integer.parseInt(weekly.group(3)));
                return new WeeklyTime(day(weekly.group(1)), hour, zone(weekly.group(4)));
            }
            Duration length = length(text);
            return (now, least) -> now.plus(length);
        } catch (DateTimeException e) {
            throw unreadable(text);
        }
    }

    /** An ISO 8601 length in weeks, days, hours, minutes and seconds. */
    static Duration length(String text) {
        String iso = text.strip().toUpperCase(Locale.ROOT);
        try {
            Duration length = iso.matches("P\\d{1,4}W")
                    ? Duration.parse(iso.replace("W", "D")).multipliedBy(7)
                    : Duration.parse(iso);
            Refusal.unless(
                    length.compareTo(SHORTEST) >= 0 && length.compareTo(LONGEST) <= 0,
                    "faulty-deadline",
                    "A deadline runs from a second to 366 days, not " + text + ".");
            return length;
        } catch (DateTimeException e) {
            throw unreadable(text);
        }
    }

    private static DayOfWeek day(String typed) {
        String word = Words.fold(typed);
        return Arrays.stream(DayOfWeek.values())
                .filter(day -> (Words.of(day) + "s").startsWith(word))
                .findFirst()
                .orElseThrow(() -> Refusal.of("faulty-deadline", "'" + typed + "' is no day of the week."));
    }

    private static ZoneId zone(String typed) {
        return ZoneId.getAvailableZoneIds().stream()
                .filter(typed::equalsIgnoreCase)
                .findFirst()
                .map(ZoneId::of)
                .orElseThrow(() ->
                        Refusal.of("faulty-deadline", "'" + typed + "' is no time zone. Name one like Europe/London."));
    }

    private static Refusal unreadable(String text) {
        return Refusal.of(
                "faulty-deadline",
                "'" + text
                        + "' is neither a length such as PT48H or P14D, nor a weekly time such as 'Wednesdays at 19:00, Europe/London'.");
    }
}
