package muster.infra.webhooks;

import java.util.Base64;
import java.util.HexFormat;
import muster.game.Seat;
import muster.game.Seeds;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.infra.db.Database;
import muster.infra.seats.Pass;

/** Where each seat wants to be told. */
public final class Webhooks {
    public enum WebhookFormat {
        JSON,
        DISCORD
    }

    @Doc("Where to tell a seat that it is awaited, or that a deadline is near.")
    public record WebhookSetup(String url, @Default("json") WebhookFormat format) {}

    public record Webhook(
            String url,
            WebhookFormat format,

            @Doc("Signs each `json` notice, as Standard Webhooks has it. It is told only now.")
            String secret) {}

    private final Database database;
    private final AddressGuard guard;

    public Webhooks(Database database, AddressGuard guard) {
        this.database = database;
        this.guard = guard;
    }

    public Webhook put(Pass pass, WebhookSetup setup) {
        String url = guard.check(setup.url()).toString();
        String secret =
                "whsec_" + Base64.getEncoder().encodeToString(HexFormat.of().parseHex(Seeds.randomHex(32)));
        database.update(
                "insert into webhooks values (?, ?, ?, ?, ?) on conflict (game, seat) do update set (url, format, secret) = (excluded.url, excluded.format, excluded.secret)",
                pass.game(),
                pass.seat(),
                url,
                setup.format(),
                secret);
        return new Webhook(url, setup.format(), secret);
    }

    /** With all that was still to be delivered to it. */
    public void remove(String game, Seat seat) {
        database.update("delete from webhooks where game = ? and seat = ?", game, seat);
    }
}
