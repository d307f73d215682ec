package muster.campaign.state;

import static java.util.Objects.requireNonNullElse;

import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.RuleSettings;
import muster.battle.Terms;
import muster.campaign.state.time.Calendar;
import muster.campaign.state.time.Round;
import muster.game.form.Frozen;
import muster.game.form.Keyed;
import org.jspecify.annotations.Nullable;

/**
 * The campaign's name, length and rules.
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
        @Nullable Keyed<CampaignSettings> systems,
        @Nullable Calendar calendar) {

    public Calendar calendarInForce() {
        return requireNonNullElse(calendar, Calendar.USUAL);
    }

    public Charter renamed(String next) {
        return new Charter(next, firstYear, years, rules, fog, battleDice, battleRules, botRules, systems, calendar);
    }

    public Charter lasting(@Nullable Integer next) {
        return new Charter(name, firstYear, next, rules, fog, battleDice, battleRules, botRules, systems, calendar);
    }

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
        String yearName = calendarInForce().yearName();
        if (yearName != null && firstYear > 0) {
            return yearName + " " + counted;
        }
        if (counted < 0) {
            return -counted + " BC";
        }
        return firstYear < 0 ? "AD " + (counted + 1) : firstYear == 1 ? "year " + counted : String.valueOf(counted);
    }

    /** "the spring of 218 BC". */
    public String label(int year, Round round) {
        return (calendar == null ? "the " : "") + calendarInForce().nameOf(round) + " of " + label(year);
    }

    public Charter using(String system, CampaignSettings settings) {
        return new Charter(
                name,
                firstYear,
                years,
                rules,
                fog,
                battleDice,
                battleRules,
                botRules,
                new Keyed<>(Frozen.with(named(), system, settings)),
                calendar);
    }
}
