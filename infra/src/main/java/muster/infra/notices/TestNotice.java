package muster.infra.notices;

import java.time.Instant;
import java.util.List;
import muster.game.form.Doc;
import muster.game.form.SchemaName;
import muster.infra.games.GameRef;
import muster.wire.Json;
import muster.wire.Reply;
import muster.wire.ShapeOf;

/** A notice that a holder sends himself, to see that his others will arrive. It is about no game. */
public record TestNotice(Instant time) implements Message.Post {
    static final String TEXT = "This is the test notice that you asked Muster for. Your notices will come here.";

    /** As a {@code json} webhook gets it. */
    @Reply
    @SchemaName("TestNotice")
    public record Body(
            @Doc("Always `test`.") String type,

            @Doc("When it was asked for.") @ShapeOf(String.class)
            Instant timestamp,

            Data data) {

        @Reply(inline = true)
        record Data(@Doc("Opens the console.") String link) {}
    }

    @Override
    public String json(String publicUrl) {
        return Json.text(GameRef.CAMPAIGNS.wire().write(new Body("test", time, new Body.Data(publicUrl + "/"))));
    }

    @Override
    public String discord(String publicUrl) {
        return Discord.message(TEXT + "\n<" + publicUrl + "/>", List.of());
    }
}
