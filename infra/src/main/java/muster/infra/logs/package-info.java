/**
 * Reading a game's logs by meaning: what is noted of each entry, how entries are searched for, and where a year lies.
 * It is the same for the store and for an archive, and knows nothing of who is asking.
 */
package muster.infra.logs;
