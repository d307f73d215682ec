package muster.api.openapi;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.List;
import muster.api.qr.QrCode;
import muster.api.rosters.Roster;
import muster.api.rosters.RosterReader;
import muster.battle.setup.BattleSetup;
import muster.campaign.play.gazette.Gazette;
import muster.campaign.play.handoff.Tryout;
import muster.campaign.rules.houserules.Cookbook;
import muster.campaign.rules.houserules.Counters;
import muster.campaign.rules.standingarmies.Reserve;
import muster.campaign.setup.CampaignSetup;
import muster.game.Action;
import muster.game.Task;
import muster.infra.catalogue.Catalogue;
import muster.infra.games.GameRef;
import muster.infra.gazette.Gazettes;
import muster.infra.pictures.PictureStore;
import muster.infra.reads.Briefings;
import muster.infra.reads.Rows;
import muster.wire.Json;
import muster.wire.Schemas;

/** The whole description, in OpenAPI 3.1. */
public final class OpenApi {
    private static final String INTRODUCTION = """
            Muster keeps the books, the secrets and the dice of tabletop wargame campaigns and their battles.

            1. **Create a game** with the host key, which the server names when it starts. The reply has a token for each seat.
            2. **Read the view** with a seat's token. Its `actions` say what that seat may do now. Each has a JSON Schema narrowed \
            to what is legal, and an `example` that is accepted as it stands, so a front end needs no rules of its own.
            3. **Send a command.** It makes one entry in the game's log, or gets a problem and stores nothing.
            4. **Follow the `stream`**, or poll the view with `If-None-Match`. `news` and `todo` say what has happened to the seat, and what waits for it.

            A campaign lists this round's `battles` in its view. Each is a game of its own under `/v1/battles`, where the \
            campaign's tokens work, and its id starts with the campaign's and a hyphen.

            In a battle with `"dice": "table"`, a command that needs a throw gets 422 `dice-needed`. Throw `count` of `die`, add \
            the faces to the command's `dice`, and send it again.

            Fixed words may be typed in any letter case. Later releases may add fields, commands and events, so pass over those that you don't know.""";

    private final ObjectNode root = Json.object().put("openapi", "3.1.0");
    private final ObjectNode paths;
    private final ObjectNode components;
    private final Schemas schemas;

    private OpenApi() {
        root.putObject("info").put("title", "Muster").put("version", "1").put("description", INTRODUCTION);
        root.putArray("security").addObject().putArray("token");
        paths = root.putObject("paths");
        components = root.putObject("components").putObject("schemas");
        schemas = Schemas.into(components);
    }

    private static final class Built {
        static final ObjectNode DESCRIPTION = build();
    }

    /** Made once, and shared: don't change it. */
    public static ObjectNode describe() {
        return Built.DESCRIPTION;
    }

    /** The query parameters that a route has. The server accepts just these, so they are declared only here. */
    public static List<String> parameters(String method, String path) {
        return describe()
                .required("paths")
                .required(path)
                .required(method)
                .path("parameters")
                .valueStream()
                .filter(parameter -> parameter.get("in").asText().equals("query"))
                .map(parameter -> parameter.get("name").asText())
                .toList();
    }

    private static ObjectNode build() {
        OpenApi api = new OpenApi();
        api.shared();
        new GamePaths(api.paths, api.components, api.schemas, GameRef.CAMPAIGNS)
                .describe(CampaignSetup.class, "punic-war", "{\"type\": \"submit-orders\", \"orders\": []}");
        api.rows("pools", "Each country's pool, by year", Rows.PoolRow.class);
        api.rows("recycling", "What each battle gave back to each pool", Rows.RecyclingRow.class);
        api.rows(
                "reserve", "Each unit that entered or left a reserve, under standing-armies", Reserve.ReserveRow.class);
        api.rows("counters", "Each change to a counter of the house rules, with its reason", Counters.CounterRow.class);
        api.rows("battles", "Every battle, with its state and result", Rows.BattleRow.class);
        new GamePaths(api.paths, api.components, api.schemas, GameRef.BATTLES)
                .describe(BattleSetup.class, "neerwinden", "{\"type\": \"ready\"}");
        new Operation(
                        api.paths,
                        "get",
                        "/v1/campaigns/{id}/setup",
                        "readCampaignSetup",
                        "Campaigns",
                        "The present map, countries and rules, as a set-up for a new campaign")
                .gives(
                        200,
                        "It has the club's own units that this seat sees. It leaves out a country that has no city, unless the set-up needs it.",
                        Schemas.ref("CampaignSetup"));
        new Operation(api.paths, "get", "/v1/me", "me", "Server", "Who a token is, and whether it is awaited")
                .gives(200, "The token's holder.", api.of(Briefings.Me.class));
        api.others();
        api.houseRules();
        api.gazette();
        return api.root;
    }

