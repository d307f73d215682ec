package muster.infra.axon;

import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import muster.infra.db.BulkStatement;
import muster.infra.db.Database;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.eventhandling.DomainEventData;
import org.axonframework.eventhandling.DomainEventMessage;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventsourcing.eventstore.jdbc.EventSchema;
import org.axonframework.eventsourcing.eventstore.jdbc.JdbcEventStorageEngine;
import org.axonframework.serialization.SerializedObject;
import org.axonframework.serialization.Serializer;

/** Axon's JDBC engine over our own table, on the connection and in the transaction that the thread already has. */
final class JsonbEngine extends JdbcEventStorageEngine {
    /** About the events between two checkpoints, so that an old view reads little that it doesn't need. */
    private static final int BATCH = 128;

    /** A batch also ends with the event that takes its payloads past this many characters. */
    private static final int BATCH_LENGTH = 128 << 10;

    private static final String SELECT = """
        select * from (
            select *, sum(length(payload)) over (order by sequence) - length(payload) as before
            from (select id, game, sequence, kind, stored_at, name, revision, payload::text, metadata
                  from events where game = ? and sequence >= ? and sequence < ? order by sequence offset 0) as batch) as measured
        where before < %s order by sequence""".formatted(BATCH_LENGTH);

    private static final BulkStatement INSERT = new BulkStatement("""
            insert into events (game, sequence, kind, id, name, revision, payload, metadata, stored_at)
            select *, now() from unnest(?::text[], ?::bigint[], ?::text[], ?::text[], ?::text[], ?::text[], ?::jsonb[], ?::jsonb[])""");

    private final Database database;

    JsonbEngine(Database database, StoredEventSerializer serializer) {
        super(builder()
                .eventSerializer(serializer)
                .snapshotSerializer(serializer)
                .dataType(String.class)
                .batchSize(BATCH)
                // A stream has no gaps, so a short batch is its last.
                .finalAggregateBatchPredicate(batch -> batch.size() < BATCH && length(batch) < BATCH_LENGTH)
                .transactionManager(NoTransactionManager.INSTANCE)
                .connectionProvider(() -> {
                    throw new SQLException("Both reading and appending go through Database");
                })
                .schema(EventSchema.builder()
                        .eventTable("events")
                        .globalIndexColumn("position")
                        .aggregateIdentifierColumn("game")
                        .sequenceNumberColumn("sequence")
                        .typeColumn("kind")
                        .eventIdentifierColumn("id")
                        .timestampColumn("stored_at")
                        .payloadTypeColumn("name")
                        .payloadRevisionColumn("revision")
                        .payloadColumn("payload")
                        .metaDataColumn("metadata")
                        .build()));
        this.database = database;
    }

    private static long length(List<? extends DomainEventData<?>> batch) {
        return batch.stream()
                .mapToLong(event -> ((String) event.getPayload().getData()).length())
                .sum();
    }

    /** A connection is borrowed for each batch, and is back in the pool before the batch is parsed. */
    @Override
    protected List<? extends DomainEventData<?>> fetchDomainEvents(String game, long sequence, int batchSize) {
        return database.list(SELECT, this::getDomainEventData, game, sequence, sequence + batchSize);
    }

    /** The rows travel with the projections' and the commit, where Axon's own batch would take a round trip. */
    @Override
    protected void appendEvents(List<? extends EventMessage<?>> events, Serializer serializer) {
        for (EventMessage<?> row : events) {
            DomainEventMessage<?> event = (DomainEventMessage<?>) row;
            SerializedObject<String> payload = serializer.serialize(event.getPayload(), String.class);
            database.later(
                    INSERT,
                    event.getAggregateIdentifier(),
                    event.getSequenceNumber(),
                    event.getType(),
                    event.getIdentifier(),
                    payload.getType().getName(),
                    payload.getType().getRevision(),
                    payload.getData(),
                    serializer.serialize(event.getMetaData(), String.class).getData());
        }
    }

    @Override
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // Axon's signature.
    protected <T> T readPayload(ResultSet row, String column) throws SQLException {
        return (T) row.getString(column);
    }

    @Override
    protected Object readTimeStamp(ResultSet row, String column) throws SQLException {
        return requireNonNull(Database.time(row, column));
    }
}
