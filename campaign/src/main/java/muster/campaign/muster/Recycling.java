package muster.campaign.muster;

import muster.campaign.Campaign;
import muster.campaign.CampaignEvent;
import muster.campaign.CampaignRules;
import muster.campaign.Round;
import muster.campaign.battles.BattleKey;
import muster.campaign.battles.Ledger;
import muster.game.News;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** How battle losses come back as recruits. */
public final class Recycling {
    private Recycling() {}

    public enum Fortune {
        WON,
        LOST,
        DREW;

        public static Fortune of(Seat side, @Nullable Seat winner) {
            return winner == null ? DREW : winner.equals(side) ? WON : LOST;
        }
    }

    /** Half of a country's destroyed elements come back: the odd one only to the winner. */
    public static int recycled(int destroyed, Fortune outcome, CampaignRules rules) {
        int hundredths = destroyed * rules.recycledPercent();
        return (outcome == Fortune.WON ? hundredths + 99 : hundredths) / 100;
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
            implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            Ledger battles = campaign.battles();
            return campaign.changeCountry(country, held -> held.withPool(pool))
                    .with(battles.with(battles.get(battle).recycling(country, recycled)));
        }

        @Override
        public String summary(Campaign campaign) {
            return campaign.nameOf(country) + " recycled " + recycled + " of " + Words.count(destroyed, "lost element")
                    + ", and has " + pool + " in its pool.";
        }
    }
}
