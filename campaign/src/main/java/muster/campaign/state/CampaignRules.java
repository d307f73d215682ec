package muster.campaign.state;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import muster.campaign.state.time.Round;
import muster.game.Formerly;
import muster.game.RuleChange;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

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

        @Doc("Elements in an unsacked city's garrison. A city with none falls to the army that enters it.")
        @Default("4")
        @Range(max = 100)
        int garrison,

        @Doc("How many musters a sacked city misses.") @Default("1") @Range(max = 100)
        int sackYears,

        @Default("automatic") Mobilisation mobilisation,

        @Doc("Roads that an army may march in a round.") @Default("2") @Range(min = 1, max = 4)
        int marchRoads,

        @Doc("Whether sailing outside the calm rounds risks a storm.") @Default("false")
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
        boolean fog,

        @Doc("The rounds with no storms.") @Default("[\"summer\"]") @Formerly(until = RuleChange.OPEN_GROUND) @Nullable
        List<Round> calmRounds,

        @Doc("Whether an army that ends its move in a place with no owner takes it, as a city.")
        @Default("false")
        @Formerly(until = RuleChange.OPEN_GROUND)
        @Nullable
        Boolean claiming,

        @Doc("Whether a country with no city goes out at the year's end.")
        @Default("true")
        @Formerly(until = RuleChange.OPEN_GROUND)
        @Nullable
        Boolean eliminate,

        @Doc(
                "Whether an ally shares its side's sight in a battle, must confirm a result that costs it elements, and takes only its share of the losses.")
        @Default("false")
        @Formerly(until = RuleChange.OPEN_GROUND)
        @Nullable
        Boolean alliesHaveASay) {

    public static final List<Round> USUALLY_CALM = List.of(Round.SUMMER);

    public List<Round> calm() {
        return requireNonNullElse(calmRounds, USUALLY_CALM);
    }

    public boolean claims() {
        return requireNonNullElse(claiming, false);
    }

    public boolean eliminates() {
        return requireNonNullElse(eliminate, true);
    }

    public boolean hearsAllies() {
        return requireNonNullElse(alliesHaveASay, false);
    }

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
