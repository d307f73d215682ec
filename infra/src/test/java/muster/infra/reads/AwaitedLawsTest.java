package muster.infra.reads;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.infra.games.GameRef;
import muster.testing.Awaiting;
import muster.testing.HoldingUp;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.Quoted;
import muster.testing.Receiver;
import muster.testing.RemotePlayer;
import muster.testing.Soak;
import muster.wire.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** In random play, every answer to "who is awaited?" is the to-do list's. */
class AwaitedLawsTest {
    private static final LocalServer SERVER = LocalServer.fresh();
    private static final Receiver RECEIVER = new Receiver();
    private static final Set<String> TYPES_SEEN = new TreeSet<>();
    private static final String DEADLINES = "deadlines:{orders:'P2D',battles:'P3D',missesToBot:0},";

    /** What is the same in a to-do item and in a view's. */
    private record Item(String seat, String type, String battle, int number, boolean blocking) {
        static Item of(String seat, JsonNode item) {
            return new Item(
                    seat,
                    item.get("type").asText(),
                    item.path("battle").asText(),
                    item.path("number").asInt(),
                    item.get("blocking").asBoolean());
        }

        /** A side is called once when play comes to it, and not for each question at the table. */
        boolean isCalledFor(boolean inBattle) {
            return !(type.equals("question") && (inBattle || !battle.isEmpty()));
        }

        Item atAnyUrgency() {
            return new Item(seat, type, battle, number, false);
        }
    }

    private record Seen(List<Item> todo, JsonNode awaited, String tag) {}

    @AfterAll
    static void everyTypeOccurred() {
        RECEIVER.close();
        SERVER.close();
        assertThat(TYPES_SEEN).contains("result", "question", "dispute", "offer", "proposal", "battle", "orders");
    }

    static Stream<Arguments> games() {
        return IntStream.range(0, Soak.ON ? 5 : 1)
                .boxed()
                .flatMap(seed -> Stream.of(
                                DEADLINES + "rules:{alliesHaveASay:true}",
                                DEADLINES + "fog:true,systems:{sieges:{},contingents:{},tributaries:{}}",
                                "systems:{challenges:{},'standing-armies':{},'order-of-play':{moves:'in-turn'}}",
                                "quatre-bras")
                        .map(game -> Arguments.of(game, seed)));
    }

    @ParameterizedTest
    @MethodSource("games")
    void theViewsMeTheStreamsAndTheNoticesAgreeWithIt(String variety, int seed) {
        SERVER.seeded(seed);
        boolean lone = !variety.contains(":");
        var game = lone ? SERVER.battle("{scenario:'" + variety + "'}") : SERVER.small(variety);
        var awaiting = new Awaiting(game, RECEIVER);
        var player = new RemotePlayer(seed)
                .weighing("rerun", 0.1)
                .weighing("settle-by-dice", 0.5)
                .weighing("report-result", lone ? 0.2 : 9)
                .weighing("concede", 0)
                .weighing("confirm-result", lone ? 0 : 9)
                .weighing("reject-result", 3)
                .weighing("raise-dispute", 0.6)
                .weighing("rule-on-dispute", 3)
                .weighing("propose", 0.4)
                .weighing("agree", 2)
                .weighing("object", 1)
                .weighing("pause", 0.2);
        var random = new Random(seed);
        var before = new HashMap<String, Seen>();
        var justAfter = new HashMap<Integer, JsonNode>();
        if (variety.contains("alliesHaveASay")) {
            // Random orders seldom bring an ally into a battle.
            AwaitedTest.alliedAtCapua(game);
            awaiting.notices();
        }

        for (int step = 0; step < (Soak.ON ? 250 : 70); step++) {
            var battles = lone ? List.<String>of() : Quoted.each(game.rows("umpire", "battles"), "id");
            var any = battles.isEmpty() ? game : game.battle(battles.get(random.nextInt(battles.size())));
            int head = game.head();
            player.step(random.nextInt(4) == 0 ? any : game);
            check(game, awaiting, before, "after step " + step);
            if (!any.equals(game)) {
                checkBattle(game, any);
            }
            if (game.head() > head) {
                justAfter.put(game.head(), before.get("umpire").awaited());
            }
        }

        game.send("umpire", "{type:'note',text:'The end.'}");
        assertThat(justAfter)
                .isNotEmpty()
                .allSatisfy((entry, then) -> assertThat(
                                game.view("umpire", entry, null).get("awaited"))
                        .as("after entry %d", entry)
                        .isEqualTo(then));
    }

