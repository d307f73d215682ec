package muster.battle;

import muster.game.PlayEvent;

/** An event of the battle's core or of a rule system. */
public interface BattleEvent extends PlayEvent<Battle> {}
