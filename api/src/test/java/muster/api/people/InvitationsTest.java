package muster.api.people;

import static muster.testing.Client.HOST_KEY;
import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import muster.testing.Client;
import muster.testing.LocalServer;
import muster.testing.Person;
import muster.testing.Remote;
import muster.testing.TestServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class InvitationsTest {
    private static final String NOTE = "{type:'note',text:'Hello'}";
    private static final TestServer SERVER = TestServer.fresh();

    private final Client client = SERVER.client;
    private final Remote war = client.campaign("{scenario:'two-kingdoms'}");

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private String invite(Remote game, String body) {
        return game.call("umpire", "POST", "/invitations", body)
                .ok()
                .get("token")
                .asText();
    }

    private List<String> free(String invitation) {
        return each(client.get("/v1/invitation", invitation).ok().get("seats"), "seat");
    }

    private Client.Reply pick(String invitation, String seat) {
        return Person.tryJoining(client, invitation, "{name:'Ann',seat:'" + seat + "'}");
    }

    @Test
    void whoeverOpensItPicksAFreeSeatAndTheLogSaysSo() {
        var invitation = invite(war, "");
        assertThat(free(invitation)).containsExactly("west", "east");
        assertThat(Person.tryJoining(client, invitation, "{name:'Ann'}").problem())
                .isEqualTo("400 seat-needed");
        var ann = Person.of(client, pick(invitation, "west").ok());

        assertThat(free(invitation)).containsExactly("east");
        assertThat(war.get("west", "").status()).isEqualTo(401);
        assertThat(war.log("east").get(1).at("/events/0/summary").asText())
                .isEqualTo("Ann took the seat of Westmark, by invitation.");
        var elsewhere = invite(client.battle("{scenario:'neerwinden'}"), "{seats:['allies']}");
        assertThat(ann.call("POST", "/v1/me/seats", "{token:'" + elsewhere + "'}")
                        .ok()
                        .get("seat")
                        .asText())
                .isEqualTo("allies");
        assertThat(pick(elsewhere, "french").problem()).isEqualTo("403 not-yours");
        assertThat(war.get("umpire", "/audit").ok().get("ok").asBoolean()).isTrue();
    }

    @Test
    void ofThoseWhoPickOneSeatAtOnceOneGetsItAndTheOthersAreTold() throws Exception {
        var invitation = invite(war, "");
        long members = SERVER.count("holders where name is not null");
        try (var other = SERVER.twin()) {
            var picks = Stream.of(client, other.client, client, other.client)
                    .<Callable<String>>map(at -> () -> Person.tryJoining(at, invitation, "{name:'Ann',seat:'east'}")
                            .problem())
                    .toList();

            assertThat(LocalServer.atOnce(picks))
                    .containsExactlyInAnyOrder("201 ", "409 seat-taken", "409 seat-taken", "409 seat-taken");
        }
        assertThat(SERVER.count("holders where name is not null")).isEqualTo(members + 1);
        assertThat(pick(invitation, "east").detail())
                .isEqualTo("The seat of Eastmark has been taken. Still free: west.");
    }

    @Test
    void itNeverGivesTheUmpiresSeatOrTheSpectators() {
        var invitation = invite(war, "");
        for (var seat : List.of("umpire", "spectator")) {
            assertThat(pick(invitation, seat).problem()).isEqualTo("403 not-yours");
            assertThat(war.call("umpire", "POST", "/invitations", "{seats:['" + seat + "']}")
                            .status())
                    .isEqualTo(403);
        }
        assertThat(pick(invitation, "north").problem()).isEqualTo("404 no-such-seat");
    }

    @Test
    void aSeatIsFreeUntilItIsClaimedOrSendsACommand() {
        var invitation = invite(war, "");
        war.attempt(
                        "umpire",
                        "?as=west",
                        "{type:'submit-orders',orders:[{type:'march',army:'army-1-westfield',route:['ford','eastfield']}]}")
                .ok();
        war.attempt("umpire", "?as=east", "{type:'submit-orders',orders:[]}").ok();
        assertThat(free(invitation)).containsExactly("west", "east");

        war.battles().get(0).send("west", NOTE);
        assertThat(free(invitation)).containsExactly("east");
        war.call("east", "POST", "/seats/east/token", "").ok();
        assertThat(free(invitation)).isEmpty();
        assertThat(pick(invitation, "west").problem()).isEqualTo("409 seat-taken");
        assertThat(free(invite(client.importArchive(war.export("umpire")), ""))).containsExactly("west", "east");
    }

    @Test
    void aSeatThatHasPlayedOnlyUnderFogStaysListedButIsNotGiven() {
        var foggy = client.campaign("{scenario:'two-kingdoms',fog:true}");
        var invitation = invite(foggy, "");
        foggy.attempt(
                        "umpire",
                        "?as=west",
                        "{type:'submit-orders',orders:[{type:'march',army:'army-1-westfield',route:['ford','eastfield']}]}")
                .ok();
        foggy.attempt("umpire", "?as=east", "{type:'submit-orders',orders:[]}").ok();
        foggy.battles().get(0).send("west", NOTE);

        assertThat(free(invitation)).containsExactly("west", "east");
        var refusal = pick(invitation, "west");
        assertThat(refusal.problem()).isEqualTo("409 seat-taken");
        assertThat(refusal.detail()).endsWith("Still free: east.");
    }

    @Test
    void aReassignedSeatIsOfferedOnlyByALaterInvitationAndAVacantOneByAny() {
        var old = invite(war, "");
        var ann = Person.of(client, pick(old, "east").ok());
        ann.attempt(war, NOTE).ok();
        war.send("west", NOTE);
        war.handOut("west");
        assertThat(free(old)).isEmpty();
        assertThat(free(invite(war, ""))).containsExactly("west");
        assertThat(free(client.call("POST", war.path() + "/invitations", HOST_KEY, "")
                        .ok()
                        .get("token")
                        .asText()))
                .as("the host can't reassign here, and so can't invite to a reassigned seat")
                .isEmpty();

        ann.call("DELETE", "/v1/me", "").ok();
        assertThat(free(old)).containsExactly("east");
        Person.of(client, pick(old, "east").ok()).attempt(war, NOTE).ok();
    }

    @Test
    void itEndsWhenItIsWithdrawnOrExpires() {
        var withdrawn = war.call("umpire", "POST", "/invitations", "").ok();
        var brief = invite(war, "{expires:'" + SERVER.clock.instant().plusSeconds(60) + "'}");
        var ann = Person.of(client, pick(brief, "west").ok());
        assertThat(war.get("umpire", "/invitations").ok().get("invitations")).hasSize(2);
        war.call("umpire", "DELETE", "/invitations/" + withdrawn.get("id").asText(), "")
                .ok();
        SERVER.clock.advance(Duration.ofSeconds(60));

        for (var dead : List.of(brief, withdrawn.get("token").asText())) {
            assertThat(pick(dead, "east").problem()).isEqualTo("401 unknown-token");
            assertThat(ann.call("POST", "/v1/me/seats", "{token:'" + dead + "',seat:'east'}")
                            .problem())
                    .isEqualTo("422 dead-link");
        }
        assertThat(war.get("umpire", "/invitations").ok().get("invitations")).isEmpty();
        ann.attempt(war, NOTE).ok();
    }

    @Test
    void itEndsWhenTheUmpireIsReplaced() {
        var invitation = invite(war, "");
        client.call("POST", war.path() + "/seats/umpire/token", HOST_KEY, "").ok();

        assertThat(pick(invitation, "west").problem()).isEqualTo("401 unknown-token");
    }

    @Test
    void onlyTheUmpireOrTheCreatorInvites() {
        war.key("umpire", "deputy", "");
        war.tokens().put("stranger", client.small("").tokens().get("umpire"));

        assertThat(List.of("west", "spectator", "deputy", "stranger"))
                .allMatch(holder -> war.call(holder, "POST", "/invitations", "").status() == 403);
        client.call("POST", war.path() + "/invitations", HOST_KEY, "").ok();
        Person.joining(war, "umpire", "Ann")
                .taking(war, "west")
                .call("POST", war.path() + "/invitations", "")
                .ok();
    }
}
