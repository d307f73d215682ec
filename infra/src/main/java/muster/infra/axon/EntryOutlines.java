package muster.infra.axon;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import muster.game.Event;
import muster.game.Seat;
import muster.game.form.Words;
import muster.infra.db.Database;
import muster.wire.Clerk;
import org.jspecify.annotations.Nullable;

/** Reads who sent the entries of a campaign and its battles, with a few of their events. It is far cheaper than a replay. */
public record EntryOutlines(Database database) {
    private static final String SELECT = """
            select game, name, revision, case when name <> 'Entry' then payload::text end as event,
                header ->> 'n' as n, header ->> 'seat' as seat, header ->> 'by' as sender, header ->> 'person' as person,
                header #>> '{command,type}' as command, header #>> '{command,cause,entry}' as cause,
                header ->> 'rerun' as rerun, header ->> 'repeats' as repeats
            from (
                select *, case when name = 'Entry' then payload end as header from events
                where (game = ? and sequence >= %s or game = any (string_to_array(?, ',')))
                  and name = any (string_to_array(?, ','))) as chosen
            order by position""".formatted(EventsTable.sequence("?", "?"));

    /**
     * @param campaignHead the campaign's last entry when this one was stored
     * @param cause for a hand-off, the other log's entry that it follows from
     * @param events those that were asked for, in an entry's flat shape
     */
    public record Outline(
            String game,
            int n,
            int campaignHead,
            Seat seat,
            Seat by,
            @Nullable String person,
            String command,
            @Nullable Integer cause,
            boolean rerun,
            @Nullable Integer repeats,
            List<JsonNode> events) {
        public <E extends Event> Stream<E> eventsOf(Clerk<?> clerk, Class<E> type) {
            return events.stream()
                    .filter(event -> event.path("type").asText().equals(Words.tag(type)))
                    .map(event -> type.cast(clerk.event(event)));
        }
    }

    /**
     * Every entry of those battles, and the campaign's entries that have one of the events, in the order of storing.
     *
     * @param from an entry of the campaign that came before all of those battles. Earlier ones aren't read
     */
    public List<Outline> read(String campaign, int from, Collection<String> battles, Collection<String> events) {
        Gathering gathering = new Gathering(campaign);
        database.transaction(() -> {
            database.each(
                    SELECT,
                    gathering::take,
                    taken -> {},
                    campaign,
                    campaign,
                    from,
                    String.join(",", battles),
                    StoredEvent.HEADER + "," + String.join(",", events));
            return true;
        });
        return gathering.outlines;
    }

    private static final class Gathering {
        private final String campaign;
        private final List<Outline> outlines = new ArrayList<>();
        private int campaignHead;

        Gathering(String campaign) {
            this.campaign = campaign;
        }

        boolean take(ResultSet row) throws SQLException {
            int last = outlines.size() - 1;
            String event = row.getString("event");
            if (event != null) {
                outlines.get(last)
                        .events()
                        .add(EventLog.flat(
                                new StoredEvent(row.getString("name"), row.getString("revision"), event), null));
                return true;
            }
            if (last >= 0
                    && outlines.get(last).game().equals(campaign)
                    && outlines.get(last).events().isEmpty()) {
                outlines.remove(last);
            }
            String game = row.getString("game");
            campaignHead = game.equals(campaign) ? row.getInt("n") : campaignHead;
            return outlines.add(new Outline(
                    game,
                    row.getInt("n"),
                    campaignHead,
                    new Seat(row.getString("seat")),
                    new Seat(row.getString("sender")),
                    row.getString("person"),
                    row.getString("command"),
                    number(row.getString("cause")),
                    row.getString("rerun") != null,
                    number(row.getString("repeats")),
                    new ArrayList<>()));
        }

        private static @Nullable Integer number(@Nullable String digits) {
            return digits == null ? null : Integer.valueOf(digits);
        }
    }
}
