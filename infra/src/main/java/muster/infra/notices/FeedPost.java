package muster.infra.notices;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import muster.game.Seat;
import muster.wire.Json;

/**
 * An item of a feed in the outbox.
 *
 * @param body a {@link FeedDelivery}. It isn't bound to one, since a newer server on this database may have stored it
 * @param mentions the Discord ids of the members whom it awaits
 */
record FeedPost(Instant time, JsonNode body, List<String> mentions) implements Message.Post {
    /** These take about 1,400 of a message's characters. */
    private static final int MOST_MENTIONS = 60;

    String game() {
        return body.at("/data/game").asText();
    }

    List<Seat> awaited() {
        return body.at("/data/item/awaited")
                .valueStream()
                .map(seat -> new Seat(seat.asText()))
                .toList();
    }

    FeedPost mentioning(List<String> ids) {
        return new FeedPost(time, body, ids.stream().limit(MOST_MENTIONS).toList());
    }

    @Override
    public String json(String publicUrl) {
        return Json.text(body);
    }

    /** The text is set as a quotation, so that no line of a player's report can pass for another item. */
    @Override
    public String discord(String publicUrl) {
        String title = body.at("/data/item/title").asText();
        String text = body.at("/data/item/text").asText();
        String call = awaited().isEmpty()
                ? ""
                : mentions.stream().map(id -> "<@" + id + "> ").collect(Collectors.joining("", "\n", "")) + "<"
                        + body.at("/data/link").asText() + ">";
        String heading = Discord.plain(body.at("/data/name").asText()) + " · " + Discord.plain(title);
        String quotation = text.equals(title)
                ? ""
                : text.lines()
                        .filter(line -> !line.isBlank())
                        .map(line -> "\n> " + Discord.plain(line, Discord.LONGEST_MESSAGE))
                        .collect(Collectors.joining());
        int room = Discord.LONGEST_MESSAGE - call.length();
        return Discord.message(
                Discord.fit("**" + Discord.fit(heading, room - 4) + "**" + quotation, room) + call, mentions);
    }
}
