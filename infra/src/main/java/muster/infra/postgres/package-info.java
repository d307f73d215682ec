/**
 * The data folder, and the private PostgreSQL that runs in it.
 * It may touch files and processes, and knows nothing of games.
 */
package muster.infra.postgres;
