package muster.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import muster.testing.Jar;
import muster.testing.MockDiscord;
import muster.testing.Person;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** examples/club-bot.mjs, between a real server and a mock of Discord. Each run is a new process. */
class ClubBotTest {
    private static final String CHANNEL = "77";

    @TempDir
    Path temp;

    private MockDiscord discord;
    private Remote war;
    private ObjectNode settings;

    @BeforeEach
    void setUp() throws Exception {
        discord = new MockDiscord();
        assumeTrue(
                Jar.run(new ProcessBuilder("sh", "-c", "command -v node")).exit() == 0,
                "Left out: Node.js is not installed.");
        war = TestServer.shared().client.small("name:'The Club War'");
        war.key("spectator", "bot", ",readOnly:true");
        settings = Json.object()
                .put("muster", war.client().base)
                .put("game", "campaigns/" + war.id())
                .put("key", war.tokens().get("bot"))
                .put("botToken", MockDiscord.TOKEN)
                .put("channel", CHANNEL)
                .put("discord", discord.url());
    }

    @AfterEach
    void stop() {
        discord.close();
    }

    private Jar.Ran run(String flag) throws Exception {
        var file = Files.writeString(temp.resolve("bot.json"), settings.toString());
        return Jar.run(new ProcessBuilder("node", "../examples/club-bot.mjs", file.toString(), flag));
    }

    private String catchUp() throws Exception {
        var ran = run("--once");
        assertThat(ran.exit()).as(ran.output()).isZero();
        return ran.output();
    }

    /** As Discord shows them. */
    private List<String> shown(String channel) {
        return discord.posted(channel).stream()
                .map(message -> message.get("content").asText().replaceAll("\\\\(.)", "$1"))
                .toList();
    }

    @Test
    void itPostsEachItemOnceThroughRestartsARateLimitAndALostReply() throws Exception {
        catchUp();
        war.round().round().round();
        discord.failPost(2, 429);
        catchUp();
        war.round().round();
        discord.failPost(2, 500);
        assertThat(run("--once").exit()).isNotZero();
        catchUp();
        catchUp();

        assertThat(shown(CHANNEL))
                .hasSize(7)
                .isEqualTo(war.get("spectator", "/feed")
                        .ok()
                        .get("items")
                        .valueStream()
                        .map(item -> "**" + item.get("title").asText() + "**\n"
                                + item.get("text").asText())
                        .toList());
        assertThat(discord.tooSoon()).isZero();
    }

    @Test
    void itPassesOverWhatCameBeforeTheTimeInItsSettings() throws Exception {
        war.round();
        settings.put("since", "2999-01-01");
        catchUp();
        settings.remove("since");
        war.round();
        catchUp();

        assertThat(shown(CHANNEL)).singleElement().asString().startsWith("**Autumn of year 1**");
    }

    @Test
    void aLongRulingComesWholeInSeveralMessagesAndMentionsNobody() throws Exception {
        war.send("rome", "{type:'raise-dispute',entry:1,text:'Unfair'}");
        war.send(
                "umpire",
                "{type:'rule-on-dispute',dispute:1,upheld:true,text:'@everyone <@42> [a](b) " + "*😀".repeat(900)
                        + "'}");

        catchUp();

        var messages = discord.posted(CHANNEL);
        assertThat(messages).hasSizeGreaterThan(2).allSatisfy(message -> {
            assertThat(message.get("allowed_mentions")).isEqualTo(Quoted.json("{parse:[]}"));
            assertThat(message.get("content").asText()).doesNotContain("@everyone", "<@42>", "[a]");
        });
        assertThat(String.join("", shown(CHANNEL)).codePoints().filter(point -> point == 0x1F600))
                .hasSize(900);
    }

    @Test
    void itTellsEachMemberWhoAsksOnceAndInPrivate() throws Exception {
        war.send("gauls", "{type:'submit-orders',orders:[]}");
        settings.putObject("members")
                .put("10", Person.joining(war, "rome", "Ann").program("todo").token())
                .put("11", Person.joining(war, "gauls", "Bo").program("todo").token())
                .put(
                        MockDiscord.UNREACHABLE,
                        Person.joining(war, "carthage", "Cy").program("todo").token())
                .put("12", "a-token-that-has-been-revoked");
        discord.write(CHANNEL, "10", "What waits for me? Asked before there was a bot.");
        catchUp();
        for (var user : List.of(MockDiscord.UNREACHABLE, "12", "99", "10", "11")) {
            discord.write(CHANNEL, user, "<@1> What waits for me?");
        }
        discord.write(CHANNEL, "10", "Thanks");

        assertThat(catchUp()).contains("Cannot send messages to this user", "unknown-token");
        assertThat(catchUp()).isEmpty();

        assertThat(shown("dm10")).containsExactly("**What waits for you**\nThe Club War awaits you.");
        assertThat(shown("dm11")).containsExactly("**What waits for you**\nNothing.");
        assertThat(shown("dm99")).isEmpty();
        assertThat(shown(CHANNEL)).hasSize(1);
    }

    @Test
    void aRefusalEndsItAndSaysWhyWithNoToken() throws Exception {
        settings.put("botToken", "a-wrong-token");

        var ran = run("");

        assertThat(ran.exit()).isNotZero();
        assertThat(ran.output()).contains("401 from " + discord.url()).doesNotContain("a-wrong-token");
    }
}
