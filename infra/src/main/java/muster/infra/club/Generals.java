package muster.infra.club;

import static muster.infra.games.GameRef.BATTLES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import muster.battle.result.Ending.BattleEnded;
import muster.battle.result.FromCampaign.ForceDice;
import muster.battle.result.FromCampaign.PlayerReturned;
import muster.battle.result.FromCampaign.SideHandedOver;
import muster.battle.result.Result;
import muster.battle.setup.CreateBattle.BattleCreated;
import muster.battle.setup.CreateBattle.General;
import muster.campaign.state.Engagement;
import muster.game.Command;
import muster.game.DeskCommand;
import muster.game.Seat;
import muster.game.desk.Rewound;
import muster.game.desk.Timeline;
import muster.game.form.Words;
import muster.infra.axon.EntryOutlines.Outline;
import org.jspecify.annotations.Nullable;

/**
 * Who commanded the sides of a finished battle, as its own log tells it.
 *
 * @param runs the commands that players sent and that still stand, in their order
 * @param bots the sides that a bot had at the end
 * @param endedAt the campaign's head when the battle ended
 */
record Generals(List<Run> runs, Set<Seat> bots, int endedAt) {
    static final List<String> EVENTS = Stream.of(
                    BattleCreated.class, SideHandedOver.class, PlayerReturned.class, Rewound.class, BattleEnded.class)
            .map(Words::tag)
            .toList();

    private static final Map<String, Class<?>> COMMANDS = BATTLES.wire().members(Command.class);

    /** Whose a command was, and the campaign's head when he sent it. A seat's own link has no {@code person}. */
    record Sender(Seat side, @Nullable String person, int at) {}

    record Run(Sender sender, int commands) {}

    static Generals of(Engagement battle, List<Outline> log) {
        Timeline timeline = new Timeline(log.stream()
                .flatMap(entry ->
                        entry.eventsOf(BATTLES, Rewound.class).map(back -> new Timeline.Cut(back.to(), entry.n())))
                .toList());
        List<Outline> standing = log.stream()
                .filter(entry -> timeline.cutOf(entry.n()).isEmpty())
                .toList();
        List<Outline> endings = log.stream()
                .filter(entry ->
                        entry.eventsOf(BATTLES, BattleEnded.class).anyMatch(end -> end.how() != Result.How.ANNULLED))
                .toList();
        return new Generals(
                runs(battle, log, standing),
                bots(battle, standing),
                whenEnded(endings).orElse(battle.key().entry()));
    }

    /** A rerun ends a game again long after it was played, so the last ending that no rerun wrote comes first. */
    static Optional<Integer> whenEnded(List<Outline> endings) {
        return endings.stream()
                .reduce((earlier, later) -> later.rerun() && !earlier.rerun() ? earlier : later)
                .map(Outline::campaignHead);
    }

    private static List<Run> runs(Engagement battle, List<Outline> log, List<Outline> standing) {
        Map<Integer, Outline> firstSent = new HashMap<>();
        log.forEach(entry -> firstSent.put(entry.n(), firstSent.getOrDefault(entry.repeats(), entry)));
        Map<Sender, Integer> counts = new LinkedHashMap<>();
        for (Outline entry : standing) {
            Outline sent = firstSent.getOrDefault(entry.n(), entry);
            if (battle.sides().contains(sent.seat())
                    && sent.by().equals(sent.seat())
                    && !sent.rerun()
                    && isPlay(sent)) {
                Sender sender = new Sender(sent.seat(), sent.person(), sent.campaignHead());
                Integer before = counts.remove(sender);
                counts.put(sender, before == null ? 1 : before + 1);
            }
        }
        List<Run> runs = new ArrayList<>();
        counts.forEach((sender, commands) -> runs.add(new Run(sender, commands)));
        return List.copyOf(runs);
    }

    /** A note, a dispute or a battle report is no part of the fighting. */
    private static boolean isPlay(Outline entry) {
        return !DeskCommand.class.isAssignableFrom(COMMANDS.getOrDefault(entry.command(), Command.class));
    }

    private static Set<Seat> bots(Engagement battle, List<Outline> standing) {
        Set<Seat> bots = new HashSet<>();
        for (Outline entry : standing) {
            entry.eventsOf(BATTLES, BattleCreated.class)
                    .flatMap(created -> created.sides().stream())
                    .filter(General::bot)
                    .forEach(general -> bots.add(general.id()));
            entry.eventsOf(BATTLES, SideHandedOver.class).forEach(handed -> bots.add(handed.side()));
            entry.eventsOf(BATTLES, PlayerReturned.class).forEach(back -> bots.remove(back.side()));
            if (lastPlayerLeft(battle, entry)) {
                bots.addAll(battle.sides());
            }
        }
        return Set.copyOf(bots);
    }

    /** The battle isn't told of that hand-over. Its campaign only has it diced, some time after opening it. */
    private static boolean lastPlayerLeft(Engagement battle, Outline entry) {
        Integer cause = entry.cause();
        return entry.command().equals(Words.tag(ForceDice.class))
                && !entry.rerun()
                && cause != null
                && cause > battle.key().entry();
    }
}
