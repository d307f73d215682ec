package muster.api;

import static muster.testing.Quoted.each;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import muster.testing.Client;
import muster.testing.HandClock;
import muster.testing.Jar;
import muster.testing.Remote;
import muster.testing.Soak;
import muster.testing.TestPostgres;
import muster.testing.TestServer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real jar, with its own PostgreSQL. */
class JarIT {
    @TempDir
    Path temp;

    @Test
    @Tag("soak")
    void thePunicWarIsPlayedForFiveYearsAndIsTheSameAfterARestart() throws Exception {
        Remote war;
        List<Object> before;
        try (var jar = new Jar(temp, "--rate-limit", "0")) {
            assertThat(jar.output()).contains("/v1/campaigns", "/docs").doesNotContain(Client.HOST_KEY);
            war = jar.client.campaign("{scenario:'punic-war'}");
            var events = new HashSet<String>();
            for (var view = war.view("spectator");
                    view.get("year").asInt() <= 5 && view.get("result").isNull();
                    view = war.view("spectator")) {
                boolean sacking = view.get("round").asText().equals("summer");
                for (var country : view.get("waitingFor")) {
                    war.send(country.asText(), orders(war.view(country.asText()), sacking));
                }
                for (var battle : war.battles()) {
                    fight(battle, !events.contains("ReserveDeployed"));
                    events.addAll(battle.eventTypes("umpire"));
                }
            }
            events.addAll(war.eventTypes("umpire"));
            assertThat(war.view("spectator").get("year").asInt()).isEqualTo(6);
            assertThat(events).contains("ChitPlaced", "ReserveMoved", "CitySacked", "ArmyMobilised", "FleetLost");
            assertThat(Jar.run(
                                    temp,
                                    "serve",
                                    "--port",
                                    "0",
                                    "--data",
                                    temp.resolve("data").toString())
                            .output())
                    .contains("Another Muster is using");
            before = List.of(
                    war.view("umpire"),
                    war.view("rome"),
                    war.get("gauls", "?at=40").ok(),
                    war.projections());
        }

        try (var jar = new Jar(temp, "--rate-limit", "0")) {
            var again = war.on(jar.client);
            assertThat(List.of(
                            again.view("umpire"),
                            again.view("rome"),
                            again.get("gauls", "?at=40").ok(),
                            again.projections()))
                    .isEqualTo(before);
            Files.writeString(temp.resolve("war.jsonl"), again.export("umpire"));
            assertThat(jar.output()).doesNotContain("ERROR", "WARN");
        }
        assertThat(Jar.run(temp, "verify", "war.jsonl"))
                .matches(ran -> ran.exit() == 0 && ran.output().startsWith("Sound"));
    }

    /** The listed example, with its idle fleets sent against an enemy's where they can be. */
    private static String orders(JsonNode view, boolean sacking) {
        var command = (ObjectNode) view.get("actions").get(0).get("example");
        command.get("orders").forEach(order -> ((ObjectNode) order).put("sack", sacking));
        var enemyPorts = each(
                view.get("fleets")
                        .valueStream()
                        .filter(fleet -> !fleet.get("country").equals(view.get("seat")))
                        .toList(),
                "at");
        for (var form : view.at("/actions/0/schema/properties/orders/items/anyOf")) {
            var fleet = form.at("/properties/fleet/oneOf/0/const");
            var port = each(form.at("/properties/to/oneOf"), "const").stream()
                    .filter(enemyPorts::contains)
                    .findFirst();
            if (port.isPresent() && !command.findValues("fleet").contains(fleet)) {
                command.withArrayProperty("orders")
                        .addObject()
                        .put("type", "sail")
                        .put("to", port.get())
                        .set("fleet", fleet);
            }
        }
        return command.toString();
    }

    private static void fight(Remote battle, boolean throughItsTurns) {
        var sides = each(battle.view("spectator").get("sides"), "id");
        var attacker = sides.get(0);
        if (throughItsTurns) {
            battle.sendExample(attacker, "hold-reserves");
            sides.forEach(side -> battle.send(side, "{type:'ready'}"));
            for (int turn = 1; turn <= 3; turn++) {
                battle.send(attacker, "{type:'end-phase'}");
                battle.send(
                        attacker, turn == 1 ? "{type:'call-reserves',to:'right'}" : "{type:'place-chit',deployment:1}");
                sides.forEach(side -> battle.send(side, "{type:'end-turn'}"));
            }
        }
        battle.sendExample(attacker, "report-result");
        battle.send(sides.get(1), "{type:'confirm-result'}");
    }

