/**
 * Games in the database: their states, checkpoints and seeds, and the one transaction in which they change.
 * It may touch the event log, the projections and the rules, and knows nothing of who is asking.
 */
package muster.infra.store;
