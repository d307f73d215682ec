package muster.infra.axon;

import static java.util.Objects.requireNonNull;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import muster.infra.db.Database;
import org.axonframework.common.jdbc.ConnectionWrapperFactory;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.eventsourcing.eventstore.jdbc.EventSchema;
import org.axonframework.eventsourcing.eventstore.jdbc.JdbcEventStorageEngine;

/** Axon's JDBC engine over our own table, on the connection and in the transaction that the thread already has. */
final class JsonbEngine extends JdbcEventStorageEngine {
    private static final int BATCH = 500;

    private static final ConnectionWrapperFactory.ConnectionCloseHandler NOT_AXONS =
            new ConnectionWrapperFactory.ConnectionCloseHandler() {
                @Override
                public void close(Connection connection) {}

                @Override
                public void commit(Connection connection) {}
            };

    JsonbEngine(Database database, FactSerializer serializer) {
        super(builder()
                .eventSerializer(serializer)
                .snapshotSerializer(serializer)
                .dataType(String.class)
                .batchSize(BATCH)
                // A stream has no gaps, so a short batch is its last.
                .finalAggregateBatchPredicate(batch -> batch.size() < BATCH)
                .persistenceExceptionResolver(
                        failure -> failure instanceof SQLException sql && "23505".equals(sql.getSQLState()))
                .transactionManager(NoTransactionManager.INSTANCE)
                .connectionProvider(() -> ConnectionWrapperFactory.wrap(database.current(), NOT_AXONS))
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
