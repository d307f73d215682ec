/**
 * What passes between a campaign's log and its battles', and whole campaigns played in memory.
 * It may touch all of the campaign, and the battle's core.
 */
package muster.campaign.play.handoff;
