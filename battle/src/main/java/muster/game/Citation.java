package muster.game;

import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("The entry of another log that caused this one.")
public record Citation(
        @Range(min = 1, max = Integer.MAX_VALUE) int entry, String hash) {}