    private void gazette() {
        String told = "The gazette.";
        new Operation(
                        paths,
                        "get",
                        "/v1/campaigns/{id}/gazette",
                        "readGazette",
                        "Campaigns",
                        "A year or a round, told as a short account")
                .about(
                        "Markdown for `Accept: text/markdown`, and a page that holds its own pictures for `Accept: text/html`. Under fog it tells what the seat knows, and everything once the year has ended.")
                .query(
                        "year",
                        "integer",
                        "From 1. The default is the latest year in which a round has been carried out.")
                .query("round", "string", "One of that year's rounds. The default is the whole year.")
                .query("as", "string", "For a full umpire: the seat whose eyes to use.")
                .query("format", "string", "`json`, `markdown` or `html`, in place of `Accept`.")
                .gives(200, told, GameRef.CAMPAIGNS.wire().schema(Gazette.class, schemas))
                .gives(200, told, "text/markdown", Parts.type("string"))
                .gives(200, told, "text/html", Parts.type("string"));
        new Operation(
                        paths,
                        "get",
                        "/v1/battles/{id}/reports",
                        "readBattleReports",
                        "Battles",
                        "The players' accounts of a battle")
                .about("A seat files its own with the command `file-report`.")
                .gives(200, "The reports.", of(Gazettes.BattleReportList.class));
    }

    private void houseRules() {
        String tag = "Campaigns";
        String about =
                "Bots play a year on a copy, with other dice, and nothing is stored. Faulty rules are refused as they would be when saved.";
        String check = "Only checks the rules, and plays no round.";
        new Operation(
                        paths,
                        "get",
                        "/v1/house-rules",
                        "readHouseReference",
                        tag,
                        "The recipes, effects, names and functions of house rules")
                .open()
                .gives(
                        200,
                        "All that an editor needs.",
                        GameRef.CAMPAIGNS.wire().schema(Cookbook.HouseReference.class, schemas));
        new Operation(paths, "post", "/v1/trials", "trySetup", tag, "Try a set-up's house rules")
                .about(about + " It needs the host key.")
                .query("check", "boolean", check)
                .takes("application/json", Schemas.ref("CampaignSetup"), null)
                .gives(200, "What the rules did.", of(Tryout.Trial.class));
        new Operation(
                        paths,
                        "post",
                        "/v1/campaigns/{id}/trial",
                        "tryHouseRules",
                        tag,
                        "Try other house rules in a running campaign")
                .about(
                        about
                                + " For a full umpire the copy is the campaign as it stands. For others it is a fresh one on the present map.")
                .query("check", "boolean", check)
                .takes("application/json", Schemas.ref("RuleBook"), null)
                .gives(200, "What the rules did.", of(Tryout.Trial.class));
    }

    private ObjectNode of(Class<?> type) {
        return GameRef.BATTLES.wire().schema(type, schemas);
    }

