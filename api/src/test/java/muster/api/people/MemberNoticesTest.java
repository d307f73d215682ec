package muster.api.people;

import static muster.testing.Receiver.answer;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import muster.testing.Client;
import muster.testing.LocalServer;
import muster.testing.Person;
import muster.testing.Receiver;
import muster.testing.Remote;
import muster.testing.TestServer;
import muster.wire.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A member's one webhook, against a receiver of the test's own, on loopback. */
class MemberNoticesTest {
    private static final TestServer SERVER = TestServer.fresh();
    private static final String TIMED = "deadlines:{orders:'PT48H',battles:'PT48H'}";
    private static final String LETTER = "{type:'send-letter',to:['rome'],text:'Strike at Utica.'}";
    private static final String NOTE = "{type:'note',text:'Hello'}";

    private final Client client = SERVER.client;
    private final Receiver receiver = new Receiver();
    private final Remote italy = client.small("name:'Italy'");

    @AfterEach
    void forget() {
        receiver.close();
        SERVER.services.database.update("delete from subscriptions");
    }

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private Person hooked(Person member) {
        member.call("PUT", "/v1/me/webhook", "{url:'" + receiver.url("/hook") + "'}")
                .ok();
        return member;
    }

    private Person sam() {
        return hooked(Person.joining(italy, "rome", "Sam"));
    }

    private List<JsonNode> after(Duration time) {
        receiver.calls.clear();
        SERVER.deliverAfter(time);
        return receiver.calls.stream().map(call -> Json.parse(call.body())).toList();
    }

    private List<String> told(Duration time) {
        return after(time).stream()
                .map(notice -> notice.at("/data/name").asText() + " "
                        + notice.at("/data/seat").asText() + " "
                        + notice.get("type").asText())
                .sorted()
                .toList();
    }

    private List<String> told() {
        return told(Duration.ZERO);
    }

    @Test
    void oneWebhookServesEveryGameAndSeatAndThoseThatHeJoinsLater() {
        var sam = sam();
        var spain = client.small("name:'Spain'");
        sam.taking(spain, "rome").taking(spain, "carthage");
        assertThat(told()).isEmpty();

        italy.send("gauls", LETTER);
        spain.send("gauls", LETTER);
        spain.send("umpire", "{type:'end-game',reason:'Time.'}");

        assertThat(told())
                .containsExactly(
                        "Italy rome letter", "Spain carthage game-ended", "Spain rome game-ended", "Spain rome letter");
        assertThat(receiver.calls)
                .extracting(call -> call.headers().getFirst("webhook-id"))
                .doesNotHaveDuplicates();
        assertThat(receiver.calls)
                .anySatisfy(
                        call -> assertThat(call.body()).contains("/#/campaigns/" + spain.id() + "?seat=carthage\""));
    }

    @Test
    void heIsRemindedInTheGamesThatHeHadAndInThoseThatHeJoins() {
        var before = client.small("name:'Before'," + TIMED);
        var later = client.small("name:'Later'," + TIMED);

        hooked(Person.joining(before, "rome", "Sam")).taking(later, "gauls");

        assertThat(told(Duration.ofHours(36)))
                .containsExactly("Before rome deadline-near", "Later gauls deadline-near");
    }

    @Test
    void aServerThatRemembersAGameWithNoSubscriberLearnsOfOneMadeOnAnother() {
        var sam = Person.joining(italy, "rome", "Sam");
        italy.send("gauls", NOTE);
        italy.send("gauls", NOTE);
        try (var other = SERVER.twin()) {
            hooked(sam.on(other.client));
        }

        italy.send("gauls", LETTER);

        assertThat(told()).containsExactly("Italy rome letter");
    }

