package muster.campaign.rules.houserules.run;

import java.util.HashMap;
import java.util.Map;
import muster.campaign.rules.houserules.formulas.Meter;
import muster.campaign.rules.houserules.formulas.RuleFault;
import muster.campaign.state.Campaign;
import muster.game.Draft;

/** The work that all the rules of one entry may do. */
record EntryBudget(Draft<Campaign> draft, Meter steps, Meter effects, Map<String, Integer> failures) {
    private static final int MOST_BYTES = 4_000_000;

    static EntryBudget of(Draft<Campaign> draft) {
        return draft.note(
                EntryBudget.class,
                () -> new EntryBudget(
                        draft,
                        new Meter(1_000_000, "The house rules have taken their 1,000,000 steps for this entry."),
                        new Meter(5_000, "The house rules have had their 5,000 effects for this entry."),
                        new HashMap<>()));
    }

    boolean spent() {
        return steps.spent() || effects.spent() || draft.bytesByRules() > MOST_BYTES;
    }

    void requireRoomToWrite() {
        RuleFault.unless(draft.bytesByRules() <= MOST_BYTES, "The house rules have written their 4 MB for this entry.");
    }
}
