package muster.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A game on a server, with every seat's token. */
public record Remote(Client client, String id, String path, Map<String, String> tokens) implements PlayedGame<Remote> {
    public static Remote of(Client client, JsonNode created) {
        var tokens = new LinkedHashMap<String, String>();
        created.get("tokens")
                .properties()
                .forEach(seat -> tokens.put(seat.getKey(), seat.getValue().asText()));
        var id = created.get("id").asText();
        return new Remote(client, id, "/v1/" + created.get("kind").asText() + "s/" + id, tokens);
    }

    public Remote on(Client other) {
        return new Remote(other, id, path, tokens);
    }

    @Override
    public Remote battle(String battle) {
        return new Remote(client, battle, "/v1/battles/" + battle, tokens);
    }

    public Client.Reply get(String seat, String rest, String... headers) {
        return client.get(path + rest, tokens.get(seat), headers);
    }

    @Override
    public JsonNode view(String seat) {
        return get(seat, "").ok();
    }

    public int head() {
        return get("umpire", "/log?after=999999999").ok().get("head").asInt();
    }

    public Client.Reply attempt(String seat, String query, String command, String... headers) {
        return client.call(
                "POST",
                path + "/commands" + query,
                tokens.get(seat),
                Quoted.json(command).toString(),
                headers);
    }

    @Override
    public Client.Reply attempt(String seat, String command) {
        return attempt(seat, "", command);
    }

    @Override
    public List<JsonNode> log(String seat) {
        var entries = new ArrayList<JsonNode>();
        for (int before = -1; before < entries.size() && entries.size() % 1_000 == 0; ) {
            before = entries.size();
            get(seat, "/log?limit=1000&after=" + before).ok().get("entries").forEach(entries::add);
        }
        return entries;
    }

    @Override
    public JsonNode rows(String seat, String table) {
        return get(seat, "/" + table).ok().get("rows");
    }

    public String export(String seat) {
        var reply = get(seat, "/export");
        reply.ok();
        return reply.raw().body();
    }

    public Client.Reply amend(String change) {
        return attempt("umpire", "{type:'amend',reason:'The club voted',change:" + change + "}");
    }

    /** Calls a route under the game, with a body in single quotes. */
    public Client.Reply call(String seat, String method, String rest, String body) {
        return client.call(
                method,
                path + rest,
                tokens.get(seat),
                body.isEmpty() ? "" : Quoted.json(body).toString());
    }

    /** Makes a key to a seat, and holds it under that name. */
    public JsonNode key(String seat, String name, String fields) {
        var issued = call(seat, "POST", "/seats/" + seat + "/keys", "{name:'" + name + "'" + fields + "}")
                .ok();
        tokens.put(name, issued.get("token").asText());
        return issued;
    }

    /** The umpire takes a seat's new token. */
    public Remote handOut(String seat) {
        tokens.put(
                seat,
                call("umpire", "POST", "/seats/" + seat + "/token", "")
                        .ok()
                        .get("token")
                        .asText());
        return this;
    }
}
