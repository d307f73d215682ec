package muster.campaign.rules.yearlymuster;

import java.util.Optional;
import muster.campaign.round.corrections.BookChanges;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.countries.Country;
import muster.campaign.state.hooks.Start;
import muster.campaign.state.queries.Secrets;
import muster.game.Change;
import muster.game.Draft;
import muster.game.News;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.why.Explaining;
import muster.game.why.Overwriting;

/** The replacements that a country has in hand. */
public final class Pools {
    private Pools() {}

    static void open(Draft<Campaign> draft, Seat country, int cities, Start start) {
        Campaign campaign = draft.play();
        int opening = Math.min(campaign.rules().poolLimit(), campaign.rules().poolPerCity() * cities);
        Secrets.emit(
                draft, new PoolOpened(country, campaign.year(), start.pools().getOrDefault(country, opening)), country);
    }

    static Optional<Form> form(Campaign campaign, Sight sight) {
        return campaign.active().stream()
                .filter(country -> Secrets.plainTo(campaign, sight, country.id()))
                .findFirst()
                .map(country -> Form.of(new SetPool(country.id(), country.pool()))
                        .titled("A pool")
                        .oneOf("country", Choice.of(campaign.active())));
    }

    static void setPool(Draft<Campaign> draft, Country country, int pool) {
        Campaign campaign = draft.play();
        Secrets.emit(draft, new PoolAmended(country.id(), campaign.year(), pool - country.pool(), pool), country.id());
    }

    @Doc("Sets a country's pool. The difference shows under `amended` in this year's row.")
    public record SetPool(Seat country, @Range(max = 10_000) int pool) implements Change<Campaign> {
        @Override
        public void make(Draft<Campaign> draft) {
            setPool(draft, BookChanges.musterer(draft.play(), country), pool);
        }
    }

    @Doc("A pool was set right by `change`, and holds `pool`.")
    @News(value = 0, own = 2, of = "country")
    public record PoolAmended(Seat country, int year, int change, int pool) implements CampaignEvent, Overwriting {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.changeCountry(country, held -> held.withPool(pool));
        }

        @Override
        public String summary(Campaign campaign) {
            return "The pool of " + campaign.nameOf(country) + " went from " + (pool - change) + " to " + pool + ".";
        }
    }

    @Doc("A country's pool opened for the year.")
    @News(0)
    public record PoolOpened(Seat country, int year, int elements) implements CampaignEvent, Explaining<Campaign> {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.changeCountry(country, held -> held.withPool(elements));
        }

        @Override
        public Optional<String> explain(Campaign campaign, Asked asked) {
            if (!asked.is("pool", Subject.Type.COUNTRY, country)) {
                return Optional.empty();
            }
            int cities = (int) campaign.cities().values().stream()
                    .filter(city -> city.owner().equals(country) && !city.sacked())
                    .count();
            int given = cities * campaign.rules().poolPerCity();
            if (elements != Math.min(given, campaign.rules().poolLimit())) {
                return Optional.of("The set-up gives " + elements);
            }
            return Optional.of(cities
                    + (cities == 1 ? " unsacked city gives " : " unsacked cities give ")
                    + given
                    + (given > elements ? ", but a pool opens with at most " + elements : ""));
        }

        @Override
        public String summary(Campaign campaign) {
            return "The pool of " + campaign.nameOf(country) + " opened at " + elements + ".";
        }
    }
}
