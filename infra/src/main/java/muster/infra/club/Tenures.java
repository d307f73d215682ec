package muster.infra.club;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.game.Seat;
import muster.infra.club.CampaignResults.Fought;
import muster.infra.club.Generals.Run;
import muster.infra.club.Generals.Sender;
import muster.infra.db.Database;
import org.jspecify.annotations.Nullable;

/** Which member held each seat of one campaign, and when. A log has only names, and two members may share one. */
record Tenures(Map<Seat, List<Tenure>> bySeat) {
    /** A key's tenure starts before the key was made, so of two that fit, the one that ended first was the one in use. */
    private static final Comparator<Tenure> LIKELIEST = Comparator.<Tenure, Boolean>comparing(
                    one -> one.battle() == null)
            .thenComparingInt(Tenure::until)
            .thenComparing(one -> !one.main())
            .thenComparing(Tenure::member);

    private static final int STILL_HELD = Integer.MAX_VALUE;

    /** It covers what was sent while the campaign's head was from {@code since} to {@code until}. */
    record Tenure(
            String member,
            Seat seat,
            boolean main,
            @Nullable String battle,
            List<String> names,
            int since,
            int until) {}

    /** A member, or else somebody who has only a link or a key. */
    private record Person(@Nullable String member, @Nullable String name) {}

    static Tenures of(Database database, String campaign) {
        return new Tenures(database
                .list(
                        "select * from tenures where game = ?",
                        row -> new Tenure(
                                row.getString("member"),
                                new Seat(row.getString("seat")),
                                row.getString("key").isEmpty(),
                                row.getString("battle"),
                                List.of((String[]) row.getArray("names").getArray()),
                                row.getInt("since"),
                                requireNonNullElse(row.getObject("until", Integer.class), STILL_HELD)),
                        campaign)
                .stream()
                .sorted(LIKELIEST)
                .collect(Collectors.groupingBy(Tenure::seat)));
    }

    private Optional<String> find(Seat seat, int at, Predicate<Tenure> fits) {
        return bySeat.getOrDefault(seat, List.of()).stream()
                .filter(one -> one.since() <= at && at <= one.until() && fits.test(one))
                .map(Tenure::member)
                .findFirst();
    }

    Optional<String> mainHolder(Seat seat, int at) {
        return find(seat, at, Tenure::main);
    }

    /** The log tells everyone who these are. It doesn't tell who has a key. */
    Stream<String> presentHolders(List<Seat> seats) {
        return seats.stream().flatMap(seat -> mainHolder(seat, STILL_HELD).stream());
    }

    /** The member who sent most of a side's commands, or of equals the one who sent the last. */
    Optional<String> general(Fought battle, Seat side) {
        Generals generals = battle.generals();
        if (generals.bots().contains(side)) {
            return Optional.empty();
        }
        Map<Person, Integer> commands = new HashMap<>();
        Person most = null;
        for (Run run : generals.runs()) {
            if (run.sender().side().equals(side)) {
                Person sender = personOf(run.sender(), battle.settled().battle());
                if (commands.merge(sender, run.commands(), Integer::sum) >= commands.getOrDefault(most, 0)) {
                    most = sender;
                }
            }
        }
        return most == null ? mainHolder(side, generals.endedAt()) : Optional.ofNullable(most.member());
    }

    private Person personOf(Sender sender, String battle) {
        String name = sender.person();
        Predicate<Tenure> fits = name == null
                ? Tenure::main
                : one -> one.names().contains(name) && (one.battle() == null || battle.equals(one.battle()));
        return find(sender.side(), sender.at(), fits)
                .map(member -> new Person(member, null))
                .orElse(new Person(null, name));
    }
}
