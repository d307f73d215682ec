package muster.battle.operational;

import muster.game.form.Doc;

@Doc("The form that a corps or its commander is in.")
public enum CorpsForm {
    GOOD,
    POOR
}
