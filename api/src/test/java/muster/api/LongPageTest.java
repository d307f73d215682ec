package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.stream.Stream;
import muster.infra.games.GameRef;
import muster.infra.reads.Feed;
import muster.testing.LocalGame;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;

/** Replies that are longer than a page in memory, and each kind of filter and page that a long log needs. */
class LongPageTest {
    private static final TestServer SERVER = TestServer.shared();
    private static final String LONG = "é".repeat(4_000);

    private static List<Integer> numbers(JsonNode page) {
        return page.get("entries")
                .valueStream()
                .map(entry -> entry.get("n").asInt())
                .toList();
    }

    @Test
    void aLongPageIsWholeWhileAStreamsPageTheNewsAndADiffStopEarly() {
        var war = SERVER.client.small("");
        var local = new LocalGame(SERVER, GameRef.parse(GameRef.CAMPAIGNS, war.id()), war.tokens());
        local.sendAll(200, i -> List.of("rome", "{type:'note',text:'" + LONG + "'}"));

        var page = war.get("gauls", "/log?limit=200&type=NoteWritten,nothing").ok();
        assertThat(page.get("entries"))
                .hasSize(200)
                .allMatch(entry -> entry.at("/events/0/text").asText().equals(LONG));
        assertThat(page.get("warnings")).hasSize(1);

        var feed = SERVER.services.feed(local.caller("gauls"), local.ref(), new Feed.Place(1, null), null);
        var pages =
                Stream.generate(feed::next).takeWhile(items -> !items.isEmpty()).toList();
        assertThat(pages).allMatch(items -> items.size() <= 5);
        assertThat(pages.stream().flatMap(List::stream).map(Feed.Item::n)).isEqualTo(numbers(page));

        var news = war.get("gauls", "/news?after=1&limit=1000").ok();
        var diff = war.get("gauls", "/diff?from=1").ok();
        assertThat(List.of(news.get("items").size(), diff.get("sentences").size()))
                .allMatch(size -> size > 120 && size <= 125);
        assertThat(news.at("/items/0/entry").asInt()).isEqualTo(201);
        assertThat(List.of(news, diff)).allMatch(reply -> reply.get("truncated").asBoolean());
        var rest = war.get("gauls", "/diff?from=" + diff.get("next")).ok();
        assertThat(diff.get("sentences").size() + rest.get("sentences").size()).isEqualTo(200);
        assertThat(rest.has("next")).isFalse();
    }

    @Test
    void theQueryReachesTheFiltersAndThePages() {
        var war = SERVER.client.small("").round();
        war.send("rome", "{type:'raise-dispute',entry:1,text:'Why?'}");
        war.send("umpire", "{type:'rule-on-dispute',dispute:1,upheld:false,text:'No'}");

        assertThat(Stream.of(
                        "type=a%00b,DISPUTERAISED", "seat=rome", "year=1&round=summer", "after=1&limit=2&before=6"))
                .map(query -> numbers(war.get("gauls", "/log?" + query).ok()))
                .containsExactly(List.of(5), List.of(2, 5), List.of(4, 5, 6), List.of(4, 5));
        assertThat(Stream.of(6, 7)
                        .map(before -> war.get("gauls", "/rulings?before=" + before)
                                .ok()
                                .get("rulings")
                                .size()))
                .containsExactly(0, 1);
        assertThat(war.get("gauls", "/rulings?as=umpire").problem()).isEqualTo("403 not-opened");
    }
}
