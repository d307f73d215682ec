package muster.infra.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import muster.battle.Battle;
import muster.battle.BattleCommand;
import muster.battle.BattleEvent;
import muster.battle.Battles;
import muster.game.Draft;
import muster.game.Kind;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Vocabulary;
import muster.infra.games.GameRef;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.Quoted;
import muster.wire.Clerk;
import muster.wire.Json;
import muster.wire.Upcasters;
import muster.wire.Written;
import org.junit.jupiter.api.Test;

/** How an event changes: here a flag becomes a count. Games stored before the change keep their hashes, and play on. */
@SuppressWarnings("SameNameButDifferent") // An event keeps its name.
class UpcasterTest {
    /** The release that wrote the game. */
    public static final class Before {
        @Doc("Gunfire was heard.")
        public record GunsHeard(boolean heavy) implements BattleEvent {
            @Override
            public Battle apply(Battle battle) {
                return battle;
            }

            @Override
            public String summary(Battle battle) {
                return heavy ? "Heavy gunfire." : "Gunfire.";
            }
        }

        public record Listen() implements BattleCommand {
            @Override
            public void decide(Draft<Battle> draft) {
                draft.emit(new GunsHeard(true));
            }
        }
    }

    /** The release that changes the event. It keeps the name, and adds one step to {@code Upcasters.RELEASED}. */
    public static final class After {
        static final Upcasters UPCASTERS = Upcasters.RELEASED.then(
                "GunsHeard", event -> event.put("guns", event.remove("heavy").asBoolean() ? 12 : 2));

        @Doc("Gunfire was heard.")
        public record GunsHeard(int guns) implements BattleEvent {
            @Override
            public Battle apply(Battle battle) {
                return battle;
            }

            @Override
            public String summary(Battle battle) {
                return guns + " guns were heard.";
            }
        }

        public record Listen() implements BattleCommand {
            @Override
            public void decide(Draft<Battle> draft) {
                draft.emit(new GunsHeard(12));
            }
        }
    }

    @SuppressWarnings("unchecked")
    private static GameRef<Battle> seenBy(Class<?> release, Upcasters upcasters, String id) {
        InvocationHandler withOneMoreCommand =
                (proxy, method, arguments) -> method.getName().equals("vocabulary")
                        ? Battles.KIND.vocabulary().and(Vocabulary.of(release))
                        : method.invoke(Battles.KIND, arguments);
        var kind = (Kind<Battle>)
                Proxy.newProxyInstance(release.getClassLoader(), new Class<?>[] {Kind.class}, withOneMoreCommand);
        return GameRef.parse(new Clerk<>(kind, upcasters), id);
    }

    private static Written<Battle> listen(LocalServer server, GameRef<Battle> game) {
        return server.services.store.write(
                game,
                transaction -> transaction.submit(
                        game, new Clerk.Request(Seat.UMPIRE, Seat.UMPIRE, Quoted.object("{type:'listen'}"))));
    }

    @Test
    void anOldEventIsReadInItsNewFormAndStaysStoredInItsOld() {
        try (var old = LocalServer.fresh();
                var upgraded = old.twin();
                var downgraded = old.twin()) {
            var battle = old.battle("{scenario:'neerwinden'}");
            var before = seenBy(Before.class, Upcasters.RELEASED, battle.id());
            var after = seenBy(After.class, After.UPCASTERS, battle.id());
            var first = listen(old, before);

            var second = listen(upgraded, after);
            var log = Json.array()
                    .addAll(new LocalGame(upgraded, after, battle.tokens())
                            .log("umpire")
                            .subList(1, 3));
            assertThat(log.findValuesAsText("summary")).containsExactly("12 guns were heard.", "12 guns were heard.");
            assertThat(log.at("/0/hash").asText()).isEqualTo(first.stored().hash());
            assertThat(old.services.database.list(
                            "select revision || ' ' || payload from events where name = 'GunsHeard' order by sequence",
                            row -> row.getString(1)))
                    .containsExactly("1 {\"heavy\": true}", "2 {\"guns\": 12}");
            assertThat(after.clerk().upcast(first.stored()).get("events"))
                    .as("what verify compares")
                    .isEqualTo(second.stored().body().get("events"));

            assertThatThrownBy(() -> downgraded.services.store.history().head(before))
                    .hasMessageContaining("doesn't know revision 2 of the event 'GunsHeard'");
        }
    }
}
