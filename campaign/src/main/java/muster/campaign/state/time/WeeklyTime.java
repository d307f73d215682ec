package muster.campaign.state.time;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.temporal.TemporalAdjusters;

/** By the clock on the wall. An hour that a clock change skips comes an hour later, and one that it repeats counts once. */
record WeeklyTime(DayOfWeek day, LocalTime hour, ZoneId zone) implements Term {
    @Override
    public Instant from(Instant now, Duration least) {
        LocalDate date = now.atZone(zone).toLocalDate().with(TemporalAdjusters.nextOrSame(day));
        while (!on(date).isAfter(now) || on(date).isBefore(now.plus(least))) {
            date = date.plusWeeks(1);
        }
        return on(date);
    }

    @Override
    public Instant extend(Instant deadline, Duration by) {
        long days = by.toDays();
        ZonedDateTime local = deadline.atZone(zone);
        // A deadline that a skipped hour has moved goes back to its own hour.
        Instant later = deadline.equals(on(local.toLocalDate()))
                ? on(local.toLocalDate().plusDays(days))
                : local.plusDays(days).toInstant();
        return later.plus(by.minusDays(days));
    }

    private Instant on(LocalDate date) {
        return ZonedDateTime.of(date, hour, zone).toInstant();
    }
}
