package muster.campaign.play.handoff;

import muster.battle.Battle;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;

/** A campaign's log and its battles', all under one lock. A battle that isn't yet created has an empty log. */
public interface Logs {
    Log<Campaign> campaign();

    Log<Battle> battle(BattleKey key);
}
