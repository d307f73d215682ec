/** Backups: every table but the caches, as text that any later PostgreSQL and any later Muster can load. It uses plain JDBC. */
package muster.infra.backup;
