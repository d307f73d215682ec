/**
 * Tokens, and what each holder may look at.
 * It may touch the store and the database.
 */
package muster.infra.seats;
