package muster.testing;

import com.fasterxml.jackson.databind.JsonNode;

/** A member, with one of his tokens. */
public record Person(Client client, String id, String token) {
    /** With a seat's token or a key. */
    public static Person joining(Remote game, String holder, String name) {
        return of(
                game.client(),
                tryJoining(game.client(), game.tokens().get(holder), "{name:'" + name + "'}")
                        .ok());
    }

    public static Client.Reply tryJoining(Client client, String token, String body, String... headers) {
        return client.call("POST", "/v1/members", token, Quoted.json(body).toString(), headers);
    }

    public static Person of(Client client, JsonNode signedIn) {
        return new Person(
                client,
                signedIn.at("/member/id").asText(),
                signedIn.get("token").asText());
    }

    public Person on(Client other) {
        return new Person(other, id, token);
    }

    /** With a body in single quotes. */
    public Client.Reply call(String method, String path, String body, String... headers) {
        return client.call(
                method, path, token, body.isEmpty() ? "" : Quoted.json(body).toString(), headers);
    }

    public Client.Reply get(String path, String... headers) {
        return client.get(path, token, headers);
    }

    public Client.Reply attempt(Remote game, String command, String... headers) {
        return call("POST", game.path() + "/commands", command, headers);
    }

    public JsonNode games() {
        return get("/v1/me").ok().get("games");
    }

    public Person taking(Remote game, String holder) {
        call("POST", "/v1/me/seats", "{token:'" + game.tokens().get(holder) + "'}")
                .ok();
        return this;
    }

    public String signInToken() {
        return call("POST", "/v1/me/sign-ins", "").ok().get("token").asText();
    }

    public Person onAnotherDevice() {
        return of(
                client, client.call("POST", "/v1/me/devices", signInToken(), "").ok());
    }

    /** The id of the device that has this token. */
    public String device() {
        return get("/v1/me/devices")
                .ok()
                .get("devices")
                .valueStream()
                .filter(device -> device.get("current").asBoolean())
                .findFirst()
                .orElseThrow()
                .get("device")
                .asText();
    }

    public Person program(String scope) {
        return new Person(
                client,
                id,
                call("POST", "/v1/me/tokens", "{name:'A bot',scopes:['" + scope + "']}")
                        .ok()
                        .get("token")
                        .asText());
    }

    public Person organiser() {
        client.call("PATCH", "/v1/members/" + id, Client.HOST_KEY, "{\"organiser\":true}")
                .ok();
        return this;
    }
}
