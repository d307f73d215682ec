package muster.battle;

import muster.game.form.Doc;

@Doc("A wing is `outflanked` when an enemy is nearer its reserve area than any friend.")
public enum WingState {
    HOLDING,
    ROUTED,
    OUTFLANKED
}
