/**
 * The rerun of one battle's own log.
 * A battle that its campaign has settled is played again only with the campaign.
 */
package muster.rerun.battle;
