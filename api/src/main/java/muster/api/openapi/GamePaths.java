package muster.api.openapi;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.Stream;
import muster.game.Event;
import muster.game.ServerCommand;
import muster.game.When;
import muster.game.desk.DeskView;
import muster.game.desk.RulingsPage;
import muster.infra.archive.Verdict;
import muster.infra.host.HostsList;
import muster.infra.notices.Subscriptions;
import muster.infra.reads.Briefings;
import muster.infra.seats.Keys;
import muster.wire.Clerk;
import muster.wire.Json;
import muster.wire.Presenter;
import muster.wire.Schemas;

/** The routes that each kind of game has. */
final class GamePaths {
    private static final String AS =
            "The seat whose eyes to use. It is a full umpire's, and anyone's on the part of the game that has opened.";

    private final ObjectNode paths;
    private final ObjectNode components;
    private final Clerk<?> clerk;
    private final Schemas schemas;
    private final String kind;
    private final String name;
    private final String one;

    GamePaths(ObjectNode paths, ObjectNode components, Schemas all, Clerk<?> clerk) {
        this.paths = paths;
        this.components = components;
        this.clerk = clerk;
        this.kind = clerk.kind().name();
        this.name = Character.toUpperCase(kind.charAt(0)) + kind.substring(1);
        this.schemas = all.forKind(name);
        this.one = "/v1/" + kind + "s/{id}";
    }

    private ObjectNode of(Class<?> type) {
        return clerk.wire().schema(type, schemas);
    }

    private Operation route(String method, String path, String verb, String summary) {
        return new Operation(paths, method, path, verb.replace("_", name), name + "s", summary);
    }

    void describe(Class<?> setup, String scenario, String command) {
        ObjectNode commands = clerk.wire().postableSchema(schemas);
        ObjectNode entry = entry(commands.deepCopy());
        route("post", "/v1/" + kind + "s", "create_", "Create a " + kind)
                .about(
                        "With the host key. A faulty set-up is refused with all its faults. The tokens are told only this once.")
                .takes("application/json", setup(setup), Json.object().put("scenario", scenario))
                .gives(201, "The game, and a token for each seat.", Schemas.ref("Created"));
        route("get", "/v1/" + kind + "s", "list_s", "The host's list, newest first")
                .query("after", "string", "The `next` of the page before.")
                .query("limit", "integer", "100 by default, and 1,000 at most.")
                .query("stage", "string", "Only the games at this stage.")
                .query("deleted", "boolean", "The deleted games, in place of the others.")
                .gives(200, "One page.", of(HostsList.GameList.class));
        route("delete", one, "delete_", "Put a " + kind + " away")
                .about(
                        "With the host key. It leaves the list, its deadlines and notices stop, and its tokens get 410. Nothing is erased.")
                .givesNothing(204, "It is deleted.");
        route("post", one + "/restore", "restore_", "Bring a deleted " + kind + " back")
                .about("With the host key. Its deadline starts afresh.")
                .givesNothing(204, "It is back.");
        route("get", one, "view_", "The view through one seat's eyes")
                .query(
                        "at",
                        "integer",
                        "The entry after which to look. The default is the head, and only there are `actions` listed.")
                .query("as", "string", AS)
                .header("If-None-Match", "The `ETag` of a view that you hold.")
                .gives(200, "What the seat knows, and may do.", view())
                .givesNothing(304, "The view that you hold is current.");
        route("post", one + "/commands", "command_", "Send a command")
                .about(
                        "A 200 means that the entry is on disk, with all that the server then did of itself. A refusal stores nothing.")
                .query("as", "string", "For a full umpire: the seat for which it is sent.")
                .query(
                        "dryRun",
                        "boolean",
                        "For `rewind`, `amend` and `correct-result`: say what would change, and store nothing.")
                .header(
                        "Idempotency-Key",
                        "Up to 255 ASCII characters. A repeat gets the first answer, and another body with the same key gets 409.")
                .header("If-Match", "A view's `ETag`. The answer is 412 if the game has moved on since.")
                .takes("application/json", commands, Json.parse(command))
                .gives(200, "The new entry as its seat sees it, or a dry run's answer.", Parts.anyOf(entry, preview()));
        reading(entry);
        pictures();
        keeping();
    }

