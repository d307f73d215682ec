/**
 * Telling a seat that it is awaited: where to, what is owed, and its delivery.
 * It may touch the database and the store, and is the only package that calls out.
 */
package muster.infra.webhooks;
