package muster.battle;

import muster.game.PlayCommand;

/** A command of the battle's core or of a rule system. */
public interface BattleCommand extends PlayCommand<Battle> {}
