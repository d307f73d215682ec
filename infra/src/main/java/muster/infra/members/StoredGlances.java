package muster.infra.members;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import muster.game.Seat;
import muster.infra.db.Database;
import muster.infra.games.GameRef;
import muster.infra.seats.Holding;
import muster.infra.seats.Token;
import muster.infra.store.Checkpoints;
import muster.wire.Json;

/** A cache of members' glances that outlasts a restart, so that listing a member's games doesn't load them all. */
record StoredGlances(Database database) {
    /** {@code state} names all that the glance depends on. */
    record Place(String game, Seat seat, String key, String state) {
        Place(Holding holding, String state) {
            this(holding.game(), holding.seat(), holding.keyId(), state);
        }
    }

    record Body(MyGame game, List<MyTodo.MyTodoItem> todo, boolean over, int head) {}

    /** Those that this build has stored for a token's member and scope. */
    Map<Place, Body> of(Token token) {
        Map<Place, Body> all = new HashMap<>();
        database.list(
                        "select game, seat, key, state, body from glances where member = ? and scope = ? and release = ?",
                        row -> Map.entry(
                                new Place(
                                        row.getString(1),
                                        new Seat(row.getString(2)),
                                        row.getString(3),
                                        row.getString(4)),
                                GameRef.CAMPAIGNS.wire().read(Json.parse(row.getString(5)), Body.class)),
                        token.holder(),
                        token.scope(),
                        Checkpoints.RELEASE)
                .forEach(found -> all.put(found.getKey(), found.getValue()));
        return all;
    }

    /** One with answers is left out, since only their own kind of game can read their commands back. */
    void put(Token token, Place place, Body body) {
        if (body.todo().stream().allMatch(item -> item.answers().isEmpty())) {
            database.update(
                    """
                    insert into glances values (?, ?, ?, ?, ?, ?, ?, ?) on conflict (member, scope, game, seat, key)
                    do update set (release, state, body) = (excluded.release, excluded.state, excluded.body)""",
                    token.holder(),
                    token.scope(),
                    place.game(),
                    place.seat(),
                    place.key(),
                    Checkpoints.RELEASE,
                    place.state(),
                    Json.text(GameRef.CAMPAIGNS.wire().write(body)));
        }
    }

    void forget(String member) {
        database.update("delete from glances where member = ?", member);
    }
}
