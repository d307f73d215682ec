/**
 * The rule systems, examples and scenarios that this server offers.
 * It reads only the jar's own resources, and touches no store.
 */
package muster.infra.catalogue;
