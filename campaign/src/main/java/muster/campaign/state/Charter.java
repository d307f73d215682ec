package muster.campaign.state;

import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.RuleSettings;
import muster.battle.Terms;
import muster.game.form.Frozen;
import muster.game.form.Keyed;
import org.jspecify.annotations.Nullable;

/**
 * What was fixed when the campaign was created.
 *
 * @param botRules the systems that are added to a battle in which a bot faces a human
 */
public record Charter(
        String name,
        int firstYear,
        @Nullable Integer years,
        CampaignRules rules,
        boolean fog,
        Terms.DiceMode battleDice,
        Keyed<RuleSettings> battleRules,
        Keyed<RuleSettings> botRules,
        @Nullable Keyed<CampaignSettings> systems) {

    /** The settings of the systems that the set-up names. */
    public SortedMap<String, CampaignSettings> named() {
        return systems == null ? Frozen.noMap() : systems.byId();
    }

    /** The systems of a battle at the table. */
    public Keyed<RuleSettings> rulesOfBattle(boolean withBot) {
        SortedMap<String, RuleSettings> all = new TreeMap<>(withBot ? botRules.byId() : Frozen.noMap());
        all.putAll(battleRules.byId());
        return new Keyed<>(all);
    }

    /** "218 BC". There is no year 0. */
    public String label(int year) {
        int counted = firstYear + year - 1;
        if (counted < 0) {
            return -counted + " BC";
        }
        return firstYear < 0 ? "AD " + (counted + 1) : firstYear == 1 ? "year " + counted : String.valueOf(counted);
    }
}
