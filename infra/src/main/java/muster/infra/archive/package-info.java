/**
 * Archives: writing them, verifying them with no server, telling their story, and importing them.
 * It may touch the rules and the store.
 */
package muster.infra.archive;
