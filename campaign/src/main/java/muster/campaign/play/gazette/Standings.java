package muster.campaign.play.gazette;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.campaign.round.YearEnd;
import muster.campaign.state.Campaign;
import muster.campaign.state.countries.Country;
import muster.campaign.state.queries.Figures;
import muster.campaign.state.queries.Secrets;
import muster.campaign.state.queries.Territory;
import muster.game.form.Words;

/** The countries' scores as a seat may know them, and how they moved between two moments. */
final class Standings {
    record Score(Country country, String name, int points, int cities) {}

    private static final Comparator<Score> BEST_FIRST = Comparator.comparing(
                    (Score score) -> score.country().out())
            .thenComparing(Score::points, Comparator.reverseOrder());

    private final List<Score> before;
    private final List<Score> after;

    Standings(YearNotes.Position opening, YearNotes.Position close) {
        before = scores(opening);
        after = scores(close);
    }

    static List<Score> scores(YearNotes.Position position) {
        Campaign seen = Secrets.asSeenBy(position.campaign(), position.sight());
        return seen.countries().stream()
                .filter(country -> !country.nation().neutral())
                .map(country -> new Score(
                        country,
                        seen.nameOf(country.id()),
                        Figures.score(seen, country.id(), Secrets.prestigeSeenBy(seen, position.sight(), country)),
                        Territory.citiesOf(seen, country.id()).size()))
                .sorted(BEST_FIRST)
                .toList();
    }

    List<Gazette.GazetteStanding> table() {
        return after.stream().map(this::row).toList();
    }

    private Gazette.GazetteStanding row(Score now) {
        Country country = now.country();
        Optional<Score> was = before.stream()
                .filter(score -> score.country().id().equals(country.id()))
                .findFirst();
        return new Gazette.GazetteStanding(
                rank(now, after),
                was.map(score -> rank(score, before)).orElse(null),
                country.id(),
                country.nation().team() == null ? now.name() : country.name(),
                country.nation().team(),
                now.points(),
                now.points() - was.map(Score::points).orElse(0),
                now.cities(),
                now.cities() - was.map(Score::cities).orElse(0),
                country.out());
    }

    static int rank(Score score, List<Score> all) {
        return 1
                + (int) all.stream()
                        .filter(other -> BEST_FIRST.compare(other, score) < 0)
                        .count();
    }

    /** Under fog the reader has only his own prestige up to date, which flatters him. */
    String sentence(boolean fogged) {
        String known = lead();
        return fogged && !known.isEmpty() ? "As far as is known, " + known : known;
    }

    /** Who leads. A team's score is the sum of its countries', as it is at the campaign's end. */
    private String lead() {
        Map<String, Integer> totals = totals(after);
        List<String> leaders = best(totals);
        if (leaders.isEmpty()) {
            return "";
        }
        String points = Words.count(requireNonNull(totals.get(leaders.get(0))), "point");
        if (leaders.size() > 1) {
            return names(leaders) + " shared the lead with " + points + ".";
        }
        String lead = names(leaders) + (best(totals(before)).equals(leaders) ? " kept" : " took") + " the lead with "
                + points;
        totals.remove(leaders.get(0));
        List<String> next = best(totals);
        return lead + (next.isEmpty() ? "." : ", ahead of " + names(next) + " on " + totals.get(next.get(0)) + ".");
    }

    private static Map<String, Integer> totals(List<Score> scores) {
        return YearEnd.totals(scores, Score::country, Score::points);
    }

    private static List<String> best(Map<String, Integer> totals) {
        int most = totals.values().stream().mapToInt(Integer::intValue).max().orElse(0);
        return totals.entrySet().stream()
                .filter(total -> total.getValue() == most)
                .map(Map.Entry::getKey)
                .toList();
    }

    private String names(List<String> parties) {
        return parties.size() > 3
                ? parties.size() + " rivals"
                : Words.list(after.stream()
                        .filter(score -> parties.contains(score.country().party()))
                        .map(score ->
                                requireNonNullElse(score.country().nation().team(), score.name()))
                        .distinct()
                        .toList());
    }
}
