package muster.campaign.round;

import java.util.function.IntPredicate;
import muster.campaign.round.changes.Alterations;
import muster.campaign.round.cities.Cities.CityRestored;
import muster.campaign.round.corrections.BookChanges;
import muster.campaign.round.corrections.BookChanges.PrestigeAmended;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Mustering;
import muster.campaign.state.Start;
import muster.campaign.state.forces.Forces;
import muster.campaign.state.map.City;
import muster.campaign.state.map.Place;
import muster.campaign.state.time.Season;
import muster.campaign.state.time.Season.CampaignStage;
import muster.game.Draft;
import muster.game.News;
import muster.game.form.Doc;
import muster.game.form.Frozen;

/** A year's opening, up to its muster. */
public final class NewYear {
    private NewYear() {}

    static void first(Draft<Campaign> draft, Start start) {
        draft.emit(new YearStarted(start.year()));
        start.prestige()
                .forEach((country, prestige) -> draft.emit(
                        new PrestigeAmended(country, prestige), draft.play().audience(country)));
        // A city sacked this year had already given its troops at the muster.
        markSacked(draft, start, year -> year < start.year());
        draft.play().economy().muster(draft, new Mustering(draft.play().active(), start, null, false));
        markSacked(draft, start, year -> year == start.year());
    }

    static void next(Draft<Campaign> draft) {
        Alterations.makeDue(draft, true);
        Campaign old = draft.play();
        int year = old.year() + 1;
        draft.emit(new YearStarted(year));
        for (Place place : old.atlas().places()) {
            Integer sackedIn = old.city(place.id()).map(City::sackedIn).orElse(null);
            if (sackedIn != null && year > sackedIn + old.rules().sackYears()) {
                draft.emit(new CityRestored(place.id()));
            }
        }
        old.economy().muster(draft, new Mustering(draft.play().active(), Start.AFRESH, old.forces(), false));
    }

    private static void markSacked(Draft<Campaign> draft, Start start, IntPredicate which) {
        start.sacked().forEach((place, year) -> {
            if (which.test(year)) {
                BookChanges.markSacked(draft, place, year);
            }
        });
    }

    @Doc("A year began. Last year's armies and fleets disbanded, and its pools lapsed.")
    @News(2)
    public record YearStarted(int year) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.with(new Season(year, campaign.calendar().first(), CampaignStage.ORDERS))
                    .with(Forces.NONE)
                    .withIntelligence(Frozen.noMap())
                    .withCountries(campaign.countries().stream()
                            .map(country -> country.withPool(0))
                            .toList());
        }

        @Override
        public String summary(Campaign campaign) {
            return "The campaign entered " + campaign.charter().label(year) + ".";
        }
    }
}
