package muster.battle.rules.reactions;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import muster.testing.Quoted;
import muster.testing.TestBattle;

/** One attack of red's unit {@code a} on blue's unit {@code d}. Blue also has friends of each arm. */
final class Melee {
    static final String HORSE = "arm:'cavalry',strength:12,traits:{reactivity:3,melee:5,bases:3,weight:'light'}";
    static final String FOOT = "arm:'infantry',strength:24,traits:{reactivity:3,melee:4,bases:6}";
    static final String GUNS = "arm:'artillery',strength:16,traits:{reactivity:3,melee:2,bases:4}";
    static final String LIGHTS = with(FOOT, "light:true,formation:'skirmish'");
    static final String FAR = "distance:25,reach:32";

    final TestBattle battle;

    /** It is red's movement phase. */
    Melee(String attacker, String defender, String settings) {
        battle = TestBattle.of(setup(attacker, defender, settings)).start().endPhase();
    }

    Melee(TestBattle battle) {
        this.battle = battle;
    }

    static String setup(String attacker, String defender, String settings) {
        return """
                {sides:[{id:'red',units:[{id:'a',%s},{id:'second',%s}]},
                        {id:'blue',units:[{id:'d',%s},{id:'foot',%s},{id:'guns',%s},{id:'horse',%s},{id:'general',arm:'leader'}]}],
                 rules:{reactions:{%s}}}""".formatted(
                        attacker, FOOT, defender, with(FOOT, "melee:6"), GUNS, with(HORSE, "weight:'heavy'"), settings);
    }

    static Melee of(String attacker, String defender, String attack) {
        return new Melee(attacker, defender, "").declare(attack);
    }

    /** The unit with these traits added or replaced. */
    static String with(String unit, String traits) {
        return unit.substring(0, unit.length() - 1) + "," + traits + "}";
    }

    static String attack(String fields) {
        return "{type:'declare-attack',unit:'a',target:'d'," + fields + "}";
    }

    /** {@code reaction} is an option, and then any further fields. */
    static String reaction(String reaction) {
        return "{type:'react',option:" + reaction.replaceFirst("^[a-z-]+", "'$0'") + "}";
    }

    Melee declare(String fields) {
        battle.send("red", attack(fields));
        return this;
    }

    /** The reaction must use up exactly these rolls. */
    Melee react(String reaction, int... rolls) {
        battle.rolls(rolls);
        assertThat(battle.send("blue", reaction(reaction)).get("rolls")).hasSize(rolls.length);
        return this;
    }

    String refusal(String reaction) {
        return battle.refusal("blue", reaction(reaction)).code();
    }

    Melee gives(String fields) {
        return shows(battle.lastEvent("red", "AttackResolved"), fields);
    }

    Melee leaves(String side, String unit, String fields) {
        return shows(Quoted.byId(battle.rules("red", "reactions").at("/sides/" + side), unit), fields);
    }

    Melee shows(JsonNode actual, String fields) {
        assertThat(actual.properties())
                .containsAll(Quoted.object("{" + fields + "}").properties());
        return this;
    }

    List<String> options() {
        return battle.actions("blue", "react").stream()
                .map(action -> action.at("/example/option").asText())
                .toList();
    }

    double chance(String option) {
        return battle.actions("blue", "react")
                .get(options().indexOf(option))
                .get("chance")
                .asDouble();
    }
}
