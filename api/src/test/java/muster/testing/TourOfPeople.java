package muster.testing;

import static muster.testing.Client.HOST_KEY;

import com.fasterxml.jackson.databind.JsonNode;

/** The part of {@link TourScript} that has members in it. */
final class TourOfPeople {
    private final Tour tour;
    private final Client client;
    private final Remote war;
    private final Person ann;
    private final Person ben;

    private TourOfPeople(Tour tour) {
        this.tour = tour;
        client = tour.server.client;
        war = client.campaign(TourScript.KINGDOMS);
        ann = Person.of(
                client, tour.show("POST /v1/members", this::freeSeat, "{name:'Ann',device:'Firefox on Android'}"));
        ben = Person.joining(war, "east", "Ben");
    }

    static void play(Tour tour) {
        var script = new TourOfPeople(tour);
        script.games();
        script.tokens();
        script.notices();
        script.host();
        script.club();
    }

    private String freeSeat() {
        return client.battle(TourScript.SKIRMISH).tokens().get("red");
    }

    private JsonNode show(String route, String body) {
        return tour.show(route, ann.token(), body);
    }

    private JsonNode show(String route) {
        return show(route, "");
    }

    private void games() {
        var invitation =
                war.call("umpire", "POST", "/invitations", "").ok().get("token").asText();
        tour.show("GET /v1/invitation", invitation);
        show("POST /v1/me/seats", "{token:'" + invitation + "',seat:'west'}");
        show("PATCH /v1/me", "{name:'Ann'}");
        show("GET /v1/me");
        show("GET /v1/me/todo");
        tour.showStream(
                "GET /v1/me/stream",
                ann.token(),
                () -> ann.attempt(
                                war,
                                "{type:'submit-orders',orders:[" + TourScript.march("westfield", "'ford','eastfield'")
                                        + "]}")
                        .ok());
        tour.show(
                "DELETE /v1/me",
                Person.joining(client.battle(TourScript.SKIRMISH), "blue", "Cal")
                        .token());
    }

    private void tokens() {
        show("GET /v1/me/devices");
        show("POST /v1/me/sign-ins");
        tour.show("GET /v1/sign-in", ann::signInToken, "");
        var laptop = Person.of(client, tour.show("POST /v1/me/devices", ann::signInToken, "{name:'Laptop'}"));
        show("DELETE /v1/me/devices/" + laptop.device());
        var program = show("POST /v1/me/tokens", "{name:'Club bot',scopes:['todo'],expires:'2027-12-31T00:00:00Z'}");
        show("GET /v1/me/tokens");
        show("DELETE /v1/me/tokens/" + program.get("id").asText());
    }

    private void notices() {
        show("DELETE /v1/me/webhook");
        show("DELETE /v1/me/email");
        show("DELETE /v1/me/discord");
        show("PUT /v1/me/webhook", "{url:'" + tour.receiver.url("/notices") + "'}");
        show("PUT /v1/me/email", "{address:'ann@example.org'}");
        show("PUT /v1/me/discord", "{id:'100000000000000001'}");
        show("GET /v1/me/notices");
        show("POST /v1/me/notices/test");
        tour.show("POST /v1/sign-ins", () -> null, "{address:'ann@example.org'}");
    }

    private void club() {
        war.call("umpire", "PUT", "/listing", "").ok();
        ben.attempt(war, "{type:'submit-orders',orders:[]}").ok();
        war.battles().get(0).send("umpire", TourScript.RESULT);
        tour.show("GET /v1/club", null);
    }

    private void host() {
        tour.show("PATCH /v1/members/" + ben.id(), HOST_KEY, "{organiser:true}");
        tour.show("POST /v1/members/" + ben.id() + "/sign-ins", HOST_KEY);
        tour.show("GET /v1/members", HOST_KEY);
    }
}
