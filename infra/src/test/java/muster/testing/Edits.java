package muster.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Reruns and their edits, as a client writes them. */
public final class Edits {
    public static final String REASON = "It was entered wrongly.";

    private Edits() {}

    public static String rerun(String... edits) {
        return "{type:'rerun',reason:'" + REASON + "',edits:[" + String.join(",", edits) + "]}";
    }

    /** The dice settle any battle that is new. */
    public static String diced(String... edits) {
        return Quoted.object(rerun(edits)).put("newBattles", "dice").toString();
    }

    public static String proposal(String command) {
        return "{type:'propose',command:" + command + "}";
    }

    public static String result(PlayedGame<?> battle, String winner, String losses) {
        return "{type:'result',battle:'" + battle.id() + "',winner:'" + winner + "',losses:{" + losses + "}}";
    }

    public static String replace(JsonNode entry, String command) {
        return "{type:'replace',entry:" + entry.get("n") + ",command:" + command + "}";
    }

    public static String byItself(JsonNode entry) {
        return replace(
                entry,
                entry.get("command").<ObjectNode>deepCopy().without("dice").toString());
    }

    public static String insert(JsonNode before, String seat, String command) {
        return "{type:'insert',before:" + before.get("n") + ",seat:'" + seat + "',command:" + command + "}";
    }

    public static String drop(JsonNode entry) {
        return "{type:'drop',entry:" + entry.get("n") + "}";
    }

    public static String orders(String... orders) {
        return "{type:'submit-orders',orders:[" + String.join(",", orders) + "]}";
    }

    /** The entries that stand in which a seat sent that command, from its own log. */
    public static List<JsonNode> sent(PlayedGame<?> game, String seat, String type) {
        return game.log(seat).stream()
                .filter(entry -> entry.get("seat").asText().equals(seat)
                        && entry.get("voidedBy").isNull()
                        && entry.at("/command/type").asText().equals(type))
                .toList();
    }

    /** A country's orders for a round of the campaign, counting from 0. */
    public static JsonNode ordersOf(PlayedGame<?> war, String country, int round) {
        return sent(war, country, "submit-orders").get(round);
    }
}
