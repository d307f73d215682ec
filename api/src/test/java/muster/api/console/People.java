package muster.api.console;

import com.fasterxml.jackson.databind.JsonNode;
import muster.testing.Client;
import muster.testing.Device;
import muster.testing.Remote;

/** What the tests of members' pages set up through the API. */
final class People {
    private People() {}

    static String invitation(Remote game) {
        return game.client()
                .call("POST", game.path() + "/invitations", Client.HOST_KEY, "{}")
                .ok()
                .get("link")
                .asText();
    }

    static String tokenOf(String link) {
        return link.replaceAll(".*token=", "");
    }

    /** As a notice gives it, with no seat and no token. */
    static String bareLink(Remote game) {
        return "#" + game.path().substring(3);
    }

    /** A new member who holds that seat. Gives his device's token. */
    static String member(Remote game, String seat, String name) {
        return game.client()
                .call("POST", "/v1/members", game.tokens().get(seat), "{\"name\": \"" + name + "\"}")
                .ok()
                .get("token")
                .asText();
    }

    static void addSeat(String member, Remote game, String seat) {
        game.client()
                .call(
                        "POST",
                        "/v1/me/seats",
                        member,
                        "{\"token\": \"" + game.tokens().get(seat) + "\"}")
                .ok();
    }

    static JsonNode lastEntry(Remote game, String seat) {
        var log = game.log(seat);
        return log.get(log.size() - 1);
    }

    static String signInLink(Client server, String member) {
        return server.call("POST", "/v1/me/sign-ins", member, "")
                .ok()
                .get("link")
                .asText();
    }

    static Device signIn(Device device, Client server, String member) {
        return device.open(signInLink(server, member)).press("Sign in as").sees("You are signed in");
    }
}
