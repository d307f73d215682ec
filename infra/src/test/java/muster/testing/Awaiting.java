package muster.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.infra.reads.Feed;
import muster.infra.rows.Paging;
import muster.wire.Json;

/** Each of a game's answers to "who is awaited?", with a webhook and a stream open for every seat. */
public final class Awaiting {
    private final LocalGame game;
    private final Map<String, Feed> feeds = new HashMap<>();

    /** The webhooks lead to a receiver of the test's own. Their notices are read from the outbox, and never sent. */
    public Awaiting(LocalGame game, Receiver receiver) {
        this.game = game;
        for (var seat : game.tokens().keySet()) {
            if (!seat.equals("spectator")) {
                game.putWebhook(seat, "{url:'" + receiver.url("/" + seat) + "'}")
                        .ok();
            }
            feeds.put(
                    seat,
                    game.server()
                            .services
                            .feed(game.caller(seat), game.ref(), new Feed.Place(game.head(), null), null));
            stream(seat);
        }
    }

    public static List<JsonNode> todo(LocalGame game, String seat) {
        return game.json(game.server().services.todo.todo(game.caller(seat), game.ref(), null))
                .get("items")
                .valueStream()
                .toList();
    }

    public boolean me(String seat) {
        return game.server()
                .services
                .myGames
                .me(game.server().services.tokens.bearer(game.caller(seat).hash(), ""), Paging.ALL)
                .awaited();
    }

    public String tag(String seat) {
        return game.server()
                .services
                .reads
                .view(game.caller(seat), game.ref(), null, null, false)
                .version();
    }

    /** The messages since this was last asked. */
    public List<Feed.Item> stream(String seat) {
        var items = new ArrayList<Feed.Item>();
        for (var page = feeds.get(seat).next();
                !page.isEmpty();
                page = feeds.get(seat).next()) {
            items.addAll(page);
        }
        return items;
    }

    public List<JsonNode> battleEvents(String seat) {
        return stream(seat).stream()
                .filter(item -> "battle".equals(item.event()))
                .map(item -> Json.parse(item.data()))
                .toList();
    }

    /** Those since this was last asked, but for reminders, as "rome awaited result". A hidden one ends in "secretly". */
    public List<String> notices() {
        return game
                .server()
                .services
                .database
                .list(
                        "delete from notices where game = ? and type <> 'deadline-near' returning seat, type, body, hidden",
                        row -> (row.getString("seat") + " " + row.getString("type") + " "
                                                + Json.parse(row.getString("body"))
                                                        .at("/data/task")
                                                        .asText())
                                        .strip()
                                + (row.getBoolean("hidden") ? " secretly" : ""),
                        game.id())
                .stream()
                .sorted()
                .toList();
    }

    public List<String> reminded() {
        return game.server()
                .services
                .database
                .list(
                        "select seat from notices where game = ? and type = 'deadline-near' order by seat",
                        row -> row.getString(1),
                        game.id());
    }

    /** What a seat reads, as "rome: send orders". */
    public static List<String> lines(LocalGame game, String seat) {
        return game.view(seat)
                .get("awaited")
                .valueStream()
                .map(item -> item.get("seat").asText() + ": " + item.get("what").asText())
                .toList();
    }
}
