package muster.battle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import muster.battle.setup.Enlist.UnitsEnlisted;
import muster.battle.units.Arrivals.UnitsRaised;
import muster.battle.units.Casualties.StrengthChanged;
import muster.battle.units.SetUnit.UnitAmended;
import muster.game.AnyTimeCommand;
import muster.game.Refusal;
import muster.game.desk.Propose;
import muster.game.desk.Rewound;
import muster.testing.Draws;
import muster.testing.Laws;
import muster.testing.RandomPlayer;
import muster.testing.TestBattle;
import muster.wire.Written;

/** What must hold of a battle under any rule systems, beyond what holds of every game. */
final class BattleLaws {
    private final TestBattle battle;
    private int checked;

    BattleLaws(TestBattle battle) {
        this.battle = battle;
    }

    void check() {
        battle.game.entries.subList(checked, battle.head()).forEach(BattleLaws::conserved);
        checked = battle.head();
        hiddenUnitsAreNeverNamed();
    }

    /** Units and strength come and go only by the events that say so. */
    private static void conserved(Written<Battle> written) {
        var entry = written.entry();
        for (var side : written.after().play().sides()) {
            assertThat(Unit.ids(side.units())).doesNotHaveDuplicates();
            assertThat(side.units())
                    .allMatch(unit ->
                            unit.strength() >= 0 && (unit.strength() == 0) == (unit.status() == Status.DESTROYED));
            if (!entry.eventsOf(UnitsEnlisted.class).isEmpty()
                    || !entry.eventsOf(Rewound.class).isEmpty()) {
                continue;
            }
            var before = written.before().play().side(side.id());
            var raised = entry.eventsOf(UnitsRaised.class).stream()
                    .filter(event -> event.side().equals(side.id()))
                    .flatMap(event -> event.units().stream())
                    .toList();
            assertThat(side.units()).hasSize(before.units().size() + raised.size());
            if (entry.eventsOf(StrengthChanged.class).isEmpty()
                    && entry.eventsOf(UnitAmended.class).isEmpty()) {
                assertThat(everMustered(side))
                        .isEqualTo(everMustered(before)
                                + raised.stream().mapToInt(UnitSetup::strength).sum());
            }
        }
    }

    private static int everMustered(Side side) {
        return side.units().stream()
                .mapToInt(unit -> unit.strength() + unit.lost())
                .sum();
    }

    private void hiddenUnitsAreNeverNamed() {
        var play = battle.play();
        var last = battle.game.last().entry();
        // A player may give his own secrets away, in a report or a proposal.
        if (play.ended()
                || play.report() != null
                || battle.game.game().desk().docket().proposals().stream()
                        .anyMatch(open -> !(open.command() instanceof AnyTimeCommand))
                || !last.eventsOf(Propose.Proposed.class).isEmpty()) {
            return;
        }
        for (var side : play.sides()) {
            var enemy = play.enemyOf(side.id());
            var hidden = side.units(unit -> !unit.seen()
                    && enemy.find(unit.id()).isEmpty()
                    && !Draws.drawn(unit.id().value()));
            if (!hidden.isEmpty()) {
                var named = new HashSet<String>();
                boolean withActions = Laws.DEEP || battle.head() % 4 == 0;
                gatherTexts(withActions ? battle.game.view(enemy.id()) : battle.game.knowledge(enemy.id()), named);
                battle.game.log(enemy.id(), battle.head() - 1).forEach(entry -> gatherTexts(entry, named));
                assertThat(Unit.ids(hidden))
                        .as("hidden units that %s sees", enemy.id())
                        .noneMatch(unit -> named.contains(unit.value()));
            }
        }
    }

    private static void gatherTexts(JsonNode json, Set<String> texts) {
        if (json.isTextual()) {
            texts.add(json.textValue());
        }
        json.fieldNames().forEachRemaining(texts::add);
        json.forEach(part -> gatherTexts(part, texts));
    }

    /** From wherever random play left it, the listed examples alone carry it two turns on and then end it. */
    void canBeFinished(RandomPlayer player) {
        int goal = battle.play().turn() + 2;
        for (int step = 0; !battle.play().ended(); step++) {
            assertThat(step)
                    .as("steps to finish from %s", battle.play().clock())
                    .isLessThan(400);
            boolean fighting = battle.play().turn() < goal
                    && (battle.play().inSetup() || battle.play().clock().inPlay() != null);
            var wanted = fighting
                    ? List.of("resume", "ready", "end-turn")
                    : List.of("resume", "confirm-result", "report-result");
            var moves = new ArrayList<RandomPlayer.Move>();
            for (var type : wanted) {
                battle.game
                        .seats()
                        .forEach(seat -> battle.game.actions(seat).stream()
                                .filter(action -> action.example().type().equals(type))
                                .forEach(action -> moves.add(player.example(battle.game, seat, action))));
            }
            Question.pending(battle.play())
                    .forEach(question -> moves.add(player.example(battle.game, question.side(), question.answer())));
            assertThat(moves).as("ways on from %s", battle.play().clock()).isNotEmpty();
            assertThat(moves.get(0).sendTo(battle).map(Refusal::detail)).isEmpty();
        }
    }
}
