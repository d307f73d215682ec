package muster.infra.notices;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.LongStream;
import muster.wire.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FeedPostTest {
    private static final String LINK = "https://muster.example.org/#/campaigns/f9d35276ff073cfa4f5f";

    @ParameterizedTest
    @CsvSource({"*, 0", "*, 1", "\\, 2", "😀, 0", "😀, 1", "x*😀, 7", "@, 60", "😀, 200"})
    void theLongestItemIsCutToDiscordsLimitAndKeepsItsMentionsAndItsLink(String filler, int members) {
        var body = Json.object();
        body.putObject("data")
                .put("name", filler.repeat(200))
                .put("link", LINK)
                .putObject("item")
                .put("title", filler.repeat(200))
                .put("text", filler.repeat(4_000))
                .putArray("awaited")
                .add("rome");
        var ids = LongStream.range(0, members)
                .mapToObj(member -> String.valueOf(Long.MAX_VALUE - member))
                .toList();

        var message = Json.parse(
                new FeedPost(Instant.EPOCH, body, ids).mentioning(ids).discord(""));

        var content = message.get("content").asText();
        assertThat(content).hasSizeBetween(1_995, 2_000).endsWith("<" + LINK + ">");
        assertThat(content.replaceAll("\\\\[\\\\*]", "")).as("half an escape").doesNotContain("\\");
        assertThat(UTF_8.newEncoder().canEncode(content)).as("whole characters").isTrue();
        assertThat(message.at("/allowed_mentions/users"))
                .hasSize(Math.min(members, 60))
                .allSatisfy(id -> assertThat(content).contains("<@" + id.asText() + ">"));
    }
}
