package muster.campaign.state;

import java.util.List;
import muster.battle.UnitId;

/**
 * What a correction needs to know of a battle as it opened, and can't learn from the campaign later.
 *
 * @param detached the contingents that marched to it, whether or not they arrived
 */
public record Arrayed(List<UnitId> generals, List<Contingent> detached) {}
