package muster.campaign.rules.yearlymuster;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.SortedMap;
import muster.campaign.state.Arrears;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.CampaignSystemState;
import muster.campaign.state.Engagement;
import muster.campaign.state.Ledger;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.battles.Fortune;
import muster.campaign.state.countries.Country;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.time.Round;
import muster.game.Draft;
import muster.game.News;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.game.why.Explaining;
import org.jspecify.annotations.Nullable;

/** How battle losses come back as recruits. */
public final class Recycling {
    private Recycling() {}

    /** Half of a country's destroyed elements come back: the odd one only to the winner. */
    public static int recycled(int destroyed, Fortune outcome, Engagement battle) {
        int hundredths = destroyed * requireNonNull(battle.settlement()).recycledPercent();
        return (outcome == Fortune.WON ? hundredths + 99 : hundredths) / 100;
    }

    private static String share(int destroyed, Fortune outcome, Engagement battle) {
        return share(
                destroyed,
                requireNonNull(battle.settlement()).recycledPercent(),
                outcome == Fortune.WON ? "up for the winner" : "down");
    }

    /** Such as "half, rounded down,". */
    private static String share(int lost, int percent, String rounded) {
        return (percent == 50 ? "half" : percent + "%")
                + (lost * percent % 100 == 0 ? "" : ", rounded " + rounded + ",");
    }

    @Doc("A country's pool gained its share of its own destroyed elements, and now holds `pool`.")
    @News(value = 0, own = 1, of = "country")
    public record ElementsRecycled(
            Seat country,
            int destroyed,
            int recycled,
            int pool,
            BattleKey battle,
            Fortune outcome,
            int year,
            Round round)
            implements CampaignEvent, Explaining<Campaign> {
        @Override
        public Campaign apply(Campaign campaign) {
            Ledger battles = campaign.battles();
            return campaign.changeCountry(country, held -> held.withPool(pool))
                    .with(battles.with(battles.get(battle).recycling(country, recycled)));
        }

        @Override
        public Optional<String> explain(Campaign campaign, Asked asked) {
            return Optional.of(campaign.battles().get(battle))
                    .filter(fought -> destroyed > 0 && asked.is("pool", Subject.Type.COUNTRY, country))
                    .map(fought -> "Lost " + destroyed + " at "
                            + campaign.nameOf(fought.clash().place()) + ", of which "
                            + share(destroyed, outcome, fought) + " come back");
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " recycled " + recycled + " of " + Words.count(destroyed, "lost element")
                    + ", and has " + pool + " in its pool.";
        }
    }

    static void recycle(Draft<Campaign> draft, Engagement settled, Seat id) {
        Campaign campaign = draft.play();
        Country country = campaign.country(id);
        if (country.active()) {
            int lost = settled.destroyed(held -> held.country().equals(id));
            Fortune outcome = Fortune.of(settled.sideOf(id), settled.winner());
            int back = recycled(lost, outcome, settled);
            Secrets.emit(
                    draft,
                    new ElementsRecycled(
                            id,
                            lost,
                            back,
                            country.pool() + back,
                            settled.key(),
                            outcome,
                            settled.year(),
                            settled.round()),
                    id);
        }
    }

    static void correct(Draft<Campaign> draft, Seat id, Engagement was, Engagement is) {
        Campaign campaign = draft.play();
        Country country = campaign.country(id);
        int arrears = draft.uses(RuleChange.LAST_CORRECTION_STANDS)
                ? campaign.corrections().arrearsOf(id).recruitsIn(campaign)
                : 0;
        int lost = is.destroyed(held -> held.country().equals(id));
        Fortune outcome = Fortune.of(is.sideOf(id), is.winner());
        int due = recycled(lost, outcome, was);
        int owed = due - was.recycled(id);
        boolean lapsed =
                draft.uses(RuleChange.CORRECTIONS_ARE_WHOLE) && (was.year() < campaign.year() || country.out());
        Secrets.emit(draft, new RecyclingCorrected(id, is.key(), outcome, lost, due, lapsed ? true : null), id);
        if (owed != 0 && !lapsed) {
            // What has been spent on an army stays spent.
            Pools.setPool(draft, country, country.pool() + Arrears.booked(owed, country.pool(), arrears));
        }
    }

