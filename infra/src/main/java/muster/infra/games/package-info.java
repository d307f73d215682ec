/**
 * The model of a stored game: its name, and all that differs between a campaign, a lone battle and a campaign's battle.
 * It may touch only the rules. No other package asks which of the three a game is.
 */
package muster.infra.games;
