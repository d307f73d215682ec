package muster.game;

import java.util.List;
import muster.game.form.Id;

/** An event that names something by plain text or by a number, where a search for typed ids can't find it. */
public interface UntypedIds<P> {
    /** Given the play just before it. */
    List<Id> ids(P play);
}
