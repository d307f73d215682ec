/**
 * Rows that answer a question about a campaign's past: who saw which force, and how the dice fell.
 * It reads entries and states through one seat's eyes, and knows no rule system.
 */
package muster.campaign.play.rows;
