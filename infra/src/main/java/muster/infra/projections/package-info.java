/**
 * The tables that follow from the events: yearly pools, recycled elements, and each battle's state.
 * It may touch the database and the event log. Who may read which row is not its concern.
 */
package muster.infra.projections;
