package muster.game.desk;

import muster.game.form.Doc;

@Doc("A `full` umpire sees every secret. A `blind` one has the umpire's commands with a spectator's sight.")
public enum Umpiring {
    FULL,
    BLIND,
    NONE
}
