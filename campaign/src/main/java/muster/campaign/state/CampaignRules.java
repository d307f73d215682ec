package muster.campaign.state;

import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;

@Doc("A campaign's settings. The defaults of the first ten are the published figures, and the rest are house rules.")
public record CampaignRules(
        @Default("1") @Range(min = 1, max = 5) int armiesPerCity,

        @Doc("Elements in a fresh army.") @Default("12") @Range(min = 1, max = 100)
        int armySize,

        @Default("1") @Range(max = 5) int fleetsPerPort,

        @Doc("Lost fleets made good in a year.") @Default("1") @Range(max = 1_000)
        int fleetsReplaced,

        @Doc("Opening pool for each unsacked city.") @Default("2") @Range(max = 100)
        int poolPerCity,

        @Doc("The most that a pool opens with.") @Default("10") @Range(max = 1_000)
        int poolLimit,

        @Doc("The share of battle losses that goes to the pool. The winner rounds up.") @Default("50") @Range(max = 100)
        int recycledPercent,

        @Doc("The pool that pays for a new army.") @Default("12") @Range(min = 1, max = 1_000)
        int mobilisationCost,

        @Doc("Elements in an unsacked city's garrison.") @Default("4") @Range(min = 1, max = 100)
        int garrison,

        @Doc("How many musters a sacked city misses.") @Default("1") @Range(max = 100)
        int sackYears,

        @Default("automatic") Mobilisation mobilisation,

        @Doc("Roads that an army may march in a round.") @Default("2") @Range(min = 1, max = 4)
        int marchRoads,

        @Doc("Whether sailing outside summer risks a storm.") @Default("false")
        boolean storms,

        @Doc("A storm blows up on this roll or less.") @Default("1") @Range(max = 6)
        int stormOn,

        @Doc("A storm sinks the fleet on this second roll or less.") @Default("2") @Range(max = 6)
        int stormSinksOn,

        @Default("2") @Range(max = 1_000) int sackPrestige,

        @Doc("What each city adds to the score.") @Default("3") @Range(max = 1_000)
        int cityScore,

        @Doc("`dice` settles every battle at once, with no table.") @Default("table")
        Fighting battles,

        @Doc("Fog of war. It may also be set beside `rules`.") @Default("false")
        boolean fog) {

    @Doc("With `ordered`, a country raises an army only by the command `mobilise`.")
    public enum Mobilisation {
        AUTOMATIC,
        ORDERED
    }

    public enum Fighting {
        TABLE,
        DICE
    }
}
