package muster.infra.axon;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import muster.campaign.state.battles.BattleKey;
import muster.game.Audience;
import muster.game.Seat;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.wire.Json;
import muster.wire.StoredEntry;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessageHandler;
import org.axonframework.eventhandling.PropagatingErrorHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.SubscribingEventProcessor;
import org.axonframework.eventsourcing.eventstore.DomainEventStream;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.eventsourcing.eventstore.EventStore;
import org.jspecify.annotations.Nullable;

/** Games' streams. An entry is stored as a header and its events, and is put together again from those payloads. */
public final class EventLog {
    /** Of one game's entry. */
    private static final String POSITION =
            "select position from events where game = ? and name = 'Entry' and (payload ->> 'n')::int = ?";

    private static final String EXTENT =
            "select %s, %s::varchar(64)".formatted(EventsTable.lastNumber("?"), EventsTable.hash("?", "?"));

    /** A game's events from the header of one entry up to that of another, which need not be stored yet. */
    private static final String BETWEEN =
            "from events where game = ? and sequence > %1$s and sequence < coalesce(%1$s, %2$s)"
                    .formatted(EventsTable.header("sequence", "?", "?"), Long.MAX_VALUE);

    private final Database database;
    private final EventStore store;
    private final List<Consumer<DomainEventMessage<?>>> handlers = new ArrayList<>();

    /** An entry as read, and the sequence number that follows it. */
    public record Read(StoredEntry entry, long next) {}

    /** An event alone, in an entry's flat shape. */
    public record Found(int entry, JsonNode event) {

        public Audience audience() {
            return StoredEntry.audienceOf(event);
        }
    }

    /**
     * What is stored of a log.
     *
     * @param last the number of its last entry, or 0
     * @param hash of the entry that was asked about, if that is there
     */
    public record Extent(int last, @Nullable String hash) {}

    public EventLog(Database database) {
        this.database = database;
        this.store = EmbeddedEventStore.builder()
                .storageEngine(new JsonbEngine(database, new StoredEventSerializer()))
                .build();
    }

    /**
     * Subscribes a handler to the events with these names, in games of one kind. It is given the game's id, and runs in the
     * transaction that appends. If it fails, so does that.
     */
    public void subscribe(String kind, Set<String> names, BiConsumer<String, Found> projection) {
        Consumer<DomainEventMessage<?>> handle = stored -> {
            StoredEvent event = (StoredEvent) stored.getPayload();
            if (names.contains(event.name()) && kind.equals(stored.getType())) {
                JsonNode entry = (JsonNode) requireNonNull(stored.getMetaData().get("entry"));
                projection.accept(
                        stored.getAggregateIdentifier(), new Found(entry.intValue(), flat(event, audience(stored))));
            }
        };
        handlers.add(handle);
        EventMessageHandler handler = message -> {
            handle.accept((DomainEventMessage<?>) message);
            return true;
        };
        // Axon's default is to log a handler's failure and report success.
        SubscribingEventProcessor.builder()
                .name("projections")
                .messageSource(store)
                .eventHandlerInvoker(SimpleEventHandlerInvoker.builder()
                        .eventHandlers(handler)
                        .listenerInvocationErrorHandler(PropagatingErrorHandler.instance())
                        .build())
                .errorHandler(PropagatingErrorHandler.instance())
                .build()
                .start();
    }

    /** Gives a game's stored events to the subscribed handlers again. */
    public void replay(String game) {
        store.readEvents(game, 0).forEachRemaining(stored -> handlers.forEach(handler -> handler.accept(stored)));
    }

    private static @Nullable JsonNode audience(DomainEventMessage<?> stored) {
        return (JsonNode) stored.getMetaData().get(StoredEvent.AUDIENCE);
    }

    /** How many sequence numbers an entry takes. */
    public static int length(StoredEntry entry) {
        return 1 + entry.body().get("events").size();
    }

    /** Inside the caller's transaction. */
    public void append(PendingEvents pending) {
        store.publish(pending.messages);
    }

