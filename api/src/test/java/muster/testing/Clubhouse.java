package muster.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;

/** What the tests of the club's page do over HTTP. */
public final class Clubhouse {
    private Clubhouse() {}

    /** A new member takes the seat or the key that is held under {@code held}, which his device's token then stands for. Gives his id. */
    public static String join(Remote game, String held, String name) {
        var joined = game.client()
                .call("POST", "/v1/members", game.tokens().get(held), "{\"name\":\"" + name + "\"}")
                .ok();
        game.tokens().put(held, joined.get("token").asText());
        return joined.at("/member/id").asText();
    }

    /** The member with that device takes one more. */
    public static void add(String device, Remote game, String held) {
        game.client()
                .call(
                        "POST",
                        "/v1/me/seats",
                        device,
                        "{\"token\":\"" + game.tokens().get(held) + "\"}")
                .ok();
        game.tokens().put(held, device);
    }

    public static Remote list(Remote war) {
        war.call("umpire", "PUT", "/listing", "").ok();
        return war;
    }

    /** The page with that campaign alone, as a stranger reads it. */
    public static JsonNode pageOf(Remote war) {
        return war.client().get("/v1/club?campaign=" + war.id(), null).ok();
    }

    /** Each as "Ann 2-0-1", for won, drawn and lost, with a star for each campaign won. */
    public static List<String> records(JsonNode page) {
        return page.get("members")
                .valueStream()
                .map(member -> "%s %s-%s-%s%s"
                        .formatted(
                                member.get("name").asText(),
                                member.get("won"),
                                member.get("drawn"),
                                member.get("lost"),
                                "*".repeat(member.get("campaignsWon").asInt())))
                .toList();
    }

    /** Opens a battle outside the round. */
    public static Remote challenge(Remote war, String attacker, String defender) {
        war.send("umpire", "{type:'open-battle',attacker:'" + attacker + "',defender:'" + defender + "'}");
        var open = war.battles();
        return open.get(open.size() - 1);
    }

    /** The umpire gives the result, so neither side sends a command. A null winner is a draw. */
    public static Remote ruled(Remote battle, String winner) {
        var outcome = winner == null ? "null" : "'%s',losses:{%1$s:0}".formatted(winner);
        battle.send("umpire", "{type:'report-result',winner:" + outcome + "}");
        return battle;
    }
}
