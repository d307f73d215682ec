package muster.campaign.rules.houserules;

import muster.campaign.round.corrections.BookChanges;
import muster.campaign.state.Campaign;
import muster.campaign.state.Country;
import muster.campaign.state.Holder;
import muster.campaign.state.queries.Secrets;
import muster.game.Draft;

/**
 * Prestige that a rule gave or took because of a secret. Without fog all see a country's prestige, so this is kept apart,
 * as a counter with hidden changes, until the year or the campaign ends. Formulas count it in.
 */
final class OwedPrestige {

    static final RuleBook.HouseCounter COUNTER = new RuleBook.HouseCounter(
            "prestige",
            "The prestige due",
            Holder.CounterOn.COUNTRY,
            0,
            null,
            null,
            RuleBook.CounterReset.NEVER,
            null,
            false,
            null);

    private OwedPrestige() {}

    static Tally to(Country country) {
        return new Tally(COUNTER, Holder.of(country.id()), country.name());
    }

    static void pay(Draft<Campaign> draft) {
        for (Country country : draft.play().countries()) {
            int owed = to(country).value(draft.play());
            if (owed != 0) {
                draft.emit(
                        new BookChanges.PrestigeAmended(country.id(), Math.max(0, country.prestige() + owed)),
                        Secrets.audience(draft.play(), country.id()));
                to(country).set(draft, 0, "It was added to the country's prestige");
            }
        }
    }
}
