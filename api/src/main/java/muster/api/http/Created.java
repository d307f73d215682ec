package muster.api.http;

import io.micronaut.http.HttpHeaders;
import io.micronaut.http.HttpResponse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.infra.commands.GameCreator;
import muster.infra.games.GameRef;
import muster.wire.Reply;

/** A new game, whether it was set up or imported. */
@Reply
record Created(
        @Doc("The game's id.") String id,
        @Doc("`campaign` or `battle`.") String kind,

        @Doc("By seat: each side or country, `umpire` and `spectator`.")
        Map<Seat, String> tokens,

        @Doc("By seat, with the token in the fragment.") Map<Seat, String> links,
        @Doc("What is legal, but likely a slip.") List<String> warnings) {

    static HttpResponse<Created> reply(String base, GameCreator.Founded founded) {
        GameRef<?> game = founded.game();
        Map<Seat, String> links = new LinkedHashMap<>(founded.tokens());
        links.replaceAll((seat, token) -> Settings.link(base, game, seat, token));
        return HttpResponse.ok(new Created(game.id(), game.kind().name(), founded.tokens(), links, founded.warnings()))
                .header(HttpHeaders.LOCATION, "/v1/" + game.kind().name() + "s/" + game.id());
    }
}
