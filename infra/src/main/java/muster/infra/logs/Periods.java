package muster.infra.logs;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import muster.campaign.play.gazette.Edition;
import muster.campaign.round.NewYear;
import muster.campaign.round.Sequence;
import muster.campaign.state.Campaign;
import muster.game.Game;
import muster.game.Refusal;
import muster.game.When;
import muster.game.form.Words;
import muster.infra.games.GameRef;
import org.jspecify.annotations.Nullable;

/** Where a campaign's years and rounds lie in its log, in the play that stands at {@code head}. It reads only their starts. */
public record Periods(LogSource logs, GameRef<Campaign> campaign, Game<Campaign> head) {
    private static final String YEAR_STARTED = Words.tag(NewYear.YearStarted.class);
    private static final String ROUND_STARTED = Words.tag(Sequence.RoundStarted.class);

    private record Start(int entry, When when) {}

    /**
     * A year runs from the entry that starts it to the one that ends it. A round runs from the entry in which its orders
     * opened to the one in which the next round's did, since that entry holds the end of one and the start of the other.
     */
    public Optional<Period> find(int year, @Nullable String round) {
        int first = -1;
        for (Start start : round == null ? starts(YEAR_STARTED, year) : starts(ROUND_STARTED, year)) {
            if (first > 0) {
                return Optional.of(new Period(first, start.entry()));
            }
            first = round == null || round.equals(start.when().round()) ? start.entry() : first;
        }
        return first < 0 ? Optional.empty() : Optional.of(new Period(first, endOf(year)));
    }

    /** The entry that starts a year, if the campaign has had it. */
    public Optional<Integer> start(int year) {
        return starts(YEAR_STARTED, year).stream().findFirst().map(Start::entry);
    }

    /** The same, or a refusal that says which there are. */
    public Period get(int year, @Nullable String round) {
        return find(year, round).orElseThrow(() -> missing(year, round));
    }

    /** The entry in which that round's orders opened. With no round it is the year's first. */
    public int ordersOpened(int year, @Nullable String round) {
        return starts(ROUND_STARTED, year).stream()
                .filter(start -> round == null || round.equals(start.when().round()))
                .findFirst()
                .map(Start::entry)
                // A question may hold up the year's first round.
                .orElseGet(() -> get(year, round).first());
    }

    public int firstYear() {
        List<Integer> years = new ArrayList<>();
        logs.search(
                Search.in(campaign).through(new Search.EntryRef(campaign, 1)),
                entry -> years.add(requireNonNull(entry.when().year())));
        return years.get(0);
    }

    public Refusal missing(int year, @Nullable String round) {
        if (round == null || starts(YEAR_STARTED, year).isEmpty()) {
            return Edition.noSuchPeriod("This campaign has no year " + year + ". Its years are counted from "
                    + firstYear() + ", and it has reached " + head.play().year() + ".");
        }
        List<Start> rounds = starts(ROUND_STARTED, year);
        return Edition.noSuchPeriod("That year has had no round '" + round + "'."
                + (rounds.isEmpty()
                        ? ""
                        : " It has had "
                                + Words.list(
                                        rounds,
                                        start -> requireNonNull(start.when().round())) + "."));
    }

    private int endOf(int year) {
        List<Start> next = year < head.play().year() ? starts(YEAR_STARTED, year + 1) : List.of();
        return next.isEmpty() ? head.head() : next.get(0).entry() - 1;
    }

    private List<Start> starts(String type, int year) {
        List<Start> starts = new ArrayList<>();
        Search search = Search.in(campaign).through(new Search.EntryRef(campaign, head.head()));
        logs.search(search.types(List.of(type)).when(year, null, null), entry -> {
            if (head.desk().timeline().cutBy(entry.n()).isEmpty()) {
                entry.events().stream()
                        .filter(event -> event.type().equals(type)
                                && Objects.equals(event.when().year(), year))
                        .forEach(event -> starts.add(new Start(entry.n(), event.when())));
            }
            return true;
        });
        return starts;
    }
}
