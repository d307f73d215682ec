package muster.battle;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import muster.game.Roll;
import muster.game.Seat;
import muster.game.Subject;
import muster.game.desk.Rewound;
import muster.testing.RandomPlayer;
import muster.testing.Soak;
import muster.testing.TestBattle;
import muster.wire.Presenter;
import muster.wire.ShownEntry;
import muster.wire.ShownEvent;
import muster.wire.Written;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In random play of every system, a seat is told once of each change to the figures that it sees, and whom each die is for. */
@Execution(ExecutionMode.CONCURRENT)
class TableNewsLawsTest {
    private static final int GAMES = Integer.getInteger("games", Soak.ON ? 20 : 2);
    private static final int STEPS = Soak.ON ? 120 : 40;

    /** From this weight the console never folds a line away before its time. */
    private static final int AT_THE_TABLE = 2;

    /** What a unit does that no view shows, such as a run in centimetres. These lines come on top of its changes. */
    private static final Set<String> DEEDS = Set.of(
            "AttackResolved",
            "DefenderMoved",
            "CompaniesMoved",
            "UnitsTraded",
            "UnitExited",
            "BuildingEntered",
            "VedettesDetached",
            "VedettesRecalled",
            "ForceRevealed");

    /** A unit as one seat sees it. {@code facts} are what its figures must show. */
    private record Figures(String side, String id, String name, Map<String, String> facts) {}

    static Stream<String> systems() {
        return EverySystemTest.systems();
    }

    @ParameterizedTest
    @MethodSource("systems")
    void everyChangeIsToldOnceAndEveryDieIsNamed(String id) {
        var system = RuleSystems.all().stream()
                .filter(one -> one.id().equals(id))
                .findFirst()
                .orElseThrow();
        var setups = Stream.concat(
                        Stream.of("example"), Stream.of(system.listed().scenarios()))
                .toList();
        var sent = new HashMap<String, Integer>();
        int changes = 0;
        for (int seed = 0; seed < GAMES * setups.size(); seed++) {
            var setup = setups.get(seed / 2 % setups.size());
            var battle = TestBattle.seeded(
                    TestBattle.bundled(system, setup).put("dice", seed % 2 == 0 ? "server" : "table"), seed);
            new RandomPlayer(seed)
                    .favouringTheRare(sent)
                    .weighing("report-result", 0)
                    .weighing("concede", 0)
                    .weighing("end-game", 0)
                    .weighing("enlist", 0)
                    .play(battle, STEPS, () -> {});
            try {
                for (var side : battle.play().sides()) {
                    changes += checkLog(battle, side.id());
                }
            } catch (AssertionError broken) {
                throw new AssertionError("Seed " + seed + " of " + setup + ": " + broken.getMessage(), broken);
            }
        }
        assertThat(changes).as("changes that were checked").isGreaterThan(10);
    }

    private static int checkLog(TestBattle battle, Seat seat) {
        int changes = 0;
        Map<String, Figures> before = Map.of();
        for (Written<Battle> written : battle.game.entries) {
            var eyes = new Presenter<>(
                    battle.game.clerk, battle.game.id, written.after().sightOf(Battles.KIND, seat));
            var after = figures(eyes.knowledge(written.after()));
            var play = written.after().play();
            // Before the start no figure is on the table. A rewind and a result have their own words.
            if (!play.inSetup()
                    && !play.ended()
                    && written.entry().eventsOf(Rewound.class).isEmpty()) {
                var entry = eyes.entry(written, written.after().desk().timeline());
                for (var unit : after.entrySet()) {
                    changes += checkUnit(entry, before.get(unit.getKey()), unit.getValue());
                }
                entry.rolls().forEach(roll -> checkDie(play, roll));
            }
            before = after;
        }
        return changes;
    }