    /** In this order, the last server takes over the PostgreSQL that the one before left running. */
    @Test
    void afterKillNineAmidWritesItStartsAgainWithEveryAcknowledgedEntry() throws Exception {
        var acknowledged = new ConcurrentHashMap<Integer, String>();
        Remote war;
        try (var jar = new Jar(temp, "--rate-limit", "0")) {
            war = jar.client.campaign("{scenario:'punic-war'}");
            killAmidWrites(jar, true, war, acknowledged);
        }
        try (var jar = new Jar(temp, "--rate-limit", "0")) {
            goesOnWith(acknowledged, war.on(jar.client));
            killAmidWrites(jar, false, war.on(jar.client), acknowledged);
        }
        try (var jar = new Jar(temp, "--rate-limit", "0")) {
            goesOnWith(acknowledged, war.on(jar.client));
            loadsCelWithItsFirstFormula(jar);
        }
        assertThat(temp.resolve("data/postgres/postmaster.pid"))
                .as("PostgreSQL stops with the server")
                .doesNotExist();
    }

    private void killAmidWrites(Jar jar, boolean databaseToo, Remote war, Map<Integer, String> acknowledged)
            throws Exception {
        var enough = new CountDownLatch(Soak.ON ? 150 : 40);
        var tasks = new ArrayList<Callable<Object>>();
        Stream.of("rome", "carthage", "gauls", "iberians", "macedon", "numidia", "syracuse")
                .forEach(country -> tasks.add(() -> write(war, country, acknowledged, enough)));
        tasks.add(() -> {
            assertThat(enough.await(3, TimeUnit.MINUTES)).isTrue();
            if (databaseToo) {
                Jar.killPostgres(temp);
            }
            jar.kill();
            return true;
        });
        TestServer.atOnce(tasks);
    }

    private static void goesOnWith(Map<Integer, String> acknowledged, Remote war) {
        var stored = war.log("spectator").stream()
                .collect(Collectors.toMap(
                        entry -> entry.get("n").asInt(),
                        entry -> entry.get("hash").asText()));
        assertThat(stored).containsAllEntriesOf(acknowledged);
        war.send("rome", "{type:'submit-orders',orders:[]}");
        assertThat(war.get("umpire", "/audit").ok().get("ok").asBoolean()).isTrue();
        assertThat(war.rows("rome", "pools"))
                .hasSize(7 * war.view("rome").get("year").asInt());
    }

    private static void loadsCelWithItsFirstFormula(Jar jar) throws Exception {
        assertThat(jar.loadedClasses().contains("dev.cel."))
                .as("CEL is loaded with no formulas")
                .isFalse();
        jar.client.small("systems:{'house-rules':{formulas:{score:'value + 1'}}}");
        assertThat(jar.loadedClasses().contains("dev.cel."))
                .as("CEL is loaded with one")
                .isTrue();
    }

    /** Until the server is gone, or bounded if it never goes. */
    private static Object write(Remote war, String country, Map<Integer, String> acknowledged, CountDownLatch counted) {
        try {
            for (int i = 0; i < 2_000; i++) {
                var reply = war.attempt(country, "{type:'submit-orders',orders:[]}");
                if (reply.status() == 200) {
                    acknowledged.put(
                            reply.json().get("n").asInt(),
                            reply.json().get("hash").asText());
                    counted.countDown();
                }
            }
            return true;
        } catch (UncheckedIOException gone) {
            return gone;
        }
    }

    @Test
    void withDbItUsesYoursAndTheDemoHasARuledDisputeAndABattleUnderWay() throws Exception {
        var database = TestPostgres.fresh();
        var url = database.jdbc()
                .replace("jdbc:postgresql://", "postgres://" + database.user() + ":" + database.password() + "@");

        try (var jar = new Jar(temp, "--db", url, "--demo", "--public-url", "https://club.example:443/war/")) {
            assertThat(jar.output())
                    .contains("https://club.example:443/war/#/campaigns/")
                    .doesNotContain(database.password() + "@");
        }
        assertThat(temp.resolve("data/postgres")).doesNotExist();

        try (var server = new TestServer(database, new HandClock(), false, 0)) {
            var id = server.client
                    .get("/v1/campaigns", Client.HOST_KEY)
                    .ok()
                    .at("/games/0/id")
                    .asText();
            var token = server.client
                    .call("POST", "/v1/campaigns/" + id + "/seats/umpire/token", Client.HOST_KEY, "")
                    .ok()
                    .get("token")
                    .asText();
            var demo = new Remote(server.client, id, "/v1/campaigns/" + id, Map.of("umpire", token));
            assertThat(demo.view("umpire").get("year").asInt()).isGreaterThan(3);
            assertThat(demo.view("umpire").get("rulings")).hasSize(1);
            assertThat(demo.battles().get(0).eventTypes("umpire")).contains("ChitPlaced");
        }
    }
}
