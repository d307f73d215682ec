package muster.campaign.rules.houserules;

import java.util.SortedMap;
import muster.game.form.Tagged;

/** Something that a house rule does, beside the changes that an umpire can make. Its formulas have been worked out by the time that it is bound. */
public interface Effect extends Tagged {

    /** Notes what is wrong with it, and gives the names that the effects after it have. */
    default SortedMap<String, Sort> check(BookCheck.Site site) {
        return site.names();
    }

    /** Gives the names that the effects after it have. It is refused if it can't be done. */
    SortedMap<String, Named> run(Run run, SortedMap<String, Named> names);
}