    private void shared() {
        ObjectNode all = root.withObjectProperty("components");
        all.putObject("securitySchemes")
                .putObject("token")
                .put("type", "http")
                .put("scheme", "bearer")
                .put("description", "A seat's token, or the host key.");
        all.putObject("responses")
                .putObject("Problem")
                .put(
                        "description",
                        "400 malformed; 401 no valid token; 403 not this seat's to do; 404 no such game or entry; 408 the body stalled; 409 a key reused; 410 the game is deleted; 412 the game has"
                                + " moved on; 413 and 429 past a limit; 422 against the rules; 503 the database is away, or its disk is full.")
                .putObject("content")
                .putObject("application/problem+json")
                .set("schema", of(Problem.class));
        new Parts()
                .field("id", "string", "The game's id.")
                .field("kind", "string", "`campaign` or `battle`.")
                .field(
                        "tokens",
                        Parts.mapOf(Parts.type("string")),
                        "By seat: each side or country, `umpire` and `spectator`.")
                .field("links", Parts.mapOf(Parts.type("string")), "By seat, with the token in the fragment.")
                .field("warnings", Schemas.listOf(Parts.type("string")), "What is legal, but likely a slip.")
                .as("Created", components);
        new Parts()
                .field("key", "string", "Its id, by which it is ended.")
                .field("token", "string", "Its token.")
                .field("link", "string", "With the token in its fragment.")
                .as("IssuedKey", components);
        new Parts()
                .field("token", "string", "The seat's new token.")
                .field("link", "string", "With the token in its fragment.")
                .as("SeatToken", components);
        new Parts()
                .field(
                        "claimUnfinished",
                        "boolean",
                        "True if the seat was claimed, but the new token has never been used. This one then still works.")
                .as("TokenState", components);
        ObjectNode answer = new Parts()
                .field("label", "string", "For a button.")
                .field("command", Parts.anyObject(), "Accepted as it stands, by the `battle` if the item names one.")
                .as("TodoAnswer", components);
        ObjectNode task = new Parts()
                .field("type", of(Task.TaskType.class), "What kind of thing it is.")
                .field("summary", "string", "A sentence for the player.")
                .optional("battle", Parts.type("string"), "In a campaign's list, the battle in which it waits.")
                .optional("number", Parts.type("integer"), "The number of the proposal or the dispute.")
                .field(
                        "answers",
                        Schemas.listOf(answer),
                        "Commands that settle it. Where there are none, see the view's `actions`.")
                .as("TodoItem", components);
        new Parts()
                .field("items", Schemas.listOf(task), "The most pressing first.")
                .as("Todo", components);
        components.set("ProblemCode", ProblemCodes.schema());
        new Parts()
                .field("type", "string", "The command's type. Several actions may share one.")
                .field("label", "string", "For a button.")
                .field(
                        "group",
                        of(Action.Group.class),
                        "`play` moves the game on, `result` ends a battle, and `desk` is for notes, disputes and corrections.")
                .field(
                        "primary",
                        "boolean",
                        "Whether it is what play now calls for, and not something that can be done at almost any time.")
                .optional(
                        "system", Parts.type("string"), "The rule system that it comes from, unless it is the core's.")
                .optional(
                        "outcomes",
                        Parts.mapOf(Parts.type("number")),
                        "The probability of each way in which it can turn out, such as a reaction's `escaped` and `caught`.")
                .optional("chance", Parts.type("number"), "The probability of passing the test that it involves.")
                .field(
                        "schema",
                        Parts.anyObject(),
                        "JSON Schema for the command. Legal ids are `oneOf` constants, with their names as titles.")
                .field(
                        "example",
                        Parts.anyObject(),
                        "A sensible command, accepted as it stands once it has any table dice.")
                .as("Action", components);
        ObjectNode step = new Parts()
                .field("op", "string", "`add`, `remove` or `replace`.")
                .field("path", "string", "A JSON pointer.")
                .optional("value", Json.object(), "Any JSON.")
                .schema();
        components.set(
                "JsonPatch",
                Schemas.listOf(step)
                        .put("description", "RFC 6902, over the view less `id`, `seat`, `at`, `head` and `actions`."));
        new Parts()
                .field("from", "integer", "The earlier entry.")
                .field("to", "integer", "The later entry.")
                .field("patch", Schemas.ref("JsonPatch"), "Turns the earlier view into the later.")
                .field(
                        "sentences",
                        Schemas.listOf(Parts.type("string")),
                        "The events in between that the seat may see.")
                .field("truncated", "boolean", "True if the sentences stop at about 5,000, or 500,000 characters.")
                .as("Diff", components);
        ObjectNode data = new Parts()
                .field("kind", "string", "`campaign` or `battle`.")
                .field("game", "string", "Its id.")
                .field("name", "string", "Its name.")
                .field("seat", "string", "The seat that is told.")
                .field("deadline", Schemas.orNull(Parts.type("string")), "The deadline that is running.")
                .schema();
        new Parts()
                .field(
                        "type",
                        "string",
                        "`awaited`, `deadline-near`, `proposal`, `letter`, `handed-to-bot` or `game-ended`. Pass over any other.")
                .field("timestamp", "string", "When it fell due.")
                .field("data", data, "Never a secret.")
                .as("Notice", components);
    }

    private void rows(String table, String summary, Class<?> row) {
        String id = "read" + Character.toUpperCase(table.charAt(0)) + table.substring(1);
        new Operation(paths, "get", "/v1/campaigns/{id}/" + table, id, "Campaigns", summary)
                .about("CSV for `Accept: text/csv`. Under fog, others' rows are left out until their year opens.")
                .query("year", "integer", "All years, if left out.")
                .query("as", "string", "For a full umpire: the seat whose eyes to use.")
                .gives(
                        200,
                        "The rows.",
                        new Parts()
                                .field("rows", Schemas.listOf(of(row)), "Oldest first.")
                                .as(row.getSimpleName() + "s", components))
                .gives(200, "The rows.", "text/csv", Parts.type("string"));
    }

