/**
 * The command line.
 * It may touch everything else, and nothing touches it.
 */
package muster.api.cli;