    private void reading(ObjectNode entry) {
        route("get", one + "/log", "read_Log", "The log, oldest first")
                .about(
                        "Filters work on what the seat may see. To page, pass the last `n` as `after`, or the first as `before`, until a page is short.")
                .query("after", "integer", "Only entries after this one.")
                .query("limit", "integer", "100 by default, and 1,000 at most.")
                .query("as", "string", AS)
                .query("year", "integer", "A campaign's year, from 1.")
                .query(
                        "round",
                        "string",
                        "One of the calendar's rounds, such as `spring`, with the entry in which it began.")
                .query("turn", "integer", "A battle's turn, with the entry in which it began. Set-up is 0.")
                .query("seat", "string", "Whose entries.")
                .query(
                        "type",
                        "string",
                        "The type of one of its events, or of its command. Give several with commas between, for entries that have any.")
                .query(
                        "before",
                        "integer",
                        "Only entries before this one. The page is then the last of those that fit, still oldest first.")
                .gives(
                        200,
                        "One page.",
                        new Parts()
                                .field("entries", Schemas.listOf(entry), "Oldest first.")
                                .field(
                                        "head",
                                        "integer",
                                        "The game's last entry, or with borrowed eyes the last that has opened.")
                                .optional(
                                        "warnings",
                                        Schemas.listOf(Parts.type("string")),
                                        "Names a `type` or `seat` that this game doesn't have, and the nearest that it has.")
                                .as(name + "Log", components));
        route("get", one + "/rulings", "read_Rulings", "Rulings, 50 at a time")
                .about(
                        "A view has the last 50. To read older ones, pass its `rulingsBefore` as `before`, and then each page's.")
                .query("before", "integer", "Only rulings made before this entry.")
                .query("as", "string", AS)
                .gives(200, "One page.", of(RulingsPage.class));
        route("get", one + "/news", "read_News", "What has happened that matters to the seat")
                .query("after", "integer", "The last entry that the player has seen.")
                .query("limit", "integer", "100 by default, and 1,000 at most.")
                .query("as", "string", AS)
                .gives(200, "The news.", of(Briefings.NewsPage.class));
        route("get", one + "/todo", "read_Todo", "What waits for the seat")
                .about("A campaign's list includes what waits in its battles.")
                .query("as", "string", "For a full umpire: the seat whose list it is.")
                .gives(200, "The list.", Schemas.ref("Todo"));
        route("get", one + "/stream", "stream_", "The log as server-sent events")
                .about(
                        "Each message's `data` is an entry, and its `id` the entry's `n`. A campaign's stream also sends `event: battle`, with no id"
                                + " and the data `{battle, head, stage}`, when one of the seat's battles changes. It ends when the token dies."
                                + " If the database has lost the last entry that was sent, the stream sends `event: reset` with the id 0, and ends.")
                .query("after", "integer", "Start after this entry. The default is to start with entry 1.")
                .query("as", "string", "For a full umpire: the seat whose eyes to use.")
                .header("Last-Event-ID", "Resumes after this entry, whatever `after` says.")
                .query(
                        "hash",
                        "string",
                        "The hash of the entry `after`. If that entry is no longer stored, the stream sends `event: reset`.")
                .gives(200, "An endless stream.", "text/event-stream", Parts.type("string"));
        route("get", one + "/diff", "diff_", "What changed between two entries")
                .query("from", "integer", "The default is the entry before `to`.")
                .query("to", "integer", "The default is the head.")
                .query("as", "string", AS)
                .gives(200, "The change, for programs and for people.", Schemas.ref("Diff"));
    }

