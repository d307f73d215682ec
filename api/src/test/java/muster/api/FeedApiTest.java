package muster.api;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.rometools.rome.feed.atom.Entry;
import com.rometools.rome.feed.atom.Feed;
import com.rometools.rome.io.WireFeedInput;
import java.io.StringReader;
import java.net.URI;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import javax.xml.xpath.XPathNodes;
import muster.testing.Client;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

/** Who may read a feed, and its two forms. */
class FeedApiTest {
    private static final String ATOM = "application/atom+xml";

    private final Client server = TestServer.shared().client;

    private Remote atCapua(String fields) {
        return server.small(fields).round("gauls", march("1-milan", "po", "capua"));
    }

    private static Feed parsed(Client.Reply reply) throws Exception {
        reply.ok();
        assertThat(reply.header("Content-Type")).startsWith(ATOM);
        requireValid(reply.raw().body());
        return (Feed) new WireFeedInput().build(new StringReader(reply.raw().body()));
    }

    /** What RFC 4287 demands of a feed and its entries, read with the JDK's parser and not with ROME. */
    private static void requireValid(String xml) throws Exception {
        var document = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(xml)));
        var path = XPathFactory.newDefaultInstance().newXPath();
        assertThat(path.evaluate("/feed/author/name", document)).isNotEmpty();
        assertThat(document.getDocumentElement().getAttribute("xmlns")).isEqualTo("http://www.w3.org/2005/Atom");
        for (var part : path.evaluateExpression("/feed | /feed/entry", document, XPathNodes.class)) {
            for (var once : List.of("id", "title", "updated", "link[@rel='alternate']")) {
                assertThat(path.evaluate("count(" + once + ")", part)).as(once).isEqualTo("1");
            }
            assertThat(new URI(path.evaluate("id", part)).isAbsolute()).isTrue();
            assertThat(path.evaluate("updated", part)).matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\dZ");
        }
    }

    @Test
    void aFeedWithNoItemsIsStillAtom() throws Exception {
        var battle = atCapua("").battles().get(0);

        assertThat(parsed(battle.get("spectator", "/feed.atom")).getEntries()).isEmpty();
    }

    @Test
    void everySeatGetsTheSameAndAHiddenBattleHasNoneUntilItsYearOpens() {
        var war = atCapua("fog:true");
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:4}}");
        battle.send("rome", "{type:'file-report',text:'We held.'}");

        for (var seat : List.of("umpire", "rome", "gauls")) {
            for (var form : List.of("/feed", "/feed.atom")) {
                assertThat(war.get(seat, form).raw().body())
                        .isEqualTo(war.get("spectator", form).raw().body())
                        .doesNotContain("capua", battle.id());
                assertThat(battle.get(seat, form).raw().body()).doesNotContain("capua", "We held");
            }
            assertThat(battle.get(seat, "/feed").ok().toString()).isEqualTo("{\"items\":[],\"next\":\"0\"}");
        }
        assertThat(battle.get("spectator", "/feed").problem()).isEqualTo("404 no-such-game");
        assertThat(battle.get("carthage", "/feed.atom").problem()).isEqualTo("404 no-such-game");

        war.round().round();

        assertThat(each(battle.get("spectator", "/feed?after=0").ok().get("items"), "type"))
                .containsExactly("result", "report");
    }

    @Test
    void aGuestGeneralGetsOnlyHisBattlesAndAnotherGamesTokenNone() {
        var war = atCapua("");
        var battle = war.battles().get(0);
        war.key("rome", "guest", ",battle:'" + battle.id() + "'");
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:4}}");

        assertThat(each(battle.get("guest", "/feed").ok().get("items"), "type")).containsExactly("result");
        for (var form : List.of("/feed", "/feed.atom")) {
            assertThat(war.get("guest", form).problem()).isEqualTo("403 not-yours");
            assertThat(server.get(war.path() + form, server.small("").tokens().get("spectator"))
                            .problem())
                    .isEqualTo("403 not-yours");
        }
    }

    @Test
    void aCursorOrALimitThatCannotBeIsRefusedWithTheReason() {
        var war = server.small("");

        assertThat(war.get("rome", "/feed?after=soon").detail()).contains("'next'", "'soon'");
        assertThat(war.get("rome", "/feed?after=900-1").detail()).contains("beyond this feed's end");
        assertThat(war.get("rome", "/feed?limit=0").detail()).contains("'limit'");
    }

    @Test
    void aSecretEntryChangesNeitherTheReplyNorItsTag() {
        var war = server.small("fog:true");
        var tags = new ArrayList<String>();
        List.of("/feed", "/feed.atom")
                .forEach(form -> tags.add(war.get("spectator", form).header("ETag")));

        war.send("rome", "{type:'send-letter',to:['gauls'],text:'Hold off'}");

        assertThat(war.get("spectator", "/feed", "If-None-Match", tags.get(0)).status())
                .isEqualTo(304);
        assertThat(war.get("spectator", "/feed.atom", "If-None-Match", tags.get(1))
                        .status())
                .isEqualTo(304);
    }

    @Test
    void atomHasTheSameItemsNewestFirstAndNoToken() throws Exception {
        var war = atCapua("name:'The Club War'");
        var battle = war.battles().get(0);
        battle.send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:4}}");
        battle.send("rome", "{type:'file-report',text:'We held.\\nThey ran.'}");
        var key = war.key("spectator", "reader", ",readOnly:true").get("token").asText();
        var items = war.get("rome", "/feed").ok().get("items");

        var reply = server.get(war.path() + "/feed.atom?token=" + key, null);

        var feed = parsed(reply);
        var entries = new ArrayList<>(feed.getEntries());
        Collections.reverse(entries);
        assertThat(feed.getTitle()).isEqualTo("The Club War");
        assertThat(entries).extracting(Entry::getId).doesNotHaveDuplicates();
        assertThat(entries).extracting(Entry::getTitle).isEqualTo(each(items, "title"));
        assertThat(entries)
                .extracting(entry -> entry.getContents().get(0).getValue())
                .isEqualTo(each(items, "text"));
        assertThat(entries)
                .extracting(entry -> entry.getCategories().get(0).getTerm())
                .containsExactly("round", "result", "round", "report");
        assertThat(feed.getUpdated().toInstant())
                .isEqualTo(Instant.parse(items.at("/3/time").asText()).truncatedTo(ChronoUnit.SECONDS));
        assertThat(entries.get(1).getAlternateLinks().get(0).getHref())
                .isEqualTo(server.base + "/#/battles/" + battle.id());
        assertThat(reply.raw().body()).doesNotContain(key, "token");
    }

    @Test
    void onlyASpectatorsReadOnlyKeyMayBeInTheAddress() {
        var war = server.small("");
        war.key("rome", "spy", ",readOnly:true");
        war.key("spectator", "writer", "");
        war.key("spectator", "reader", ",readOnly:true");

        for (var seat : List.of("rome", "umpire", "spectator", "spy", "writer")) {
            var reply =
                    server.get(war.path() + "/feed.atom?token=" + war.tokens().get(seat), null);
            assertThat(reply.status()).isEqualTo(403);
            assertThat(reply.raw().body()).doesNotContain(war.tokens().get(seat));
        }
        assertThat(server.get(war.path() + "/feed.atom", null).problem()).isEqualTo("401 no-token");
        assertThat(server.get(war.path() + "/feed?token=" + war.tokens().get("reader"), null)
                        .status())
                .isEqualTo(401);
    }

    @Test
    void namesStayTextEvenWithWhatXmlCannotHold() throws Exception {
        var name = "<b>&amp;</b> ]]> 😀";
        var war = server.small("name:'" + name + "'");
        war.send("rome", "{type:'raise-dispute',entry:1,text:'Unfair'}");
        war.send("umpire", "{type:'rule-on-dispute',dispute:1,upheld:true,text:'" + name + "\\u0007\\u001b\\uffff!'}");

        var feed = parsed(war.get("spectator", "/feed.atom"));

        var ruling = feed.getEntries().get(0).getContents().get(0);
        assertThat(feed.getTitleEx().getValue()).isEqualTo(name);
        assertThat(ruling.getValue()).isEqualTo("Dispute 1 was upheld: " + name + "\ufffd\ufffd\ufffd!");
        assertThat(List.of(feed.getTitleEx().getType(), ruling.getType())).containsOnly("text");
    }
}
