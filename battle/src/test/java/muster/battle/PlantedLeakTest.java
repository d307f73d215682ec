package muster.battle;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.stream.IntStream;
import muster.battle.rules.hiddenreserves.HiddenReserves;
import muster.battle.rules.hiddenreserves.HoldReserves.ReservesHeld;
import muster.battle.rules.hiddenreserves.Reserves;
import muster.game.Draft;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.desk.Note;
import muster.testing.TestBattle;
import muster.wire.Clerk;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The secrecy property is only worth having if it fails when a secret gets out. */
class PlantedLeakTest {
    private static final Seat RED = new Seat("red");

    enum Leak {
        VIEW,
        LOG,
        ACTIONS,
        REFUSAL
    }

    @ParameterizedTest
    @EnumSource
    void aPlantedLeakIsCaught(Leak leak) {
        var clerk = new Clerk<>(leaking(leak));
        var setup = TestBattle.bundled(new HiddenReserves(), "example");

        assertThatThrownBy(() ->
                        IntStream.range(0, 12).forEach(seed -> EverySystemTest.keepsItsSecrets(clerk, setup, 2 * seed)))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(leak == Leak.REFUSAL ? "the refusal of" : "what is seen by seats other than red");
    }

    private static String secret(Battle battle) {
        return battle.states()
                .find(Reserves.class)
                .map(all -> all.bySide().get(RED).area().toString())
                .orElse("");
    }

    @SuppressWarnings("unchecked")
    private static Kind<Battle> leaking(Leak leak) {
        return (Kind<Battle>) Proxy.newProxyInstance(
                Kind.class.getClassLoader(), new Class<?>[] {Kind.class}, (proxy, method, args) -> {
                    var name = method.getName();
                    if (leak == Leak.VIEW && name.equals("view")) {
                        return Battles.KIND.view((Battle) args[0], ((Sight) args[1]).seeingAll());
                    }
                    if (leak == Leak.ACTIONS && name.equals("actionsAt")) {
                        var battle = ((Game<Battle>) args[0]).play();
                        var actions = Battles.KIND.actions(battle, (Sight) args[1]);
                        return actions.stream()
                                .map(action -> action.with(secret(battle), action.form()))
                                .toList();
                    }
                    if (leak == Leak.LOG && name.equals("after") && args[1] instanceof ReservesHeld held) {
                        ((Draft<Battle>) args[0])
                                .emit(new Note.NoteWritten(
                                        held.side(), "", held.area().toString(), false));
                    }
                    try {
                        return method.invoke(Battles.KIND, args);
                    } catch (InvocationTargetException e) {
                        if (leak == Leak.REFUSAL
                                && name.equals("decide")
                                && e.getCause() instanceof Refusal refusal
                                && refusal.needed() == null) {
                            throw Refusal.of(refusal.code(), secret(((Draft<Battle>) args[0]).play()));
                        }
                        throw e.getCause();
                    }
                });
    }
}
