package muster.campaign.rules.houserules;

import java.util.List;
import java.util.SortedMap;
import java.util.function.UnaryOperator;
import muster.battle.result.Staging;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignSystemState;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.hooks.ClubRules;
import muster.campaign.state.time.Round;
import muster.campaign.state.time.Season;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

/**
 * What the house rules remember.
 *
 * @param viewer set only on a copy from which one seat's figures are worked out
 */
public record HouseFacts(
        Tallies tallies,
        Usage usage,
        Agenda agenda,
        Course course,
        @Nullable Seat viewer) implements CampaignSystemState {

    static final HouseFacts NONE = new HouseFacts(
            Tallies.NONE,
            new Usage(Frozen.noMap(), Frozen.noMap(), Frozen.noMap(), Frozen.noMap()),
            new Agenda(List.of(), Frozen.noMap()),
            new Course(false, List.of(), null, null),
            null);

    /**
     * Each deck's cards that are gone, each limited rule's runs, and each seat's uses of each action.
     *
     * @param drawn the places of those cards, by which entries before version 3 went
     */
    public record Usage(
            SortedMap<String, Pile> piles,
            SortedMap<String, List<Integer>> drawn,
            SortedMap<String, Integer> runs,
            SortedMap<String, Uses> uses) {

        Pile pile(String deck) {
            return piles.getOrDefault(deck, Pile.WHOLE);
        }

        Usage drawing(RuleBook.HouseTable deck, int card, boolean last) {
            List<Integer> was = drawn.getOrDefault(deck.id(), List.of());
            return new Usage(
                    Frozen.with(
                            piles,
                            deck.id(),
                            last ? Pile.WHOLE : pile(deck.id()).drawing(deck.rows(), card)),
                    Frozen.with(
                            drawn,
                            deck.id(),
                            last ? List.of() : was.contains(card) ? List.of(card) : Frozen.plus(was, card)),
                    runs,
                    uses);
        }

        Usage running(String rule) {
            return new Usage(piles, drawn, Frozen.with(runs, rule, runs.getOrDefault(rule, 0) + 1), uses);
        }

        Usage using(String key, Uses next) {
            return new Usage(piles, drawn, runs, Frozen.with(uses, key, next));
        }
    }

    public record Uses(int year, Round round, int inYear, int inRound) {

        Uses now(Campaign campaign) {
            boolean sameYear = year == campaign.year();
            return new Uses(
                    campaign.year(),
                    campaign.season().round(),
                    sameYear ? inYear : 0,
                    sameYear && round.equals(campaign.season().round()) ? inRound : 0);
        }
    }

    public record Agenda(List<HouseQuestion> asked, SortedMap<BattleKey, BattleNotes> battles) {}

    @Doc("An action that is put to a country, with the names of the moment that put it.")
    public record HouseQuestion(Seat country, String action, SortedMap<String, Named> names, boolean secret) {}

    /**
     * @param generation 1 for a battle that a rule opened, and 2 for one that was opened in the moments of that
     * @param ran the rules that ran on its result
     */
    public record BattleNotes(
            int generation, List<Staging.Brief> briefs, ClubRules.@Nullable Award award, List<String> ran) {

        static final BattleNotes NONE = new BattleNotes(0, List.of(), null, List.of());
    }

    /** Whether the rules have begun, the order of play and the round that it is for, and who has won. */
    public record Course(
            boolean begun,
            List<Seat> order,
            @Nullable Season ordered,
            @Nullable Seat victor) {}

    static HouseFacts of(Campaign campaign) {
        return campaign.state(HouseFacts.class);
    }

    HouseFacts with(Tallies next) {
        return new HouseFacts(next, usage, agenda, course, viewer);
    }

    HouseFacts with(Usage next) {
        return new HouseFacts(tallies, next, agenda, course, viewer);
    }

    HouseFacts with(Course next) {
        return new HouseFacts(tallies, usage, agenda, next, viewer);
    }

    HouseFacts asking(List<HouseQuestion> next) {
        return new HouseFacts(tallies, usage, new Agenda(next, agenda.battles()), course, viewer);
    }

    HouseFacts seenBy(Seat seat) {
        return new HouseFacts(tallies, usage, agenda, course, seat);
    }

    BattleNotes notes(BattleKey battle) {
        return agenda.battles().getOrDefault(battle, BattleNotes.NONE);
    }

    HouseFacts noting(BattleKey battle, UnaryOperator<BattleNotes> change) {
        return new HouseFacts(
                tallies,
                usage,
                new Agenda(agenda.asked(), Frozen.with(agenda.battles(), battle, change.apply(notes(battle)))),
                course,
                viewer);
    }
}
