package muster.campaign.state;

import java.util.Objects;
import muster.campaign.state.countries.Country;
import muster.game.RuleChange;

/** Tells apart two countries of one name. */
final class Namesakes {
    private Namesakes() {}

    /** Such as "The Stags (West)": by its team if that is enough, and otherwise by its id. */
    static String nameOf(Campaign campaign, Country country) {
        String name = country.name();
        String team = country.nation().team();
        boolean shared = false;
        boolean byTeam = team != null;
        for (Country other : campaign.countries()) {
            if (other.name().equals(name) && !other.id().equals(country.id())) {
                shared = true;
                byTeam &= !Objects.equals(other.nation().team(), team);
            }
        }
        return shared && campaign.uses(RuleChange.NAMESAKES_ARE_TOLD_APART)
                ? name + " (" + (byTeam ? team : country.id()) + ")"
                : name;
    }
}