    /** Reads a stream from a header on, for as long as the reader says to go on. The reader holds no connection. */
    public void read(String game, long sequence, Predicate<Read> reader) {
        DomainEventStream stream = store.readEvents(game, sequence);
        Assembly assembly = new Assembly();
        boolean more = true;
        while (more && stream.hasNext()) {
            DomainEventMessage<?> message = stream.next();
            Optional<StoredEntry> whole = assembly.add((StoredEvent) message.getPayload(), audience(message));
            more = whole.isEmpty() || reader.test(new Read(whole.get(), message.getSequenceNumber() + 1));
        }
    }

    public Extent extent(String game, int entry) {
        return database.one(EXTENT, row -> new Extent(row.getInt(1), row.getString(2)), game, game, entry)
                .orElseThrow();
    }

    /**
     * The position at which a game's log, or one of its battles', is first broken: the start of the transaction that stored an
     * entry which doesn't follow the one before. It reads every header.
     */
    public Optional<Long> firstBreak(GameRef<?> game) {
        return database.one("""
                with headers as (
                    select position, stored_at,
                        payload ->> 'prev' is distinct from lag(payload ->> 'hash') over (partition by game order by position) as breaks
                    from events where game >= ? and game < ? and name = 'Entry')
                select position from headers
                where stored_at = (select stored_at from headers where breaks order by position limit 1)
                order by position limit 1""", row -> row.getLong(1), game.id(), game.idsEnd());
    }

    /** Every battle that a game has opened, even in an entry that is now voided. */
    public List<BattleKey> battles(GameRef<?> game) {
        return battles(game, "name = '" + StoredEvent.HEADER + "'", "true", Integer.MAX_VALUE);
    }

    /** Those that may have had a dispute or a proposal open at a campaign's entry, or have now if that is still to come. */
    public List<BattleKey> battlesBeforeTheDesk(GameRef<?> game, int entry) {
        // The names are those of the index events_docket.
        return battles(
                game,
                "name in ('DisputeRaised', 'DisputeRuled', 'Proposed', 'ProposalCarried', 'ProposalLapsed')",
                "2 * count(*) filter (where name in ('DisputeRaised', 'Proposed')) > count(*)",
                entry);
    }

    private List<BattleKey> battles(GameRef<?> game, String events, String having, int before) {
        return !game.hasBattles()
                ? List.of()
                : database.list(
                        "select game from events where " + events + " and game > ? and game < ? and position < all ("
                                + POSITION + ") group by game having " + having + " order by min(position)",
                        row -> requireNonNull(game.member(row.getString(1)).key()),
                        game.id(),
                        game.idsEnd(),
                        game.id(),
                        before);
    }

    /** A battle's first entry that came after one of its campaign's, and after what the server then did of itself. */
    public Optional<Integer> firstAfter(GameRef<?> battle, int campaignsEntry) {
        return database.one(
                "select (payload ->> 'n')::int from events where game = ? and name = 'Entry' and position > ("
                        + POSITION
                        + ") and (position > (" + POSITION + ") or payload ->> 'by' not in ('server', 'bot'))"
                        + " order by (payload ->> 'n')::int limit 1",
                row -> row.getInt(1),
                battle.id(),
                battle.root(),
                campaignsEntry,
                battle.root(),
                campaignsEntry + 1);
    }

