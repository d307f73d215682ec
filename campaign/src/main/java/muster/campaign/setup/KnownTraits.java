package muster.campaign.setup;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import muster.campaign.state.Campaign;
import muster.campaign.state.Charter;
import muster.campaign.state.countries.Country;
import muster.campaign.state.hooks.ClubRules;
import muster.campaign.state.queries.Secrets;
import muster.game.RuleChange;
import muster.game.Sight;
import muster.game.form.Frozen;

/**
 * The traits that some eyes may know of. Under fog, those of another country's units are hidden, unless the rules name them.
 * Rules are checked against these alone, so that no fault or suggestion tells of the others.
 */
public final class KnownTraits {
    /** For a game in which nothing is hidden from those eyes. */
    public static final KnownTraits ALL = new KnownTraits(country -> true, Set.of());

    private final Predicate<Country> plain;
    private final Set<String> named;

    private KnownTraits(Predicate<Country> plain, Set<String> named) {
        this.plain = plain;
        this.named = named;
    }

    public static boolean anyHidden(Campaign campaign, Sight sight) {
        return campaign.uses(RuleChange.HIDDEN_TRAITS_STAY_HIDDEN)
                && Frozen.any(campaign.countries(), country -> !Secrets.plainTo(campaign, sight, country.id()));
    }

    /** @param ahead the campaign with the changes that wait, whose rules are as public as those in force */
    public static KnownTraits to(Sight sight, Campaign campaign, Campaign ahead) {
        Set<String> named = new HashSet<>();
        for (Campaign ruled : List.of(campaign, ahead)) {
            ClubRules.of(ruled).ifPresent(club -> named.addAll(club.unitTraitsRead(ruled)));
        }
        return new KnownTraits(country -> Secrets.plainTo(campaign, sight, country.id()), named);
    }

    /** The campaign with no other traits. */
    public Campaign in(Campaign campaign) {
        return campaign.withCountries(Frozen.change(
                campaign.countries(),
                plain.negate(),
                country -> country.withRoll(country.roll().stream()
                        .map(unit -> unit.withOnly(named))
                        .toList())));
    }

    /** The rules of {@code whole}, with the declarations that they need to mean the same in {@code part}. */
    public static Charter declared(Campaign whole, Campaign part) {
        return ClubRules.of(whole).map(club -> club.declaring(whole, part)).orElse(whole.charter());
    }
}
