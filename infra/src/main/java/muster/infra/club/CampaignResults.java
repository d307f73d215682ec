package muster.infra.club;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.campaign.round.YearEnd;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.game.Game;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Frozen;
import muster.game.form.Words;
import muster.infra.axon.EntryOutlines;
import muster.infra.axon.EntryOutlines.Outline;
import muster.infra.games.GameRef;
import muster.infra.store.Lineage;
import org.jspecify.annotations.Nullable;

/**
 * What the club takes from one campaign's logs. It has only what a spectator may know, and names seats but no members.
 *
 * @param hash of the campaign's head
 * @param ending null while it runs
 */
record CampaignResults(
        Lineage lineage,
        String hash,
        String name,
        String when,
        List<Seat> players,
        List<Fought> battles,
        @Nullable Ending ending) {
    private static final Sight SPECTATOR = Sight.of(Seat.SPECTATOR);
    private static final List<String> EVENTS = Frozen.plus(Generals.EVENTS, Words.tag(YearEnd.CampaignEnded.class));

    /** A battle's play can't change while the same entry of the campaign holds its result. */
    record Settled(String battle, int entry) {
        static Settled of(GameRef<Campaign> ref, Engagement battle) {
            return new Settled(
                    battle.key().within(ref.id()),
                    requireNonNull(battle.settlement()).entry());
        }
    }

    record Fought(
            Settled settled, List<Seat> sides, @Nullable Seat winner, Generals generals) {}

    /** @param winners those that a player had, and no bot */
    record Ending(int entry, List<Seat> winners, @Nullable String wonBy) {}

    /** Reads only the logs of the battles that {@code before} lacks. */
    static CampaignResults of(
            EntryOutlines outlines,
            GameRef<Campaign> ref,
            Game<Campaign> game,
            Lineage lineage,
            @Nullable CampaignResults before) {
        if (before != null && before.hash().equals(game.hash())) {
            return before;
        }
        Campaign campaign = game.play();
        Map<Settled, Generals> known = before == null || !before.lineage().equals(lineage)
                ? Map.of()
                : before.battles().stream().collect(Collectors.toMap(Fought::settled, Fought::generals));
        List<Engagement> counting = campaign.battles()
                .since(1)
                .filter(battle -> battle.settled() && !battle.annulled() && battle.visibleTo(campaign, SPECTATOR))
                .toList();
        Map<String, List<Outline>> logs = logsOf(
                outlines,
                ref,
                campaign.season().ended(),
                Frozen.without(counting, battle -> known.containsKey(Settled.of(ref, battle))));

        List<Fought> battles = counting.stream()
                .map(battle -> {
                    Settled settled = Settled.of(ref, battle);
                    Generals generals = known.get(settled);
                    if (generals == null) {
                        generals = Generals.of(battle, logs.getOrDefault(settled.battle(), List.of()));
                    }
                    return new Fought(settled, battle.sides(), battle.winner(), generals);
                })
                .toList();
        return new CampaignResults(
                lineage,
                requireNonNull(game.hash()),
                ref.publicTitle(campaign),
                campaign.nameOf(campaign.season().round()) + ", "
                        + campaign.charter().label(campaign.year()),
                game.desk().seating().players(),
                battles,
                campaign.season().ended() ? ending(game, logs.getOrDefault(ref.id(), List.of())) : null);
    }

    /** By game. Only a campaign that has ended is read from its start. */
    private static Map<String, List<Outline>> logsOf(
            EntryOutlines outlines, GameRef<Campaign> ref, boolean ended, List<Engagement> battles) {
        List<String> ids =
                battles.stream().map(battle -> battle.key().within(ref.id())).toList();
        return (ended
                        ? Stream.of(1)
                        : battles.stream().map(battle -> battle.key().entry()))
                .min(Integer::compare).stream()
                        .flatMap(from -> outlines.read(ref.id(), from, ids, EVENTS).stream())
                        .collect(Collectors.groupingBy(Outline::game));
    }

    private static Ending ending(Game<Campaign> game, List<Outline> log) {
        Campaign campaign = game.play();
        List<Seat> winners = YearEnd.winners(campaign);
        List<Outline> endings = log.stream()
                .filter(entry -> entry.eventsOf(GameRef.CAMPAIGNS, YearEnd.CampaignEnded.class)
                        .findAny()
                        .isPresent())
                .toList();
        return new Ending(
                Generals.whenEnded(endings).orElse(game.head()),
                Frozen.without(
                        winners,
                        seat -> campaign.country(seat).bot()
                                || campaign.country(seat).retired()),
                winners.isEmpty() ? null : YearEnd.winnersTold(campaign, winners));
    }
}
