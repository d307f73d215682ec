/**
 * Connections, transactions and migrations.
 * It may touch JDBC and Flyway, and knows nothing of games.
 */
package muster.infra.db;
