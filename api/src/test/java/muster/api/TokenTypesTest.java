package muster.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.HashMap;
import muster.api.openapi.TokenType;
import muster.testing.Client;
import muster.testing.Operations;
import muster.testing.Person;
import muster.testing.Quoted;
import muster.testing.Remote;
import muster.testing.TestServer;
import muster.testing.TourScript;
import org.apache.commons.io.function.Uncheck;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The description says which tokens each operation takes, and the server refuses all the others. */
class TokenTypesTest {
    private static final TestServer SERVER = TestServer.fresh();
    private static final Operations OPERATIONS = new Operations(SERVER);

    private final Client client = SERVER.client;

    /** A token where its type may do the most: at the umpire's seat, or for the host in a game that has none. */
    private record Holder(Remote game, String seat, String token) {}

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    private Holder holder(TokenType type, boolean ofABattle) {
        var umpire = type == TokenType.HOST ? "umpire:'none'" : "umpire:'full'";
        var game = ofABattle
                ? client.battle(TourScript.SKIRMISH.replaceFirst("\\{", "{" + umpire + ","))
                : client.small(umpire);
        var token = switch (type) {
            case HOST -> Client.HOST_KEY;
            case SEAT -> game.tokens().get("umpire");
            case KEY, READ_ONLY_KEY ->
                game.key("umpire", "Livia", ",readOnly:" + (type != TokenType.KEY))
                        .get("token")
                        .asText();
            case DEVICE -> member(game).token();
            case ORGANISER -> member(game).organiser().token();
            case PLAY, READ, TODO -> member(game).program(type.word()).token();
            case SIGN_IN -> member(game).signInToken();
            case INVITATION ->
                game.call("umpire", "POST", "/invitations", "")
                        .ok()
                        .get("token")
                        .asText();
        };
        return new Holder(game, type == TokenType.HOST ? "spectator" : "umpire", token);
    }

    private static Person member(Remote game) {
        return Person.joining(game, "umpire", "Ann");
    }

    /** With a body that gets past the checks on its form, wherever those come first. */
    private int status(Operations.Operation operation, Holder holder) {
        var path = operation
                .path()
                .replace("{id}", holder.game().id())
                // A member can reassign other seats, but has no link to claim.
                .replace("{seat}/token", operation.method().equals("POST") ? "spectator/token" : "{seat}/token")
                .replace("{seat}", holder.seat())
                .replaceAll("\\{.*?}", "0".repeat(64));
        var body = switch (path.substring(path.lastIndexOf('/'))) {
            case "/read" -> "{entry:1}";
            case "/commands" -> "{type:'note',text:'Hello'}";
            case "/webhook" -> "{url:'nowhere'}";
            default -> "{}";
        };
        var request = client.request(path, holder.token())
                .method(
                        operation.method(),
                        HttpRequest.BodyPublishers.ofString(Quoted.json(body).toString()));
        var reply = Client.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
        Uncheck.run(reply.body()::close);
        return reply.statusCode();
    }

    @ParameterizedTest
    @EnumSource
    void anOperationRefusesATokenUnlessItListsItsType(TokenType type) {
        var holders = new HashMap<Boolean, Holder>();
        var wrong = new ArrayList<String>();
        for (var operation : OPERATIONS.all) {
            if (operation.tokens().isEmpty()) {
                continue;
            }
            boolean ofABattle = operation.path().startsWith("/v1/battles/");
            int status = status(operation, holders.computeIfAbsent(ofABattle, battle -> holder(type, battle)));
            if (status == 401
                    || status == 410
                    || (status == 403) == operation.tokens().contains(type.word())) {
                wrong.add(operation + " gave " + status);
            }
            if (status < 300 && !operation.method().equals("GET")) {
                // It may have ended the token, or the game.
                holders.remove(ofABattle);
            }
        }

        assertThat(wrong)
                .as("the routes whose @Policy or @Needs isn't what they do")
                .isEmpty();
    }

    @Test
    void onlyAnOperationThatListsNoTokenNeedsNone() {
        var nobody = new Holder(client.small(""), "umpire", null);

        assertThat(OPERATIONS.all).allSatisfy(operation -> {
            assertThat(status(operation, nobody) != 401)
                    .as("%s", operation)
                    .isEqualTo(operation.tokens().isEmpty())
                    .isEqualTo(operation.described().path("security").toString().equals("[]"));
        });
    }
}