    private void others() {
        String tag = "Server";
        new Operation(paths, "post", "/v1/imports", "importArchive", tag, "Import an archive")
                .about(
                        "With the host key. It is verified first, and is all or nothing. It gets a new id and new tokens, and if it still runs a fresh seed.")
                .takes("application/x-ndjson", Parts.type("string").put("format", "binary"), null)
                .gives(201, "The new game.", Schemas.ref("Created"));
        new Operation(paths, "post", "/v1/rosters", "readRoster", tag, "Turn a roster or an army list into units")
                .about(
                        "It takes any token, and stores nothing. A roster is a table with headings, in CSV, Markdown or .xlsx. An army list is for DBA or Hordes of the Things.")
                .query(
                        "columns",
                        "string",
                        "Other uses for columns, by heading or by number from 1, such as `Men:strength,4:ignored`. The uses are "
                                + String.join(", ", RosterReader.USES) + ".")
                .query("sheet", "string", "The workbook's sheet to read. Otherwise it is the first that has headings.")
                .query("arm", "string", "The arm of each row that names none.")
                .query(
                        "as",
                        "string",
                        "`roster` or `army-list`, which the body shows if this is left out. `columns` reads no units, and only says how the columns would be taken.")
                .takes(
                        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
                        Parts.type("string").put("format", "binary"),
                        null)
                .takes("text/plain", Parts.type("string"), TextNode.valueOf("1x3Cv (Gen), 1x3Cv, 6x4Bd, 2x4Sp, 2x2Ps"))
                .takes(
                        "text/csv",
                        Parts.type("string"),
                        TextNode.valueOf("id,name,arm,strength,points\ngardes,Gardes,infantry,24,3\n"))
                .gives(200, "The units.", of(Roster.class));
        new Operation(paths, "post", "/v1/pictures", "uploadPicture", tag, "Upload a picture, to name it in a set-up")
                .about("With the host key. The body is the file: PNG, JPEG or WebP, of up to 10 MB.")
                .takesAPicture()
                .gives(201, "The picture as it is stored.", of(PictureStore.StoredPicture.class));
        new Operation(paths, "get", "/v1/pictures/{picture}", "readPicture", tag, "A picture, for the host")
                .givesAPicture();
        MapPaths.describe(paths, components, schemas, tag);
        new Operation(paths, "post", "/v1/qr-codes", "drawQrCode", tag, "Turn a link into a QR code")
                .about("It takes any token, and stores nothing.")
                .takes(
                        "application/json",
                        of(QrCode.QrText.class),
                        Json.object().put("text", "https://muster.example.org/"))
                .gives(200, "The code.", of(QrCode.class));
        ObjectNode system = new Parts()
                .field("id", "string", "Its key under a set-up's `rules`.")
                .field("name", "string", "For people.")
                .field("summary", "string", "What it does.")
                .field("inCampaigns", "boolean", "Whether a campaign's `battleRules` can name it.")
                .field("schema", Parts.anyObject(), "JSON Schema for its settings.")
                .field(
                        "traits",
                        Parts.mapOf(Parts.type("string")),
                        "The units' traits that it reads, and what each must be.")
                .field("example", of(BattleSetup.class), "A whole set-up, ready to post.")
                .as("RuleSystem", components);
        ObjectNode campaignSystem = new Parts()
                .field("id", "string", "Its key under a set-up's `systems`.")
                .field("name", "string", "For people.")
                .field("summary", "string", "What it does.")
                .field(
                        "economy",
                        "boolean",
                        "Whether it gives the countries their forces. A campaign has just one such.")
                .field("schema", Parts.anyObject(), "JSON Schema for its settings.")
                .field("example", Schemas.ref("CampaignSetup"), "A whole set-up, ready to post.")
                .as("CampaignSystem", components);
        new Operation(paths, "get", "/v1/rules", "listRules", tag, "The rule systems")
                .open()
                .gives(
                        200,
                        "The catalogue.",
                        new Parts()
                                .field("systems", Schemas.listOf(system), "Every system for battles.")
                                .field("campaignSystems", Schemas.listOf(campaignSystem), "Every system for campaigns.")
                                .as("RuleSystems", components));
        new Operation(paths, "get", "/v1/scenarios", "listScenarios", tag, "The bundled set-ups")
                .open()
                .gives(
                        200,
                        "The catalogue.",
                        new Parts()
                                .field("scenarios", Schemas.listOf(of(Catalogue.Scenario.class)), "Campaigns first.")
                                .as("Scenarios", components));
        new Operation(paths, "get", "/v1/scenarios/{id}", "readScenario", tag, "One bundled set-up")
                .open()
                .gives(
                        200,
                        "Ready to change and post.",
                        Parts.anyOf(Schemas.ref("CampaignSetup"), of(BattleSetup.class)));
        new Operation(paths, "get", "/metrics", "readMetrics", tag, "Metrics for Prometheus")
                .about("With the host key.")
                .gives(200, "In Prometheus's text format.", "text/plain", Parts.type("string"));
        new Operation(paths, "get", "/health", "checkHealth", tag, "Whether the server can take commands")
                .open()
                .gives(
                        200,
                        "It can.",
                        new Parts().field("status", "string", "`up`.").as("Health", components));
    }
}