    /** For each seat, the logs of a game and its battles to which it has sent a command since it last changed hands, or the game was imported. */
    public Map<Seat, List<String>> logsUsed(GameRef<?> root) {
        return database
                .list(
                        """
                        with acts as (
                            select game, position, name = 'Entry' as sent, payload ->> case name when 'Entry' then 'by' else 'seat' end as seat
                            from events
                            where game >= ? and game < ? and name in ('Entry', 'SeatReassigned', 'SeatLeft', 'SeatAdded')
                              and payload -> 'rerun' is null
                              and position > all (select position from events where game = ? and name = 'GameImported'))
                        select distinct seat, game
                        from (select *, max(position) filter (where not sent) over (partition by seat) as changed from acts) as dated
                        where sent and seat is not null and position > coalesce(changed, -1)""",
                        row -> Map.entry(new Seat(row.getString(1)), row.getString(2)),
                        root.id(),
                        root.idsEnd(),
                        root.id())
                .stream()
                .collect(Collectors.groupingBy(
                        Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
    }

    private static Found found(ResultSet row) throws SQLException {
        JsonNode metadata = Json.parse(row.getString("metadata"));
        return new Found(metadata.get("entry").intValue(), flat(fact(row), metadata.get(StoredEvent.AUDIENCE)));
    }

    /** The events with these names in the entries after {@code after} and before {@code before}. */
    public List<Found> find(String game, Collection<String> names, int after, int before) {
        return database.list(
                "select * " + BETWEEN + " and name = any (string_to_array(?, ',')) order by sequence",
                EventLog::found,
                game,
                game,
                after + 1,
                game,
                before,
                String.join(",", names));
    }

    /**
     * A game's entries and its battles', in the order in which they were stored, up to the game's entry after
     * {@code last} and the position {@code before}. They were all written under one lock, so that order is the order of cause and effect.
     */
    public void readWithBattles(GameRef<?> game, int last, long before, BiConsumer<String, StoredEntry> reader) {
        database.transaction(() -> {
            Assembly assembly = new Assembly();
            // One statement, so that the cut and the rows come from the same moment.
            database.each(
                    """
                    select game, sequence, name, revision, metadata,
                        case when octet_length(text) < 32768 then text end as payload
                    from (
                        select *, payload::text as text from events
                        where game >= ? and game < ?
                          and position < least(?, (
                            select position from events where game = ? and name = 'Entry' and (payload ->> 'n')::int > ?
                            order by (payload ->> 'n')::int limit 1))
                        order by position offset 0) as stored
                    order by position""",
                    row -> {
                        String id = row.getString("game");
                        JsonNode audience =
                                Json.parse(row.getString("metadata")).get(StoredEvent.AUDIENCE);
                        return assembly.add(whole(row), audience).map(entry -> Map.entry(id, entry));
                    },
                    whole -> whole.ifPresent(found -> reader.accept(found.getKey(), found.getValue())),
                    game.id(),
                    game.idsEnd(),
                    before,
                    game.id(),
                    last);
            return true;
        });
    }

    /** Rows come hundreds at a time, so a large one is fetched by itself. */
    private StoredEvent whole(ResultSet row) throws SQLException {
        String alone = "select * from events where game = ? and sequence = ?";
        return row.getString("payload") != null
                ? fact(row)
                : database.one(alone, EventLog::fact, row.getString("game"), row.getLong("sequence"))
                        .orElseThrow();
    }

    private static StoredEvent fact(ResultSet row) throws SQLException {
        return new StoredEvent(row.getString("name"), row.getString("revision"), row.getString("payload"));
    }

    static ObjectNode flat(StoredEvent fact, @Nullable JsonNode audience) {
        ObjectNode event = Json.object().put("type", fact.name()).setAll(fact.payload());
        return event.put("revision", Integer.parseInt(fact.revision())).set(StoredEvent.AUDIENCE, audience);
    }

    /** Gathers a header and the events that it counts. */
    private static final class Assembly {
        private ObjectNode header = Json.object();
        private int missing;

        Optional<StoredEntry> add(StoredEvent fact, @Nullable JsonNode audience) {
            if (fact.name().equals(StoredEvent.HEADER) != (missing == 0)) {
                throw new IllegalStateException("The event store is damaged near entry " + header.path("n"));
            }
            if (missing == 0) {
                header = fact.payload();
                missing = header.get("events").intValue();
                header.putArray("events");
            } else {
                header.withArrayProperty("events").add(flat(fact, audience));
                missing--;
            }
            if (missing > 0) {
                return Optional.empty();
            }
            JsonNode sealed = header.remove("sealed");
            return Optional.of(new StoredEntry(
                    header, header.remove("hash").asText(), sealed == null ? Json.object() : (ObjectNode) sealed));
        }
    }
}
