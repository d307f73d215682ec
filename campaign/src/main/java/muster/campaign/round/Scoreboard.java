package muster.campaign.round;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import muster.campaign.state.Campaign;
import muster.campaign.state.countries.Country;
import muster.campaign.state.hooks.ClubRules;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.game.form.Words;

/**
 * Who leads, by team where there are teams. The same ranking decides who wins.
 *
 * @param contenders the best first
 * @param declared whether a house rule has declared the first of them the winner
 */
public record Scoreboard(List<Contender> contenders, boolean declared) {
    /** A declared winner counts only once the campaign has ended, since the rule that declares one may be a secret. */
    public static Scoreboard of(Campaign campaign, ToIntFunction<Country> score) {
        return of(campaign, score, campaign.season().ended() ? ClubRules.victorOf(campaign) : Optional.empty());
    }

    static Scoreboard of(Campaign campaign, ToIntFunction<Country> score, Optional<Seat> victor) {
        List<Contender> unranked = campaign.countries().stream()
                .filter(country -> !country.nation().neutral())
                .collect(Collectors.groupingBy(Country::party, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(members -> unranked(campaign, members, score))
                .toList();
        Optional<String> won = victor.map(id -> campaign.country(id).party());
        Comparator<Contender> bestFirst = Comparator.comparing((Contender one) -> won.filter(
                                campaign.country(one.countries().get(0)).party()::equals)
                        .isEmpty())
                .thenComparing(Contender::out)
                .thenComparing(Contender::score, Comparator.reverseOrder());
        List<Contender> sorted = unranked.stream().sorted(bestFirst).toList();
        Contender[] ranked = new Contender[sorted.size()];
        for (int i = 0; i < ranked.length; i++) {
            Contender one = sorted.get(i);
            int rank = i > 0 && bestFirst.compare(one, sorted.get(i - 1)) == 0 ? ranked[i - 1].rank() : i + 1;
            ranked[i] = new Contender(rank, one.name(), one.team(), one.countries(), one.score(), one.out());
        }
        return new Scoreboard(List.of(ranked), victor.isPresent());
    }

    private static Contender unranked(Campaign campaign, List<Country> members, ToIntFunction<Country> score) {
        Country first = members.get(0);
        String team = first.nation().team();
        return new Contender(
                0,
                requireNonNullElse(team, campaign.nameOf(first.id())),
                team != null,
                members.stream().map(Country::id).toList(),
                members.stream().mapToInt(score).sum(),
                members.stream().noneMatch(Country::active));
    }

    public boolean hasTeams() {
        return Frozen.any(contenders, Contender::team);
    }

    /** Those who would win if the campaign ended now. */
    public List<Contender> leaders() {
        return Frozen.without(contenders, one -> one.rank() > 1 || (one.out() && !declared));
    }

    /** The best of those that are still in, after the leaders. */
    public List<Contender> runnersUp() {
        int rank = leaders().size() + 1;
        return Frozen.without(contenders, one -> one.rank() != rank || one.out());
    }

    public Contender contenderOf(Seat country) {
        return Frozen.first(contenders, one -> one.countries().contains(country))
                .orElseThrow();
    }

    /** Such as "East (The Herons and The Wolves)". */
    public static String withMembers(Campaign campaign, Contender one) {
        return one.team() ? one.name() + " (" + Words.list(one.countries(), campaign::nameOf) + ")" : one.name();
    }

    /** Those that these countries belong to. */
    public List<Contender> having(List<Seat> countries) {
        return Frozen.without(contenders, one -> !Frozen.any(one.countries(), countries::contains));
    }
}
