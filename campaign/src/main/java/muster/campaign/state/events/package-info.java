/**
 * What an event may also be: a story for the gazette, rows in a book, a departure and the like.
 * It may touch the state.
 */
package muster.campaign.state.events;