    @Doc("What a country should have recycled from a battle. The difference goes to its pool, unless that has lapsed.")
    @News(0)
    public record RecyclingCorrected(
            Seat country,
            BattleKey battle,
            Fortune outcome,
            int destroyed,
            int recycled,

            @Doc("Set if the battle was in an earlier year, or the country is out.") @Nullable
            Boolean lapsed)
            implements CampaignEvent, Explaining<Campaign> {
        @Override
        public Campaign apply(Campaign campaign) {
            Engagement fought = campaign.battles().get(battle);
            Campaign next = campaign.with(fought.recycling(country, recycled));
            if (lapsed != null) {
                return next;
            }
            Arrears arrears = campaign.corrections()
                    .arrearsOf(country)
                    .afterPool(
                            campaign,
                            recycled - fought.recycled(country),
                            campaign.country(country).pool());
            return next.with(campaign.corrections().with(country, arrears));
        }

        @Override
        public Optional<String> explain(Campaign campaign, Asked asked) {
            if (!asked.is("pool", Subject.Type.COUNTRY, country)) {
                return Optional.empty();
            }
            Engagement fought = campaign.battles().get(battle);
            if (recycled == fought.recycled(country)) {
                return Optional.empty();
            }
            return Optional.of("By the corrected result it lost " + destroyed + " at "
                    + campaign.nameOf(fought.clash().place()) + ", of which " + share(destroyed, outcome, fought)
                    + " come back, so it is due " + recycled + " where it had " + fought.recycled(country)
                    + (lapsed == null ? "" : ", in a pool that has lapsed"));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " was due " + recycled + " for " + Words.count(destroyed, "lost element")
                    + (lapsed == null ? "." : ", in a pool that has lapsed.");
        }
    }

    /** The elements that each country has lost to attrition in a year. */
    public record Wastage(int year, SortedMap<Seat, Integer> lost) implements CampaignSystemState {
        SortedMap<Seat, Integer> in(int present) {
            return year == present ? lost : Frozen.noMap();
        }
    }

    /** They go one at a time, so the share is reckoned on the year's total. */
    static void recycleAttrition(Draft<Campaign> draft, Seat id, int elements) {
        Campaign campaign = draft.play();
        int before = campaign.state(Wastage.class).in(campaign.year()).getOrDefault(id, 0);
        int percent = campaign.rules().recycledPercent();
        int back = (before + elements) * percent / 100 - before * percent / 100;
        Secrets.emit(
                draft,
                new AttritionRecycled(
                        id,
                        campaign.year(),
                        before + elements,
                        back,
                        campaign.country(id).pool() + back),
                id);
    }

    @Doc("A country has `lost` so many elements to attrition this year. Its pool gained `recycled`, and holds `pool`.")
    @News(0)
    public record AttritionRecycled(Seat country, int year, int lost, int recycled, int pool)
            implements CampaignEvent, Explaining<Campaign> {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.changeCountry(country, held -> held.withPool(pool))
                    .with(new Wastage(
                            year, Frozen.with(campaign.state(Wastage.class).in(year), country, lost)));
        }

        @Override
        public Optional<String> explain(Campaign campaign, Asked asked) {
            if (!asked.is("pool", Subject.Type.COUNTRY, country)) {
                return Optional.empty();
            }
            return Optional.of("Has lost " + lost + " to attrition this year, of which "
                    + share(lost, campaign.rules().recycledPercent(), "down") + " come back, so "
                    + (recycled == 0 ? "none" : recycled) + " more now");
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " recycled " + recycled + " from attrition, and has " + pool
                    + " in its pool.";
        }
    }
}
