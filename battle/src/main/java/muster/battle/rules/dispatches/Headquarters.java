package muster.battle.rules.dispatches;

import java.util.List;
import java.util.Optional;
import muster.battle.Battle;
import muster.battle.Checks;
import muster.battle.Side;
import muster.battle.Unit;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.game.form.Words;

/** One side's commander with his letters, as a battle stands. */
record Headquarters(Battle battle, Side side, DispatchesSettings settings, DispatchWriter writer, Postbag bag) {
    static Optional<Headquarters> find(Battle battle, Seat side) {
        DispatchesSettings settings = battle.settings(DispatchesSettings.class);
        return Optional.ofNullable(settings.commanders().get(side))
                .map(writer ->
                        new Headquarters(battle, battle.side(side), settings, writer, Postbags.of(battle, side)));
    }

    static Headquarters of(Battle battle, Seat side) {
        return find(battle, side)
                .orElseThrow(() ->
                        Refusal.of("no-commander", battle.nameOf(side) + " has no commander who writes dispatches."));
    }

    static Headquarters ofSender(Draft<Battle> draft) {
        return of(draft.play(), Checks.ownSide(draft).id());
    }

    static List<Headquarters> all(Battle battle) {
        return battle.sides().stream()
                .flatMap(side -> find(battle, side.id()).stream())
                .toList();
    }

    Seat seat() {
        return side.id();
    }

    int pointsLeft() {
        return writer.commandPoints() - bag.spentIn(battle.turn());
    }

    int modifier() {
        boolean enemy = Postbags.of(battle, battle.enemyOf(seat()).id()).retiring();
        return (bag.retiring() ? settings.ownRetiring() : 0) + (enemy ? settings.enemyRetiring() : 0);
    }

    List<DispatchWriter.HeldBrigade> stillAway() {
        return Frozen.without(writer.brigades(), brigade -> bag.arrived().contains(brigade.id()));
    }

    /** He acts in his side's go, from the table, with points in hand. {@code deed} ends the sentence "He may …". */
    void requireAble(int cost, String deed) {
        Checks.fighting(battle);
        Unit commander = side.unit(writer.unit());
        if (!seat().equals(battle.clock().inPlay())) {
            throw Refusal.of(
                    "not-in-play",
                    commander.name() + " may " + deed + " only while his side is in play. " + Checks.now(battle));
        }
        Refusal.unless(
                commander.onTable(), "commander-absent", commander.name() + " must be on the table to " + deed + ".");
        Refusal.unless(
                cost <= pointsLeft(),
                "too-few-command-points",
                commander.name() + " has " + Words.count(pointsLeft(), "command point") + " left this turn, and needs "
                        + cost + ".");
    }
}
