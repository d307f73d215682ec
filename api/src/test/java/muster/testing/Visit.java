package muster.testing;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.function.Supplier;
import muster.testing.Operations.Operation;

/** A good request to one operation, which a test may send again, or vary. A token that works only once is made anew each time. */
@SuppressWarnings("ArrayRecordComponent") // Visits are never compared.
public record Visit(Client client, Operation operation, String target, Supplier<String> token, byte[] body) {

    public Visit at(String other) {
        return new Visit(client, operation, other, token, body);
    }

    /** With one more query parameter, in place of any of that name. */
    public Visit with(String name, Object value) {
        var rest = target.replaceFirst("(?<=[?&])" + name + "=[^&]*&?", "").replaceFirst("[?&]$", "");
        return at(rest + (rest.contains("?") ? "&" : "?") + name + "=" + value);
    }

    public Visit sending(byte[] other) {
        return new Visit(client, operation, target, token, other);
    }

    /** Its reply is held against the description. */
    public Client.Reply call(String... headers) {
        return client.call(
                operation.method(), target, token.get(), HttpRequest.BodyPublishers.ofByteArray(body), headers);
    }

    public <T> HttpResponse<T> send(String method, HttpResponse.BodyHandler<T> handler, String... headers) {
        return Client.send(
                client.request(target, token.get(), headers)
                        .method(method, HttpRequest.BodyPublishers.ofByteArray(body))
                        .build(),
                handler);
    }

    @Override
    public String toString() {
        return operation.method() + " " + target;
    }
}