    @Test
    void aSeatThatIsReassignedTakesItsWaitingNoticesAwayAndLeavesHisOthers() {
        var spain = client.small("name:'Spain'");
        var timed = client.small("name:'Timed'," + TIMED);
        sam().taking(spain, "rome").taking(timed, "rome");
        Stream.of(italy, spain, timed).forEach(game -> game.send("gauls", LETTER));

        timed.handOut("rome").send("gauls", LETTER);
        client.call("DELETE", spain.path(), Client.HOST_KEY, "").ok();

        assertThat(told(Duration.ofHours(40))).containsExactly("Italy rome letter");
        assertThat(timed.get("rome", "/seats/rome/notices").ok().has("webhook")).isFalse();
    }

    @Test
    void aSeatsPlayerAndAMemberWithItsKeysAreEachToldOnceUntilTheKeysEnd() {
        italy.call("rome", "PUT", "/seats/rome/webhook", "{url:'" + receiver.url("/seat") + "'}")
                .ok();
        var keys = List.of(italy.key("rome", "one", ""), italy.key("rome", "two", ",readOnly:true"));
        hooked(Person.joining(italy, "one", "Kim")).taking(italy, "two");

        italy.send("gauls", LETTER);
        after(Duration.ZERO);
        assertThat(receiver.calls).extracting(Receiver.Call::target).containsExactlyInAnyOrder("/seat", "/hook");

        italy.send("gauls", LETTER);
        keys.forEach(key -> italy.call(
                        "rome", "DELETE", "/seats/rome/keys/" + key.get("key").asText(), "")
                .ok());
        after(Duration.ZERO);
        assertThat(receiver.calls).extracting(Receiver.Call::target).containsExactly("/seat");
    }

    @ParameterizedTest
    @CsvSource({"false, (?i).*capua.*", "true, A battle of your campaign"})
    void aGuestGeneralHearsOnlyOfHisBattle(boolean fog, String name) {
        var war = client.small("name:'The Secret War',fog:" + fog + "," + TIMED);
        var battle =
                war.round("gauls", march("1-milan", "po", "capua")).battles().get(0);
        war.key("rome", "guest", ",battle:'" + battle.id() + "'");
        hooked(Person.joining(war, "guest", "Gil"));

        war.send("gauls", LETTER);
        war.send("gauls", "{type:'propose',command:{type:'pause'}}");
        battle.send("gauls", "{type:'report-result',winner:null,losses:{rome:1}}");
        var notices = after(Duration.ofHours(40));

        assertThat(notices).map(notice -> notice.get("type").asText()).containsExactly("awaited", "deadline-near");
        assertThat(notices).allSatisfy(notice -> {
            assertThat(notice.at("/data/game").asText()).isEqualTo(battle.id());
            assertThat(notice.at("/data/name").asText()).matches(name);
            assertThat(notice.toString()).doesNotContain("Secret War");
        });

        war.send("umpire", "{type:'set-deadlines',battles:'PT1H'}");
        assertThat(after(Duration.ZERO))
                .map(notice -> notice.get("type").asText() + " "
                        + notice.at("/data/game").asText())
                .containsExactly("deadline-moved " + battle.id());
        war.send("umpire", "{type:'end-game',reason:'Time.'}");
        assertThat(after(Duration.ofHours(1))).isEmpty();
    }

    @Test
    void aMemberWhoIsAlsoHisOwnGuestGeneralIsToldOnce() {
        var war = client.small(TIMED);
        var battle =
                war.round("gauls", march("1-milan", "po", "capua")).battles().get(0);
        var sam = hooked(Person.joining(war, "rome", "Sam"));
        war.tokens().put("rome", sam.token());
        war.key("rome", "guest", ",battle:'" + battle.id() + "'");
        sam.taking(war, "guest");

        battle.send("gauls", "{type:'report-result',winner:null,losses:{rome:1}}");

        assertThat(after(Duration.ofHours(40)))
                .map(notice -> notice.get("type").asText())
                .containsExactly("awaited", "deadline-near");
    }

