package muster.battle.rules.latewards;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import muster.battle.Battle;
import muster.battle.BattleEvent;
import muster.battle.Lots;
import muster.battle.Side;
import muster.battle.SideEvent;
import muster.battle.units.Arrivals;
import muster.game.Audience;
import muster.game.Draft;
import muster.game.News;
import muster.game.Revelation;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

/** Fills the cup each turn, and draws from it until a ward can act. */
public final class ChitDraw {
    private ChitDraw() {}

    static Optional<Seat> next(Draft<Battle> draft) {
        boolean firstGo = draft.play().clock().inPlay() == null;
        if (firstGo) {
            draft.emit(new CupFilled(fill(draft.play())));
        }
        while (!Cup.of(draft.play()).chits().isEmpty()) {
            drawOne(draft);
            WardGo go = Cup.of(draft.play()).go();
            if (go != null) {
                return Optional.of(go.side());
            }
        }
        // A turn in which no ward acts still needs a player to end it.
        return firstGo ? Optional.of(draft.play().sides().get(0).id()) : Optional.empty();
    }

    private static List<WardChit> fill(Battle battle) {
        LateWardsSettings settings = LateWardsSettings.of(battle);
        Cup cup = Cup.of(battle);
        List<WardChit> chits = new ArrayList<>();
        for (Side side : battle.sides()) {
            for (Ward ward : settings.wardsOf(side.id())) {
                if (toCome(battle, ward) && battle.turn() > ward.delay()) {
                    chits.add(new WardChit(side.id(), ward.id(), WardChit.WardChitKind.LATE_WARD));
                    if (settings.lethargyReturns() || cup.late().get(ward.id()) != Cup.Lateness.DELAYED) {
                        chits.add(new WardChit(side.id(), ward.id(), WardChit.WardChitKind.LETHARGY));
                    }
                } else if (settings.onTable(side, ward.id())) {
                    chits.add(new WardChit(side.id(), ward.id(), WardChit.WardChitKind.WARD));
                }
            }
            if (hasOwnChit(battle, side)) {
                chits.add(new WardChit(side.id(), null, WardChit.WardChitKind.WARD));
            }
        }
        return List.copyOf(chits);
    }

    private static boolean toCome(Battle battle, Ward ward) {
        return Cup.of(battle).awaits(ward)
                && !Arrivals.waiting(battle, ward.side(), ward.units()).isEmpty();
    }

    /** A side with no ward left needs a go all the same, in which other systems can bring its units on. */
    private static boolean hasOwnChit(Battle battle, Side side) {
        LateWardsSettings settings = LateWardsSettings.of(battle);
        return settings.onTable(side, null)
                || settings.wardsOf(side.id()).stream()
                        .noneMatch(ward -> toCome(battle, ward) || settings.onTable(side, ward.id()));
    }

    private static void drawOne(Draft<Battle> draft) {
        Battle battle = draft.play();
        LateWardsSettings settings = LateWardsSettings.of(battle);
        WardChit chit = Lots.one(draft, "chit", Cup.of(battle).chits(), Audience.ALL);
        Side side = battle.side(chit.side());
        if (chit.ward() == null) {
            draft.emit(new ChitDrawn(side.id(), null, chit.kind(), hasOwnChit(battle, side)));
            return;
        }
        Ward ward = settings.ward(chit.ward());
        boolean lethargy = chit.kind() == WardChit.WardChitKind.LETHARGY;
        boolean arrives = chit.kind() == WardChit.WardChitKind.LATE_WARD && toCome(battle, ward);
        draft.emit(new ChitDrawn(
                side.id(), ward.id(), chit.kind(), arrives || (!lethargy && settings.onTable(side, ward.id()))));
        if (lethargy) {
            draft.emit(new WardDelayed(side.id(), ward.id()));
        } else if (arrives) {
            draft.emit(new WardArrived(side.id(), ward.id()));
            Arrivals.bringOn(draft, side.id(), ward.units(), ward.where(), null);
        }
    }

    @Doc("This turn's chits went into the cup.")
    @News(0)
    public record CupFilled(List<WardChit> chits) implements BattleEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            SortedMap<WardId, Cup.Lateness> late = new TreeMap<>(Cup.of(battle).late());
            for (WardChit chit : chits) {
                if (chit.kind() == WardChit.WardChitKind.LATE_WARD) {
                    late.putIfAbsent(requireNonNull(chit.ward()), Cup.Lateness.DUE);
                }
            }
            return battle.changeState(
                    Cup.class, old -> new Cup(chits, List.of(), null, Collections.unmodifiableSortedMap(late)));
        }

        @Override
        public String summary(Battle battle) {
            return Words.count(chits.size(), "chit") + " went into the cup.";
        }
    }

    @Doc("A chit came out of the cup. Of a late ward's two chits, the other is set aside with it.")
    public record ChitDrawn(
            Seat side,

            @Doc("Left out for the chit of a side's units that are in no ward.") @Nullable
            WardId ward,

            WardChit.WardChitKind kind,

            @Doc("Whether it gives a go. A Lethargy chit doesn't, nor that of a ward with nobody left.")
            boolean acts)
            implements BattleEvent, Revelation {
        @Override
        public Battle apply(Battle battle) {
            WardGo go = acts ? new WardGo(side, ward, kind == WardChit.WardChitKind.LATE_WARD, false, false) : null;
            return battle.changeState(
                    Cup.class,
                    cup -> new Cup(
                            Frozen.without(
                                    cup.chits(), chit -> chit.side().equals(side) && Objects.equals(chit.ward(), ward)),
                            Frozen.plus(cup.drawn(), new WardChit(side, ward, kind)),
                            go,
                            cup.late()));
        }

        /** {@link WardDelayed} tells of Lethargy. */
        @Override
        public int weight(Seat seat) {
            return kind == WardChit.WardChitKind.LETHARGY ? 0 : 1;
        }

        @Override
        public String summary(Battle battle) {
            String whose = LateWardsSettings.of(battle).title(battle, side, ward);
            return kind == WardChit.WardChitKind.LETHARGY
                    ? "The Lethargy chit of " + whose + " was drawn."
                    : "The chit of " + whose + " was drawn" + (acts ? "." : ", with nobody left to act.");
        }
    }

    @Doc("A late ward's Lethargy chit came out before its own, so it doesn't arrive this turn.")
    @News(2)
    public record WardDelayed(Seat side, WardId ward) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Cup.mark(battle, ward, Cup.Lateness.DELAYED);
        }

        @Override
        public String summary(Battle battle) {
            return LateWardsSettings.of(battle).ward(ward).title() + " (" + battle.nameOf(side)
                    + ") was delayed by Lethargy.";
        }
    }

    @Doc("A late ward's own chit came out first, so it arrives and has its go.")
    @News(0)
    public record WardArrived(Seat side, WardId ward) implements SideEvent {
        @Override
        public Battle apply(Battle battle) {
            return Cup.mark(battle, ward, Cup.Lateness.ARRIVED);
        }

        @Override
        public String summary(Battle battle) {
            return LateWardsSettings.of(battle).ward(ward).title() + " (" + battle.nameOf(side)
                    + ") reached the field.";
        }
    }
}
