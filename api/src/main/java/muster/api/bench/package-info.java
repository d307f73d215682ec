/** The benchmark. It starts a database and a server of its own, and touches no real game. */
package muster.api.bench;
