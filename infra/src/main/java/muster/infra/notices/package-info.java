/**
 * Notices, sign-in mails and feeds, by webhook and by e-mail: who subscribes, one outbox, and its delivery. It is the only package that calls out.
 * It may touch the database, the store, the seats, the members and the feed, and none of them knows it.
 */
package muster.infra.notices;
