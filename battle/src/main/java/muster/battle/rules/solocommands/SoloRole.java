package muster.battle.rules.solocommands;

import muster.game.form.Doc;

@Doc("How a solo army fights. Where neither army is much the larger, both are attackers.")
public enum SoloRole {
    ATTACKER,
    DEFENDER;

    SoloRole opposite() {
        return this == ATTACKER ? DEFENDER : ATTACKER;
    }
}