    private static List<Item> todo(LocalGame game, String seat) {
        return Awaiting.todo(game, seat).stream()
                .map(item -> Item.of(seat, item))
                .filter(item -> !item.type().equals("bot"))
                .toList();
    }

    private static List<Item> awaited(JsonNode view) {
        return view.get("awaited")
                .valueStream()
                .map(item -> Item.of(item.get("seat").asText(), item))
                .toList();
    }

    private static void checkOwnView(JsonNode view, String seat, List<Item> todo, String when) {
        assertThat(awaited(view))
                .filteredOn(item -> item.seat().equals(seat))
                .as("the view of %s %s", seat, when)
                .containsExactlyInAnyOrderElementsOf(todo);
        assertThat(view.get("waitingFor").valueStream().map(JsonNode::asText))
                .containsExactlyElementsOf(
                        awaited(view).stream().map(Item::seat).distinct().toList());
    }

    private static void check(LocalGame game, Awaiting awaiting, Map<String, Seen> before, String when) {
        var whole = game.view("umpire");
        var notices = awaiting.notices();
        var all = new ArrayList<Item>();
        boolean lone = game.ref().kind() == GameRef.BATTLES.kind();

        for (var seat : game.tokens().keySet()) {
            var view = seat.equals("umpire") ? whole : game.view(seat);
            var now = new Seen(todo(game, seat), view.get("awaited"), awaiting.tag(seat));
            var was = before.put(seat, now);
            var messages = awaiting.stream(seat);
            all.addAll(now.todo());

            checkOwnView(view, seat, now.todo(), when);
            assertThat(awaited(view)).as("what %s reads %s", seat, when).isSubsetOf(awaited(whole));
            assertThat(awaiting.me(seat))
                    .as("me for %s %s", seat, when)
                    .isEqualTo(!now.todo().isEmpty());
            assertThat(messages)
                    .filteredOn(message -> "battle".equals(message.event()))
                    .allMatch(message ->
                            Json.parse(message.data()).get("waitingFor").equals(view.get("waitingFor")));
            if (now.todo().isEmpty()) {
                assertThat(notices).as(when).noneMatch(notice -> notice.matches(seat + " (awaited|proposal).*"));
            }
            if (was != null && !was.awaited().equals(now.awaited())) {
                assertThat(messages).as("the stream of %s %s", seat, when).isNotEmpty();
                assertThat(now.tag()).as("the ETag of %s %s", seat, when).isNotEqualTo(was.tag());
                if (hasNew(was.todo(), now.todo(), lone)) {
                    assertThat(notices)
                            .as("for %s, which was %s, %s", now.todo(), was.todo(), when)
                            .anyMatch(notice -> notice.matches(seat + " (awaited|proposal).*"));
                }
            }
            if (seat.equals("spectator")) {
                assertThat(game.json(SERVER.services.list.page(game.ref().clerk(), null, 1, null, false, null))
                                .at("/games/0/waitingFor"))
                        .isEqualTo(view.get("waitingFor"));
            }
        }
        assertThat(awaited(whole)).as(when).containsExactlyInAnyOrderElementsOf(all);
        assertThat(awaiting.reminded())
                .as("the reminders %s", when)
                .containsExactlyInAnyOrderElementsOf(whole.hasNonNull("deadline") ? HoldingUp.of(whole) : List.of());
        all.forEach(item -> TYPES_SEEN.add(item.type()));
    }

    private static boolean hasNew(List<Item> was, List<Item> now, boolean lone) {
        var old = was.stream().map(Item::atAnyUrgency).toList();
        boolean wasAtTheTable =
                lone && was.stream().anyMatch(item -> item.type().matches("battle|question"));
        return now.stream()
                .filter(item ->
                        item.isCalledFor(lone) && !(wasAtTheTable && item.type().equals("battle")))
                .anyMatch(item -> !old.contains(item.atAnyUrgency()));
    }

    /** A battle's own view follows its own list, and whoever it waits for is awaited in the campaign too. */
    private static void checkBattle(LocalGame war, LocalGame battle) {
        for (var item : awaited(battle.view("umpire"))) {
            checkOwnView(battle.view(item.seat()), item.seat(), todo(battle, item.seat()), "in " + battle.id());
            assertThat(todo(war, item.seat()))
                    .as("the campaign's item for %s", item)
                    .anyMatch(held ->
                            held.battle().equals(battle.id()) && held.type().equals(item.type()));
        }
    }
}