    @Test
    void aSeatsOwnRoutesSendAMemberToHisAndChangeNothing() {
        var sam = sam();

        for (var route : List.of("GET notices", "POST notices/test", "DELETE webhook", "DELETE email")) {
            var reply = sam.call(route.split(" ")[0], italy.path() + "/seats/rome/" + route.split(" ")[1], "");
            assertThat(reply.status()).isEqualTo(403);
            assertThat(reply.detail()).contains("/v1/me/");
        }

        assertThat(sam.get("/v1/me/notices").ok().at("/webhook/state").asText()).isEqualTo("active");
        assertThat(client.get("/v1/me/notices", italy.tokens().get("gauls")).status())
                .isEqualTo(403);
    }

    @Test
    void hisFailuresShowOnEveryDeviceAndLeavingRemovesAllThatWaited() {
        var sam = sam();
        sam.call("PUT", "/v1/me/discord", "{id:'123456789012345678'}").ok();
        italy.send("gauls", LETTER);
        receiver.answers.add(answer(500));
        assertThat(told()).hasSize(1);
        var status = sam.onAnotherDevice().get("/v1/me/notices").ok();
        assertThat(status.at("/webhook/failure/reason").asText()).contains("500");
        assertThat(status.get("discord").asText()).isEqualTo("123456789012345678");

        sam.call("DELETE", "/v1/me", "").ok();

        assertThat(told(Duration.ofHours(1))).isEmpty();
        assertThat(SERVER.count("subscriptions") + SERVER.count("notices")).isZero();
    }

    @Test
    void changingHisWebhookWhileHisGamesArePlayedFailsNoCommand() throws Exception {
        var spain = client.small("name:'Spain'");
        var sam = sam().taking(spain, "rome");
        Stream<Runnable> work = Stream.of(
                () -> italy.send("gauls", LETTER),
                () -> spain.send("gauls", LETTER),
                () -> SERVER.services.dispatcher.deliverOne(),
                () -> {
                    sam.call("DELETE", "/v1/me/webhook", "").ok();
                    hooked(sam);
                });

        LocalServer.atOnce(work.map(
                        step -> Executors.callable(() -> IntStream.range(0, 12).forEach(time -> step.run())))
                .toList());

        told();
        italy.send("gauls", LETTER);
        spain.send("gauls", LETTER);
        assertThat(told()).containsExactly("Italy rome letter", "Spain rome letter");
    }

    @Test
    void aTestNoticeGoesToAMemberOrASeatFiveTimesAndThenOnceInTenMinutes() {
        var sam = Person.joining(italy, "rome", "Sam");
        assertThat(sam.call("POST", "/v1/me/notices/test", "").problem()).isEqualTo("422 nowhere-to-send");

        for (int sent = 0; sent < 5; sent++) {
            sam.call("DELETE", "/v1/me/webhook", "").ok();
            hooked(sam).call("POST", "/v1/me/notices/test", "").ok();
            assertThat(after(Duration.ZERO))
                    .map(notice -> notice.get("type").asText())
                    .containsExactly("test");
        }
        assertThat(sam.call("POST", "/v1/me/notices/test", "").problem()).isEqualTo("422 too-many-messages");
        assertThat(after(Duration.ofMinutes(10))).isEmpty();
        sam.call("POST", "/v1/me/notices/test", "").ok();
        assertThat(after(Duration.ZERO)).hasSize(1);

        italy.call("gauls", "PUT", "/seats/gauls/webhook", "{url:'" + receiver.url("/seat") + "',format:'discord'}")
                .ok();
        italy.call("gauls", "POST", "/seats/gauls/notices/test", "").ok();
        assertThat(after(Duration.ZERO))
                .singleElement()
                .satisfies(
                        message -> assertThat(message.get("content").asText()).contains("test notice"));
    }

    @Test
    void aDiscordIdIsOnlyANumberThatDiscordWouldTake() {
        var sam = Person.joining(italy, "rome", "Sam");

        for (var id :
                List.of("", "sam#1234", "&123456789012345678", "1234", "9999999999999999999", "012345678901234567")) {
            assertThat(sam.call("PUT", "/v1/me/discord", "{id:'" + id + "'}").problem())
                    .isEqualTo("422 faulty-discord-id");
        }

        assertThat(sam.get("/v1/me/notices").ok().has("discord")).isFalse();
    }
}
