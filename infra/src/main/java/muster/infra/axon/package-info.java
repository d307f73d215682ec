/**
 * The event store. It is the only package that may touch Axon or write SQL on {@code events}, and nothing that it stores names a class.
 * Beside Axon it may touch the database and stored entries.
 */
package muster.infra.axon;
