package muster.battle.rules.reactions;

import muster.game.form.Doc;

@Doc("A `shaken` unit is slower to form square. A `routed` one can only stand or flee.")
public enum UnitMorale {
    STEADY,
    SHAKEN,
    ROUTED
}
