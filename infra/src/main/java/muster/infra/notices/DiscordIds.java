package muster.infra.notices;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.form.Doc;
import muster.game.form.Range;
import muster.infra.db.Database;
import muster.infra.seats.Token;

/** The ids by which a feed mentions members in Discord. */
public record DiscordIds(Database database) {
    @Doc("A member's user id in Discord.")
    public record DiscordId(
            @Doc("17 to 19 digits, as text.") @Range(max = 100)
            String id) {}

    public DiscordId put(Token device, DiscordId given) {
        String id = given.id().strip();
        // Discord refuses a whole message for one id that is out of range.
        if (!id.matches("[1-9][0-9]{16,18}") || new BigInteger(id).bitLength() >= Long.SIZE) {
            throw Refusal.of(
                            "faulty-discord-id",
                            "A Discord user id is a number of 17 to 19 digits, and not a name. Copy it from your profile there, with Developer Mode on.")
                    .at("/id", "faulty-discord-id");
        }
        database.update("update holders set discord = ? where id = ?", id, device.holder());
        return new DiscordId(id);
    }

    public void remove(Token device) {
        database.update("update holders set discord = null where id = ?", device.holder());
    }

    Optional<String> of(String holder) {
        return database.one(
                "select discord from holders where id = ? and discord is not null", row -> row.getString(1), holder);
    }

    /** Only of the seats' main holders. Who holds a seat's keys is that seat's secret. */
    List<String> at(String game, List<Seat> seats) {
        return database
                .list(
                        "select seat, discord from holdings join holders on holders.id = holder where game = ? and key = '' and discord is not null order by seat",
                        row -> Map.entry(new Seat(row.getString(1)), row.getString(2)),
                        game)
                .stream()
                .filter(held -> seats.contains(held.getKey()))
                .map(Map.Entry::getValue)
                .distinct()
                .toList();
    }
}
