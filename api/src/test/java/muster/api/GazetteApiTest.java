package muster.api;

import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.campaign.play.gazette.BattleReport;
import muster.campaign.play.gazette.Gazette;
import muster.campaign.round.Contender;
import muster.campaign.state.time.Round;
import muster.game.Seat;
import muster.infra.games.GameRef;
import muster.infra.gazette.GazetteFormats;
import muster.infra.markdown.ReportText;
import muster.testing.Client;
import muster.testing.Photos;
import muster.testing.Remote;
import muster.testing.SamplePictures;
import muster.testing.TestCampaign;
import muster.testing.TestServer;
import muster.wire.Json;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.Test;

class GazetteApiTest {
    private static final String HOSTILE = """
            <script>alert(1)</script> <img src=//evil.example/a onerror=alert(1)>

            ![pixel](https://evil.example/p.png) [click](javascript:alert(1)) <https://evil.example> [ref]

            [ref]: https://evil.example/r
            """;

    private final Client server = TestServer.shared().client;

    private Remote afterCapua(String fields) {
        var war = server.create("campaigns", TestCampaign.namedSetup(fields))
                .round("gauls", march("1-milan", "po", "capua"));
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'rome',losses:{gauls:6,rome:1}}");
        return war;
    }

    private static Remote battle(Remote war) {
        return war.battle(war.rows("umpire", "battles").get(0).get("id").asText());
    }

    private static void file(Remote battle, String seat, ObjectNode report) {
        battle.client()
                .call(
                        "POST",
                        battle.path() + "/commands",
                        battle.tokens().get(seat),
                        report.put("type", "file-report").toString())
                .ok();
    }

    @Test
    void aYearIsToldAsMarkdownWithThePlayersReports() {
        var war = afterCapua("name:'Italy',firstYear:-218");
        var battle = battle(war);
        var picture = Photos.upload(battle, "rome", SamplePictures.read("upright.jpg"));
        war.key("rome", "Varro", "");
        battle.send(
                "Varro",
                "{type:'file-report',title:'A fine day',text:'We **held**.\\n\\n- left\\n- right',pictures:[{picture:'"
                        + picture + "',caption:'The line'}]}");
        war.round().round();

        var reply = war.get("carthage", "/gazette", "Accept", "text/markdown");

        assertThat(reply.header("Content-Type")).startsWith("text/markdown");
        assertThat(reply.raw().body()).isEqualTo("""
                # Italy: 218 BC

                **Rome routed Gauls at Capua**

                One battle was fought. Rome took the lead with 11 points, ahead of Carthage on 6.

                ## Spring

                Rome routed Gauls at Capua, losing 1 element to the enemy's 6.

                ### A fine day

                *The battle of Capua, as told by Varro, for Rome*

                We **held**.

                - left
                - right

                ![The line](%s/pictures/%s)

                *The line*

                ## Standings

                |Rank|Country|Score|Cities|
                |---|---|---|---|
                |1|Rome|11 (+5)|2|
                |2 (was 1)|Carthage|6|2|
                |3|Gauls|3|1|
                """.formatted(war.path(), picture));
        assertThat(war.get("carthage", "/gazette?year=1&round=Spring&format=html")
                        .raw()
                        .body())
                .contains(
                        "<title>Italy: Spring 218 BC</title>",
                        "<strong>held</strong>",
                        Base64.getEncoder().encodeToString(Photos.fetch(war, "rome", picture)));
        assertThat(war.get("carthage", "/gazette?year=2").ok().get("complete").asBoolean())
                .isFalse();
    }

    @Test
    void aReportKeepsItsNumbersItsEmphasisAndEveryLine() {
        var war = afterCapua("");

        var text = "**We *just* held**\n\n1. Dawn\n\n   It rained.\n\n2. Noon\n   - left\n3. Dusk\n\n[Varro]: Charge!";
        file(battle(war), "rome", Json.object().put("text", text));

        var markdown = war.get("gauls", "/gazette?format=markdown").raw().body();

        assertThat(HtmlRenderer.builder()
                        .build()
                        .render(Parser.builder().build().parse(markdown))
                        .replace("\n", ""))
                .contains(
                        "<p><strong>We</strong> <strong><em>just</em></strong> <strong>held</strong></p>",
                        "<ol><li>Dawn</li></ol><p>It rained.</p><ol start=\"2\"><li>Noon</li></ol>",
                        "<ul><li>left</li></ul><ol start=\"3\"><li>Dusk</li></ol><p>[Varro]: Charge!</p>");
    }

    @Test
    void nobodyFallsFromAFirstPlaceThatAllShared() {
        var war = TestServer.shared()
                .client
                .campaign("{scenario:'two-kingdoms'}")
                .round("west", "{type:'march',army:'army-1-westfield',route:['ford','eastfield']}");
        war.battles().get(0).send("umpire", "{type:'report-result',winner:'west',losses:{west:2,east:7}}");

        assertThat(war.get("east", "/gazette?format=markdown").raw().body()).contains("|2|Eastmark|");
    }

    @Test
    void aReportCanBeReplacedAndWithdrawn() {
        var battle = battle(afterCapua(""));
        battle.send("rome", "{type:'file-report',text:'First.'}");
        battle.send("gauls", "{type:'file-report',text:'Rude.'}");
        file(battle, "rome", Json.object().put("text", "x".repeat(20_000)));

        assertThat(battle.attempt("rome", "{type:'withdraw-report',seat:'gauls'}")
                        .problem())
                .isEqualTo("403 not-yours");
        assertThat(battle.attempt("spectator", "{type:'file-report',text:'Me too.'}")
                        .problem())
                .isEqualTo("403 not-yours");
        assertThat(battle.attempt("rome", "{type:'file-report',text:'" + "x".repeat(20_001) + "'}")
                        .detail())
                .contains("20,000");
        battle.send("umpire", "{type:'withdraw-report',seat:'gauls'}");

        assertThat(battle.attempt("gauls", "{type:'withdraw-report'}").problem())
                .isEqualTo("422 no-report-filed");
        assertThat(battle.get("spectator", "/reports").ok().get("reports"))
                .singleElement()
                .satisfies(report -> assertThat(report.get("text").asText()).hasSize(20_000));
        assertThat(battle.get("umpire", "/audit").ok().get("verdict").asText()).isEqualTo("sound");
    }

    @Test
    void fogKeepsABattleAndItsReportsFromThoseWhoWereNotThere() {
        var war = afterCapua("fog:true");
        battle(war).send("rome", "{type:'file-report',text:'Hush.'}");

        for (var format : List.of("json", "markdown", "html")) {
            assertThat(war.get("gauls", "/gazette?format=" + format).raw().body())
                    .contains("Hush", "Capua");
            assertThat(war.get("carthage", "/gazette?format=" + format).raw().body())
                    .contains("No word has come")
                    .doesNotContain("Hush", "Capua");
        }
        assertThat(war.get("umpire", "/gazette?as=carthage").ok())
                .isEqualTo(war.get("carthage", "/gazette").ok());
        assertThat(war.get("carthage", "/gazette?as=rome").status()).isEqualTo(403);
        assertThat(battle(war).get("carthage", "/reports").problem()).isEqualTo("404 no-such-game");
    }

    @Test
    void aPeriodThatHasNotBeenIsRefusedWithThoseThatHave() {
        var war = afterCapua("");

        assertThat(war.get("rome", "/gazette?year=218").detail()).contains("counted from 1", "reached 1");
        assertThat(war.get("rome", "/gazette?round=autumn").detail()).contains("It has had spring and summer");
        assertThat(war.get("rome", "/gazette?format=pdf").problem()).isEqualTo("400 bad-parameter");
    }

    /** Read back as a blog would read it, it has nothing that runs, links or loads. */
    private static void requireInert(String markdown) {
        var page = HtmlRenderer.builder()
                .extensions(List.of(TablesExtension.create()))
                .build()
                .render(Parser.builder()
                        .extensions(List.of(TablesExtension.create()))
                        .build()
                        .parse(markdown));
        requireInertPage(page);
    }

    private static void requireInertPage(String page) {
        assertThat(page.replaceAll(
                        "</?(h\\d|p|em|strong|ul|ol|li|blockquote|br /|hr /|pre|code|table|thead|tbody|tr|th|td)>|<ol start=\"\\d+\">",
                        ""))
                .doesNotContain("<");
    }

    @Test
    void whatPlayersTypeNeverBecomesLiveMarkup() {
        var war = afterCapua("name:'</title><b>[a](//evil.example)'");
        war.amend("{type:'rename',country:'rome',name:'<i>|![x](//evil.example)'}");
        file(
                battle(war),
                "rome",
                Json.object().put("title", "<u>[t](//evil.example)").put("text", HOSTILE));

        var html = war.get("gauls", "/gazette?format=html");

        var page = html.raw().body();
        requireInertPage(page.substring(page.indexOf("<body>") + 6, page.indexOf("</body>")));
        assertThat(page)
                .contains("<title>&lt;/title&gt;", "&lt;script&gt;alert(1)", "pixel (https://evil.example/p.png)");
        assertThat(html.header("Content-Security-Policy")).startsWith("default-src 'none'");
        requireInert(war.get("gauls", "/gazette?format=markdown").raw().body());
    }

    @Test
    void noTextDrawnAtRandomDoesEither() {
        var pieces = List.of(
                "<a ",
                "<b>",
                ">",
                "[",
                "]",
                "](",
                ")",
                "![",
                "http://x.y",
                "\\",
                "`",
                "```",
                "*",
                "**",
                "_",
                "&lt;",
                "&#60;",
                "&#10;",
                "\n",
                "\n\n",
                "\r",
                "    ",
                "# ",
                "- ",
                "1. ",
                "|",
                ": ",
                "x",
                "<!--",
                "===");
        var random = new Random(17);
        var plain = GameRef.CAMPAIGNS
                .wire()
                .read(((ObjectNode) afterCapua("").get("rome", "/gazette").ok()), Gazette.class);
        var battle = plain.sections().get(0).battles().get(0);
        var texts = Stream.concat(
                Stream.of(
                        ">".repeat(20_000),
                        "*a ".repeat(3_000) + "a* ".repeat(3_000),
                        "[".repeat(10_000) + "]".repeat(10_000),
                        "- ".repeat(10_000),
                        "[a]".repeat(3_000) + "\n\n[a]: " + "x".repeat(10_000),
                        "![".repeat(3_000) + "](x)".repeat(3_000)),
                Stream.generate(() -> random.ints(12, 0, pieces.size())
                                .mapToObj(pieces::get)
                                .collect(Collectors.joining()))
                        .limit(2_000));
        texts.forEach(text -> {
            var report = new BattleReport(Seat.UMPIRE, text, 1, text, text, ReportText.read(text), List.of(), null);
            var told = new Gazette.GazetteBattle(
                    battle.id(),
                    text,
                    battle.place(),
                    battle.attacker(),
                    battle.defender(),
                    true,
                    null,
                    null,
                    false,
                    false,
                    text,
                    List.of(report));
            var section = new Gazette.GazetteSection(Round.SPRING, text, List.of(text), List.of(told), List.of());
            var row = new Gazette.GazetteStanding(1, 1, Seat.UMPIRE, text, null, 0, 0, 0, 0, false);
            assertThat(report.body().stream()
                            .flatMap(block -> block.spans().stream())
                            .mapToInt(span -> span.text().length())
                            .sum())
                    .isLessThanOrEqualTo(text.length());
            requireInert(GazetteFormats.markdown(
                    new Gazette(
                            text,
                            Seat.UMPIRE,
                            1,
                            null,
                            text,
                            text,
                            text,
                            true,
                            false,
                            1,
                            List.of(section),
                            List.of(row),
                            List.of(),
                            List.of(),
                            List.of(new Contender(1, text, true, List.of(), 0, false))),
                    ""));
        });
    }
}
