package muster.game;

import muster.game.form.SchemaName;

/** A command that moves the play, so that a rerun can send it again, or in place of another. */
@SchemaName("{Kind}PlayCommand")
public interface Repeatable extends Command {}
