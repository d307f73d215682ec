package muster.game;

import muster.game.form.Tagged;

/** What a seat asks for. */
public interface Command extends Tagged {}
