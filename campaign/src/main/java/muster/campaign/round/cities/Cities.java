package muster.campaign.round.cities;

import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.map.PlaceId;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;

/** What becomes of cities. */
public final class Cities {
    private Cities() {}

    public static void capture(Draft<Campaign> draft, PlaceId place, Seat by) {
        draft.emit(new CityCaptured(
                place, by, draft.play().city(place).orElseThrow().owner()));
    }

    public static void sack(Draft<Campaign> draft, PlaceId place, Seat by) {
        Campaign campaign = draft.play();
        Seat owner = campaign.city(place).orElseThrow().owner();
        draft.emit(
                new CitySacked(place, by, campaign.year(), campaign.rules().sackPrestige()),
                campaign.audience(by, owner));
    }

    @Doc("A city changed hands.")
    @News(value = 2, own = 4, of = "from")
    public record CityCaptured(PlaceId place, Seat by, Seat from) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.changeCity(place, city -> city.ownedBy(by));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(by) + " took " + campaign.nameOf(place) + " from " + campaign.nameOf(from) + ".";
        }
    }

    @Doc("A city was sacked. It stays its owner's, has no garrison, and gives nothing at the next muster.")
    public record CitySacked(
            PlaceId place,
            Seat by,
            int year,
            @Doc("What the sacker gained.") int prestige) implements CampaignEvent {
        @Override
        public int weight(Campaign campaign, Seat seat) {
            return campaign.holds(seat, place) ? 4 : 2;
        }

        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.changeCity(place, city -> city.sackedIn(year))
                    .changeCountry(by, country -> country.withPrestige(country.prestige() + prestige));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(by) + " sacked " + campaign.nameOf(place) + ".";
        }
    }

    @Doc("A sacked city recovered.")
    public record CityRestored(PlaceId place) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.changeCity(place, city -> city.sackedIn(null));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(place) + " recovered from its sack.";
        }
    }
}
