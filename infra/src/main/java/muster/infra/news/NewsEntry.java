package muster.infra.news;

import java.util.Comparator;
import java.util.List;
import muster.game.When;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

@Doc("What one entry tells this seat.")
public record NewsEntry(
        @Doc("Its number in the game's log, or with `battle` in that battle's.")
        int entry,

        @Doc("The id of the campaign's battle in which it was done.") @Nullable
        String battle,

        @Doc("That battle's name.") @Nullable String battleName,
        @Doc("When it was sent.") When when,
        @Doc("That of its first line.") int weight,

        @Doc("The outcome first: the weightiest lines, and then the others in the order of time.")
        List<NewsLine> lines,

        @Doc(
                "Pass it as `after` to read on from here. It starts with the number of the game's own entry that came last.")
        String cursor) {

    @Doc("One event of the entry.")
    public record NewsLine(
            @Doc("The event's type.") String type,

            @Doc("From 1 to 4, which is what the seat must not miss.")
            int weight,

            @Range(max = Integer.MAX_VALUE) String summary) {}

    /** Takes some lines in the order of time. */
    static List<NewsLine> outcomeFirst(List<NewsLine> lines) {
        int greatest = lines.stream().mapToInt(NewsLine::weight).max().orElseThrow();
        return lines.stream()
                .sorted(Comparator.comparing(line -> line.weight() < greatest))
                .toList();
    }

    int length() {
        return lines.stream().mapToInt(line -> line.summary().length()).sum();
    }
}