    private void pictures() {
        route("post", one + "/pictures", "upload_Picture", "Upload a picture, to name it in a command")
                .about(
                        "The body is the file: PNG, JPEG or WebP, of up to 10 MB. The camera's data is taken out. Only your seat sees it until an entry names it.")
                .takesAPicture()
                .gives(201, "The picture as it is stored.", Schemas.ref("StoredPicture"));
        route("get", one + "/pictures/{picture}", "read_Picture", "A picture")
                .about(
                        "For the seat that uploaded it, and any that may read an entry which names it. A campaign and its battles share their pictures.")
                .givesAPicture();
    }

    private void keeping() {
        route("get", one + "/export", "export_", "The archive")
                .about(
                        "A full umpire gets everything, and anyone else the part that has opened. A campaign's includes its battles.")
                .query("unbroken", "boolean", "Stop where the log is broken, so that the archive can be imported.")
                .gives(200, "JSON Lines.", "application/x-ndjson", Parts.type("string"));
        route("get", one + "/audit", "audit_", "What verifying finds in the part that this seat may export")
                .gives(200, "The verdict.", of(Verdict.class));
        route("post", one + "/seats/{seat}/token", "renew_Token", "Claim or reassign a seat")
                .about(
                        "With the seat's own token it is a claim, and the old token dies when the new one is first used. With the umpire's,"
                                + " or for the umpire's seat the host key, the old one dies at once. Either is a public entry.")
                .gives(200, "The new token.", Schemas.ref("SeatToken"));
        route("get", one + "/seats/{seat}/token", "check_Token", "Whether your token still works, and has a successor")
                .about("With the seat's own token. One that has been replaced gets 401.")
                .gives(200, "It works.", Schemas.ref("TokenState"));
        route("post", one + "/seats/{seat}/keys", "issue_Key", "Make a further key to a seat")
                .about(
                        "With the seat's main token, or the umpire's, which is a public entry. A seat's keys end when its main token does.")
                .takes(
                        "application/json",
                        of(Keys.KeySetup.class),
                        Json.object().put("name", "A friend"))
                .gives(201, "The token is told only this once.", Schemas.ref("IssuedKey"));
        route("get", one + "/seats/{seat}/keys", "list_Keys", "A seat's further keys")
                .about(
                        "With the seat's main token, or the umpire's. The spectator's token is shared, so it is shown none. In a game with no umpire, the host key lists the spectator's.")
                .gives(200, "The keys.", of(Keys.KeyList.class));
        route("delete", one + "/seats/{seat}/keys/{key}", "end_Key", "End a key, with its streams")
                .about(
                        "With any token that may list it. The spectator's token ends only a key that it made, by the id that its maker was told.")
                .givesNothing(204, "It is ended.");
        route("put", one + "/seats/{seat}/webhook", "put_Webhook", "Say where to post your seat's notices")
                .about("A campaign's webhook serves its battles too. A `json` notice is a `Notice`.")
                .takes("application/json", of(Subscriptions.WebhookSetup.class), null)
                .gives(200, "The webhook, with its signing secret.", of(Subscriptions.Webhook.class));
        route("delete", one + "/seats/{seat}/webhook", "delete_Webhook", "Remove your seat's webhook")
                .givesNothing(204, "It is gone.");
        route("put", one + "/seats/{seat}/email", "put_Email", "Say where to mail your seat's notices")
                .about(
                        "The address gets one mail that asks its owner to confirm, and nothing more until he does. A campaign's address serves its battles too.")
                .takes(
                        "application/json",
                        of(Subscriptions.EmailSetup.class),
                        Json.object().put("address", "name@example.org"))
                .gives(200, "The address, and its state.", of(Subscriptions.Subscription.class));
        route("delete", one + "/seats/{seat}/email", "delete_Email", "Remove your seat's e-mail address")
                .givesNothing(204, "It is gone.");
        route(
                        "get",
                        one + "/seats/{seat}/notices",
                        "read_NoticeStatus",
                        "Where your seat's notices go, and whether they are failing")
                .about("With the seat's main token.")
                .gives(200, "Its webhook and its address, where it has them.", of(Subscriptions.NoticeStatus.class));
    }

