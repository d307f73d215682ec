package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.battle.Battle;
import muster.battle.Battles;
import muster.battle.Phase;
import muster.battle.RuleSystem;
import muster.battle.setup.BattleSetup;
import muster.battle.setup.CreateBattle;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Submission;
import muster.rerun.battle.BattleRerun;
import muster.wire.Clerk;
import muster.wire.Json;

/** A battle that stands alone. */
public final class TestBattle extends Table {
    public static final Clerk<Battle> CLERK = new Clerk<>(Battles.KIND);

    public final TestGame<Battle> game;

    private TestBattle(TestGame<Battle> game) {
        this.game = game;
    }

    /** {@code faces} are the server's first. */
    public static TestBattle of(String setup, int... faces) {
        var dice = new LoadedDice(1, false);
        dice.fix(faces);
        return of(CLERK, Quoted.object(setup), dice);
    }

    public static TestBattle seeded(ObjectNode setup, long seed) {
        return of(CLERK, setup, new LoadedDice(seed, false));
    }

    public static TestBattle of(Clerk<Battle> clerk, ObjectNode setup, LoadedDice dice) {
        var battle = new TestBattle(new TestGame<>(clerk, "battle", dice));
        var create = clerk.wire().founding(setup, BattleSetup.class, CreateBattle::alone);
        battle.submit(battle.game, clerk.request(new Submission(Seat.HOST, Seat.HOST, create, List.of())));
        return battle;
    }

    /** A set-up that must be refused. */
    public static Refusal refused(String setup) {
        var refusal = catchThrowableOfType(Refusal.class, () -> of(setup));
        assertThat(refusal).as("the refusal of the set-up").isNotNull();
        return refusal;
    }

    /** A system's {@code example}, or one of its scenarios. */
    public static ObjectNode bundled(RuleSystem<?, ?> system, String id) {
        return Json.resource(system.getClass(), id + ".json");
    }

    /** Numbered units, each with these fields, for a roster's brackets. */
    public static String units(String prefix, int count, String fields) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> "{id:'" + prefix + i + "'," + fields + "}")
                .collect(Collectors.joining(","));
    }

    @Override
    public List<TestGame<?>> games() {
        return List.of(game);
    }

    @Override
    public void submit(TestGame<?> same, Clerk.Request request) {
        game.orNothing(() -> BattleRerun.of(game).complete(game.submit(request)));
        int turns = 0;
        for (var due = due(); due.isPresent(); due = due()) {
            assertThat(++turns).as("a bot's commands in a row").isLessThan(200);
            BattleRerun.of(game).complete(game.submit(game.clerk.request(due.get())));
        }
    }

    private Optional<Submission> due() {
        return game.clerk.due(game.game(), game.time);
    }

    @Override
    public TestBattle fork() {
        return new TestBattle(game.fork());
    }

    public Battle play() {
        return game.play();
    }

    /** Every side that isn't yet ready says that it is. */
    public TestBattle start() {
        for (var side : play().sides()) {
            if (!play().side(side.id()).ready()) {
                send(side.id().value(), "{type:'ready'}");
            }
        }
        return this;
    }

    /** Ends the phase, by whoever may. */
    public TestBattle endPhase() {
        var inPlay = play().side(play().clock().inPlay());
        send((inPlay.bot() ? play().enemyOf(inPlay.id()) : inPlay).id().value(), "{type:'end-phase'}");
        return this;
    }

    public TestBattle skipTo(int turn, String side, Phase phase) {
        while (play().turn() < turn || !play().clock().at(new Seat(side), phase)) {
            assertThat(play().turn()).as("the turn").isLessThanOrEqualTo(turn);
            endPhase();
        }
        return this;
    }

    /** A unit in a seat's view, or a missing node if that seat doesn't know of it. */
    public JsonNode unit(String seat, String side, String unit) {
        return Quoted.byId(
                Quoted.byId(game.knowledge(new Seat(seat)).get("sides"), side).get("units"), unit);
    }

    /** A system's part of a seat's view. */
    public JsonNode rules(String seat, String system) {
        return game.knowledge(new Seat(seat)).get("rules").get(system);
    }
}