    private static int checkUnit(ShownEntry entry, Figures was, Figures is) {
        var old = was == null ? Map.of("place", "off-table") : was.facts();
        boolean arrived = !old.get("place").equals(is.facts().get("place"));
        var changed = new TreeSet<>(is.facts().keySet());
        changed.removeIf(fact -> is.facts().get(fact).equals(old.get(fact))
                || !(old.containsKey(fact) || (arrived && fact.equals("hex"))));
        if (changed.isEmpty()) {
            return 0;
        }
        var lines = entry.events().stream()
                .filter(event -> event.weight() >= AT_THE_TABLE && tells(event, is))
                .toList();
        var where = "%s, whose %s changed in entry %d: %s"
                .formatted(
                        is.name(),
                        changed,
                        entry.n(),
                        entry.events().stream()
                                .map(event -> event.weight() + " " + event.summary())
                                .toList());
        assertThat(lines).as("the lines that tell of %s", where).isNotEmpty();
        // A side's flags are one fact here, however many of them changed.
        var once = lines.stream()
                .filter(line -> !is.id().isEmpty())
                .filter(line -> !DEEDS.contains(line.event().type()))
                .toList();
        // A unit that is cut down to its last base takes a loss, and is then removed.
        int cutDown = lines.stream().anyMatch(line -> line.event().type().equals("AttackResolved"))
                        && is.facts().size() == 1
                ? 1
                : 0;
        assertThat(once.size())
                .as("the count of lines that tell of %s", where)
                .isLessThanOrEqualTo(changed.size() + cutDown);
        return 1;
    }

    /** A corps is told by its leader's name, and a flag has none. */
    private static boolean tells(ShownEvent event, Figures unit) {
        var summary = event.summary();
        boolean named = event.about().contains(Subject.of(Subject.Type.UNIT, unit.id()))
                && (summary.contains(unit.name()) || event.event().type().equals("FormationDeployed"));
        boolean asFlag = unit.id().isEmpty()
                ? summary.contains(" flag")
                : unit.facts().containsKey("hex") && summary.matches("A flag .* from .*");
        return (named || asFlag) && event.about().contains(Subject.of(new Seat(unit.side())));
    }

    private static void checkDie(Battle battle, ShownEntry.ShownRoll roll) {
        var about = roll.about();
        if (about == null) {
            assertThat(roll.source())
                    .as("the source of %s, which is for nobody", roll)
                    .isNotEqualTo(Roll.Source.TABLE);
            return;
        }
        var side = battle.side(new Seat(about.get(about.size() - 1).id()));
        assertThat(roll.label()).as("the label of %s", roll).contains(side.name());
        if (about.get(0).is(Subject.Type.UNIT)) {
            assertThat(roll.label())
                    .contains(side.unit(new UnitId(about.get(0).id())).name());
        }
    }

    private static Map<String, Figures> figures(ObjectNode view) {
        var all = new HashMap<String, Figures>();
        for (var side : view.get("sides")) {
            var id = side.get("id").asText();
            var counters = new ArrayList<JsonNode>();
            view.get("rules").findValues("board").stream()
                    .limit(1)
                    .forEach(board -> board.at("/sides/" + id + "/counters").forEach(counters::add));
            for (var unit : side.get("units")) {
                all.put(
                        id + " " + unit.get("id"),
                        new Figures(
                                id,
                                unit.get("id").asText(),
                                unit.get("name").asText(),
                                facts(unit, counters, view.at("/rules/reactions/sides/" + id))));
            }
            var flags = counters.stream()
                    .filter(counter -> !counter.has("unit"))
                    .map(counter -> counter.get("hex").toString())
                    .sorted()
                    .toList();
            all.put(id, new Figures(id, "", "Flags", Map.of("place", "off-table", "flags", flags.toString())));
        }
        return all;
    }

    private static Map<String, String> facts(JsonNode unit, List<JsonNode> counters, JsonNode fighters) {
        var status = unit.get("status").asText();
        if (!status.equals("on-table")) {
            return Map.of("place", status);
        }
        var facts = new HashMap<>(Map.of(
                "place",
                unit.get("zone").asText(),
                "strength",
                unit.get("strength").asText()));
        counters.stream()
                .filter(counter -> counter.path("unit").equals(unit.get("id")))
                .forEach(counter -> facts.put("hex", counter.get("hex").toString()));
        fighters.valueStream()
                .filter(fighter -> fighter.get("id").equals(unit.get("id")))
                .forEach(fighter -> {
                    facts.put("formation", fighter.get("formation").asText());
                    facts.put("morale", fighter.get("shaken") + " " + fighter.get("routed"));
                });
        return facts;
    }
}