    /** With a scenario, no field is required. */
    private ObjectNode setup(Class<?> type) {
        ObjectNode fields = clerk.wire().schemaBody(type, schemas);
        fields.putArray("required");
        return Parts.anyOf(
                of(type),
                new Parts()
                        .field("scenario", "string", "A bundled set-up's id. Any field beside it replaces that field.")
                        .merge(fields)
                        .as(name + "FromScenario", components));
    }

    private ObjectNode view() {
        Parts view = new Parts();
        Stream.of(Presenter.Frame.class, clerk.kind().viewType(), DeskView.class)
                .forEach(part -> view.merge(clerk.wire().schemaBody(part, schemas)));
        return view.field(
                        "actions",
                        Schemas.listOf(Schemas.ref("Action")),
                        "What the seat may do now. It is empty at an old entry.")
                .as("ViewOf" + name, components);
    }

    private ObjectNode entry(ObjectNode commands) {
        return new Parts()
                .field("n", "integer", "From 1, with no gaps.")
                .field("time", Parts.type("string").put("format", "date-time"), "When it was stored.")
                .field("seat", "string", "Whose command it was. `host` creates a game, and `server` acts of itself.")
                .field("by", "string", "Who acted: the seat itself, or `umpire`, `bot` or `deadline`.")
                .optional(
                        "person",
                        Parts.type("string"),
                        "The name on the key that sent it, unless that was the seat's main token.")
                .field("when", of(When.class), "The game's own time as the command came.")
                .optional("command", logged(commands), "Shown to its own seat and a full umpire.")
                .field("events", Schemas.listOf(of(Event.class)), "Those addressed to the seat. There may be none.")
                .field("rolls", Schemas.listOf(of(Presenter.ShownRoll.class)), "Those addressed to the seat.")
                .field("voidedBy", Schemas.orNull(Parts.type("integer")), "The rewind that voided it.")
                .field("hash", "string", "The SHA-256 of the entry as stored. It is the same for every seat.")
                .as(name + "Entry", components);
    }

    /** The seats' commands and the server's, as one union. Generated clients can't read a union of unions. */
    private ObjectNode logged(ObjectNode commands) {
        ObjectNode all = components.putObject(name + "LoggedCommand");
        for (ObjectNode ref : List.of(commands, of(ServerCommand.class))) {
            JsonNode union = components.get(ref.get("$ref").asText().replaceAll(".*/", ""));
            all.withArrayProperty("oneOf").addAll((ArrayNode) union.get("oneOf"));
            all.withObjectProperty("discriminator")
                    .put("propertyName", "type")
                    .withObjectProperty("mapping")
                    .setAll((ObjectNode) union.at("/discriminator/mapping"));
        }
        return Schemas.ref(name + "LoggedCommand");
    }

    private ObjectNode preview() {
        ObjectNode battle = new Parts()
                .field("id", "string", "The battle.")
                .field("name", "string", "For people.")
                .field("effect", "string", "`annulled`, `reopened` or `settled-by-dice`.")
                .schema();
        return new Parts()
                .field("dryRun", "boolean", "Always true.")
                .field("events", Schemas.listOf(of(Event.class)), "What would happen.")
                .field("sentences", Schemas.listOf(Parts.type("string")), "The same, for people.")
                .field("patch", Schemas.ref("JsonPatch"), "How the sender's view would change.")
                .field("voids", Schemas.listOf(Parts.type("integer")), "The entries that a rewind would void.")
                .field(
                        "corrections",
                        Schemas.listOf(new Parts()
                                .field("entry", "integer", "Its entry.")
                                .field("summary", "string", "Its reason, and what it changed.")
                                .schema()),
                        "The amendments and corrected results among them.")
                .field("warnings", Schemas.listOf(Parts.type("string")), "What would be legal, but is likely a slip.")
                .field("battles", Schemas.listOf(battle), "What it would do to a campaign's battles.")
                .as(name + "Preview", components);
    }
}
