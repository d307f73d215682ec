package muster.campaign.play.gazette;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import muster.campaign.round.Scoreboard;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.campaign.state.Settlement;
import muster.campaign.state.battles.Fortune;
import muster.campaign.state.countries.Country;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.time.Round;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Step;
import org.jspecify.annotations.Nullable;

/** The standings after each round. They come from the gazette's notes, so that the two always agree. */
public final class StandingRows {
    /** Each country's wins, draws and losses. */
    private static final class Results {
        private final Map<Seat, Map<Fortune, Integer>> counts = new HashMap<>();

        void add(Engagement battle) {
            for (Seat country : battle.countries()) {
                counts.computeIfAbsent(country, any -> new EnumMap<>(Fortune.class))
                        .merge(Fortune.of(battle.sideOf(country), battle.winner()), 1, Integer::sum);
            }
        }

        int of(Seat country, Fortune fortune) {
            return counts.getOrDefault(country, Map.of()).getOrDefault(fortune, 0);
        }
    }

    private final Game<Campaign> head;
    private final IntFunction<Sight> eyes;
    private final List<Engagement> battles;
    private final List<StandingRow> rows = new ArrayList<>();
    private final Results earlierYears = new Results();
    private int counted;
    private @Nullable YearNotes open;

    /**
     * It must then be given the entries from one that began a year.
     *
     * @param eyes those with which the reader may look at each entry
     */
    public StandingRows(Game<Campaign> head, IntFunction<Sight> eyes) {
        this.head = head;
        this.eyes = eyes;
        // As they now stand, so that a corrected result counts as corrected.
        battles = head.play()
                .battles()
                .since(0)
                .filter(battle -> battle.settled() && !battle.annulled())
                .toList();
    }

    public void read(Step<Campaign> step) {
        if (head.desk().timeline().cutBy(step.entry().n()).isEmpty() && (open == null || !open.read(step))) {
            closeYear();
            open = new YearNotes(
                    head, eyes.apply(head.head()), step.after().play().year());
            open.read(step);
        }
    }

    /** After the last entry. Within a round, the best come first. */
    public List<StandingRow> rows() {
        closeYear();
        return Collections.unmodifiableList(rows);
    }

    private void closeYear() {
        YearNotes notes = open;
        open = null;
        if (notes == null) {
            return;
        }
        while (counted < battles.size() && battles.get(counted).year() < notes.year()) {
            earlierYears.add(battles.get(counted++));
        }
        notes.rounds().forEach((round, noted) -> {
            YearNotes.Position close =
                    notes.inHindsight(new YearNotes.Position(noted.close.campaign(), eyes.apply(noted.at)));
            Results thisYear = resultsOfTheYear(close, noted.at);
            List<Standings.Score> scores = Standings.scores(close);
            Scoreboard board = Standings.board(close, scores);
            scores.forEach(score -> rows.add(row(close, round, noted.at, score, scores, board, thisYear)));
        });
    }

    private Results resultsOfTheYear(YearNotes.Position close, int entry) {
        Results results = new Results();
        battles.subList(counted, battles.size()).stream()
                .takeWhile(battle -> battle.year() == close.campaign().year())
                .filter(battle -> {
                    Settlement settlement = battle.settlement();
                    return settlement != null
                            && settlement.entry() <= entry
                            && battle.visibleTo(close.campaign(), close.sight());
                })
                .forEach(results::add);
        return results;
    }

    private StandingRow row(
            YearNotes.Position close,
            Round round,
            int entry,
            Standings.Score score,
            List<Standings.Score> scores,
            Scoreboard board,
            Results thisYear) {
        Campaign campaign = close.campaign();
        Country country = score.country();
        Seat id = country.id();
        String team = country.nation().team();
        int won = earlierYears.of(id, Fortune.WON) + thisYear.of(id, Fortune.WON);
        int drawn = earlierYears.of(id, Fortune.DREW) + thisYear.of(id, Fortune.DREW);
        int lost = earlierYears.of(id, Fortune.LOST) + thisYear.of(id, Fortune.LOST);
        return new StandingRow(
                campaign.year(),
                round,
                id,
                team,
                Standings.rank(score, scores),
                score.points(),
                team == null ? null : board.contenderOf(id).score(),
                Secrets.prestigeSeenBy(campaign, close.sight(), country),
                score.cities(),
                won + drawn + lost,
                won,
                drawn,
                lost,
                team == null ? null : board.contenderOf(id).rank(),
                country.name(),
                country.out(),
                entry,
                Secrets.prestigeAsOf(campaign, close.sight(), id));
    }
}
