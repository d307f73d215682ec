package muster.battle.rules.deploymentcards;

import muster.game.form.Doc;

@Doc("The kinds of deployment card, in the order in which a hand takes effect.")
public enum CardKind {
    FORCE,
    STRENGTH,
    ARRIVAL,
    DEPLOYMENT,
    STATUS,
    GAME
}
