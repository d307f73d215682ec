package muster.campaign.rules.houserules.state;

import java.util.List;
import java.util.SortedMap;
import muster.campaign.rules.houserules.book.HouseTable;
import muster.campaign.state.Campaign;
import muster.campaign.state.time.Round;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.form.Frozen;

/**
 * Each deck's cards that are gone, each limited rule's runs, and each action's uses by each seat.
 *
 * @param drawn the places of those cards, by which entries before version 3 went
 */
public record Usage(
        SortedMap<String, DrawnCards> decks,
        SortedMap<String, List<Integer>> drawn,
        SortedMap<String, Integer> runs,
        SortedMap<String, SortedMap<Seat, Uses>> uses) {

    static final Usage NONE = new Usage(Frozen.noMap(), Frozen.noMap(), Frozen.noMap(), Frozen.noMap());

    public record Uses(int year, Round round, int inYear, int inRound) {}

    public static Usage of(Campaign campaign) {
        return HouseState.of(campaign).usage();
    }

    public Campaign in(Campaign campaign) {
        return campaign.with(HouseState.of(campaign).with(this));
    }

    /** A deck has no order, so nobody can look ahead in it. */
    public List<Integer> cardsLeft(Campaign campaign, HouseTable deck) {
        DrawnCards gone = campaign.uses(RuleChange.COUNTERS_AND_DECKS_ARE_FACTS)
                ? decks.getOrDefault(deck.id(), DrawnCards.NONE)
                : new DrawnCards(deck.rows(), drawn.getOrDefault(deck.id(), List.of()));
        return gone.left(deck.rows());
    }

    public Usage drawing(HouseTable deck, int card, boolean last) {
        DrawnCards gone = last
                ? DrawnCards.NONE
                : decks.getOrDefault(deck.id(), DrawnCards.NONE).drawing(deck.rows(), card);
        List<Integer> was = drawn.getOrDefault(deck.id(), List.of());
        List<Integer> places = last ? List.of() : was.contains(card) ? List.of(card) : Frozen.plus(was, card);
        return new Usage(Frozen.with(decks, deck.id(), gone), Frozen.with(drawn, deck.id(), places), runs, uses);
    }

    public int runsOf(String rule) {
        return runs.getOrDefault(rule, 0);
    }

    public Usage running(String rule) {
        return new Usage(decks, drawn, Frozen.with(runs, rule, runsOf(rule) + 1), uses);
    }

    /** In the campaign's present year and round. */
    public Uses usesOf(Campaign campaign, String action, Seat seat) {
        Uses last = uses.getOrDefault(action, Frozen.noMap()).get(seat);
        Round round = campaign.season().round();
        return last == null || last.year != campaign.year()
                ? new Uses(campaign.year(), round, 0, 0)
                : new Uses(last.year, round, last.inYear, last.round.equals(round) ? last.inRound : 0);
    }

    public Usage using(Campaign campaign, String action, Seat seat) {
        Uses was = usesOf(campaign, action, seat);
        Uses next = new Uses(was.year, was.round, was.inYear + 1, was.inRound + 1);
        SortedMap<Seat, Uses> bySeat = Frozen.with(uses.getOrDefault(action, Frozen.noMap()), seat, next);
        return new Usage(decks, drawn, runs, Frozen.with(uses, action, bySeat));
    }
}
