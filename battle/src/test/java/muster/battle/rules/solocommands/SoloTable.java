package muster.battle.rules.solocommands;

import static muster.testing.TestBattle.units;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.battle.Phase;
import muster.testing.TestBattle;

/** Red is the player's, and goes first. The server generals blue. */
final class SoloTable {
    static final String ID = "solo-commands";
    static final String FOOT = "arm:'infantry'";
    static final String ATTACKS = "roles:{blue:'attacker'},largestCommand:100";
    static final String DEFENDS = "roles:{blue:'defender'},largestCommand:100";

    private SoloTable() {}

    static String setup(String settings, String red, String blue) {
        return "{sides:[{id:'red',name:'Red',units:[%s]},{id:'blue',name:'Blue',bot:true,units:[%s]}],rules:{'solo-commands':{%s}}}"
                .formatted(red, blue, settings);
    }

    /** Started, with blue's units dealt by these rolls. */
    static TestBattle dealt(String settings, String red, String blue, int... rolls) {
        var battle = TestBattle.of(setup(settings, red, blue), rolls).start();
        assertThat(battle.game.dice.unused()).isZero();
        return battle;
    }

    /** Red's infantry, counted by the zone of blue's that it faces. */
    static String facing(int left, int centre, int right) {
        return Stream.of(
                        units("rr", left, FOOT + ",zone:'right'"),
                        units("rc", centre, FOOT),
                        units("rl", right, FOOT + ",zone:'left'"))
                .filter(some -> !some.isEmpty())
                .collect(Collectors.joining(","));
    }

    /** Blue's infantry b1, b2 and so on, one for each roll. */
    static TestBattle foot(String settings, String red, int... rolls) {
        return dealt(settings, red, units("b", rolls.length, FOOT + ",strength:2"), rolls);
    }

    static int[] times(int count, int roll) {
        return IntStream.range(0, count).map(i -> roll).toArray();
    }

    /** Goes on to blue's command phase, which must use up exactly these rolls. */
    static TestBattle command(TestBattle battle, int turn, int... rolls) {
        battle.rolls(rolls);
        int head = battle.head();
        battle.skipTo(turn, "blue", Phase.COMMAND);
        assertThat(battle.game.entries.stream().skip(head).flatMap(written -> written.entry().rolls().stream()))
                .hasSize(rolls.length);
        return battle;
    }

    static JsonNode army(TestBattle battle) {
        return battle.rules("red", ID).at("/sides/blue");
    }

    static List<String> members(TestBattle battle, String command) {
        return army(battle)
                .at("/commands/" + command)
                .valueStream()
                .map(JsonNode::asText)
                .toList();
    }

    static JsonNode order(TestBattle battle, String command) {
        return army(battle)
                .get("orders")
                .valueStream()
                .filter(order -> order.get("command").asText().equals(command))
                .findFirst()
                .orElse(NullNode.instance);
    }

    static String deed(TestBattle battle, String command) {
        return order(battle, command).path("order").asText();
    }

    static void lose(TestBattle battle, String unit, int amount) {
        battle.send("red", "{type:'report-loss',side:'blue',unit:'" + unit + "',amount:" + amount + "}");
    }

    static String move(String unit, String zone) {
        return "{type:'move-unit',side:'blue',unit:'" + unit + "',zone:'" + zone + "'}";
    }

    static void amend(TestBattle battle, String change) {
        battle.send("umpire", "{type:'amend',reason:'A slip',change:" + change + "}");
    }
}
