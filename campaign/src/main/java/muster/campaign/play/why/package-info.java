/**
 * The figures of a campaign that can be explained, and where its forces stand.
 * It reads the campaign and its events, and changes nothing.
 */
package muster.campaign.play.why;
