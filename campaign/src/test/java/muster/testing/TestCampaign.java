package muster.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import muster.battle.Battle;
import muster.campaign.play.Campaigns;
import muster.campaign.play.CreateCampaign;
import muster.campaign.play.handoff.FollowUps;
import muster.campaign.play.handoff.Log;
import muster.campaign.play.handoff.Logs;
import muster.campaign.round.deadlines.PassDeadline;
import muster.campaign.setup.CampaignSetup;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.time.Season.CampaignStage;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Referee;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Step;
import muster.game.Submission;
import muster.game.desk.ChangeSeat;
import muster.game.form.Frozen;
import muster.rerun.Reruns;
import muster.rerun.StoredLog;
import muster.rerun.battle.BattleRerun;
import muster.rerun.campaign.CampaignRerun;
import muster.wire.Clerk;
import muster.wire.Json;

/** A campaign and its battles, in memory. */
public final class TestCampaign extends Table implements Logs {
    public static final Clerk<Campaign> CLERK = new Clerk<>(Campaigns.KIND);

    /**
     * A small Italy. Rome holds roma (a port) and capua, Carthage carthago and utica (both ports), and the Gauls
     * milan.
     *
     * <pre>
     * milan - po - roma - capua - cannae - zama - carthago - utica
     * </pre>
     *
     * A road also joins po to capua, and sea lanes join roma to both of Carthage's ports.
     */
    public static final String SMALL = """
            countries:[{id:'rome',name:'Rome',capital:'roma'},{id:'carthage',name:'Carthage',capital:'carthago'},{id:'gauls',name:'Gauls',capital:'milan'}],
            places:[{id:'milan',owner:'gauls'},{id:'po'},{id:'roma',owner:'rome',port:true},{id:'capua',owner:'rome'},{id:'cannae'},{id:'zama'},
                    {id:'carthago',owner:'carthage',port:true},{id:'utica',owner:'carthage',port:true}],
            roads:[['milan','po'],['po','roma'],['po','capua'],['roma','capua'],['capua','cannae'],['cannae','zama'],['zama','carthago'],['carthago','utica']],
            seaLanes:[['roma','carthago'],['roma','utica']]""";

    public final TestGame<Campaign> game;

    /** Stands between a rerun and the log, so that a test can plant a fault. */
    public UnaryOperator<StoredLog<Campaign>> fault = UnaryOperator.identity();

    private final Map<BattleKey, TestGame<Battle>> battles = new LinkedHashMap<>();
    private final boolean byPurpose;
    private final long seed;

    private TestCampaign(TestGame<Campaign> game, long seed, boolean byPurpose) {
        this.game = game;
        this.seed = seed;
        this.byPurpose = byPurpose;
    }

    public static TestCampaign of(ObjectNode setup, long seed, boolean byPurpose) {
        return of(setup, seed, byPurpose, Referee.RULES_VERSION);
    }

    public static TestCampaign of(ObjectNode setup, long seed, boolean byPurpose, int rules) {
        return found(
                setup,
                new TestCampaign(
                        new TestGame<>(CLERK.under(rules), "war", new LoadedDice(seed, byPurpose)), seed, byPurpose));
    }

    /** With these faces for the dice that are rolled as it opens. */
    public static TestCampaign opening(ObjectNode setup, int... faces) {
        var campaign = new TestCampaign(new TestGame<>(CLERK, "war", new LoadedDice(1, false)), 1, false);
        campaign.rolls(faces);
        return found(setup, campaign);
    }

    private static TestCampaign found(ObjectNode setup, TestCampaign campaign) {
        var create = CLERK.wire().founding(setup, CampaignSetup.class, CreateCampaign::new);
        campaign.submit(campaign.game, CLERK.request(new Submission(Seat.HOST, Seat.HOST, create, List.of())));
        return campaign;
    }

    /** The small map, with these fields added or replaced. */
    public static TestCampaign small(String fields) {
        return of(smallSetup(fields), 1, false);
    }

    public static ObjectNode smallSetup(String fields) {
        return Quoted.object("{" + SMALL + "}").setAll(Quoted.object("{" + fields + "}"));
    }

    /** The small map with capitals for its places' names, for tests that read sentences. */
    public static ObjectNode namedSetup(String fields) {
        var setup = smallSetup(fields);
        setup.get("places").forEach(place -> {
            var id = place.get("id").asText();
            ((ObjectNode) place).put("name", Character.toUpperCase(id.charAt(0)) + id.substring(1));
        });
        return setup;
    }

    public static ObjectNode bundled(String id) {
        return Json.resource(CampaignSetup.class, id + ".json");
    }

    @Override
    public List<TestGame<?>> games() {
        return Frozen.concat(List.of(game), List.copyOf(battles.values()));
    }

    @Override
    public void submit(TestGame<?> target, Clerk.Request request) {
        var followUps = new FollowUps(this);
        if (target == game) {
            var before = request.command().findValuesAsText("type").contains("rerun") ? fork() : null;
            try {
                followUps.after(game.orNothing(() -> reruns().complete(game.submit(request))));
            } catch (Refusal refusal) {
                if (before != null) {
                    battles.clear();
                    battles.putAll(before.battles);
                }
                throw refusal;
            }
        } else {
            var key = new BattleKey(target.id.substring("war-".length()));
            var battle = battles.get(key);
            followUps.after(key, battle.orNothing(() -> BattleRerun.of(battle).complete(battle.submit(request))));
        }
        followUps.run(Integer.MAX_VALUE);
    }

    @Override
    public TestCampaign fork() {
        var fork = new TestCampaign(game.fork(), seed, byPurpose);
        fork.fault = fault;
        battles.forEach((key, battle) -> fork.battles.put(key, battle.fork()));
        return fork;
    }

    @Override
    public Log<Campaign> campaign() {
        return log(game, reruns());
    }

    public Reruns<Campaign> reruns() {
        return CampaignRerun.of(
                fault.apply(game),
                key -> battles.containsKey(key) || game.game().desk().timeline().rerun() != null
                        ? logOf(key)
                        : blank(key));
    }

    @Override
    public Log<Battle> battle(BattleKey key) {
        return log(logOf(key), BattleRerun.of(logOf(key)));
    }

    private TestGame<Battle> logOf(BattleKey key) {
        var battle = battles.computeIfAbsent(key, this::blank);
        battle.time = game.time;
        return battle;
    }

    private TestGame<Battle> blank(BattleKey key) {
        return new TestGame<>(
                TestBattle.CLERK.under(game.clerk.rules()),
                key.within("war"),
                new LoadedDice(31 * seed + key.hashCode(), byPurpose));
    }

    private static <P> Log<P> log(TestGame<P> of, Reruns<P> reruns) {
        return new Log<>() {
            @Override
            public Kind<P> kind() {
                return of.clerk.kind();
            }

            @Override
            public Game<P> game() {
                return of.game();
            }

            @Override
            public Optional<Submission> due() {
                return of.clerk.due(of.game(), of.time);
            }

            @Override
            public Step<P> append(Submission submission) {
                return of.submit(of.clerk.request(submission));
            }

            @Override
            public Step<P> completed(Step<P> step) {
                return reruns.complete(step);
            }
        };
    }

    public Campaign play() {
        return game.play();
    }

    /** Plays a round's orders, given as a country and then its orders. The other countries hold. */
    public TestCampaign round(String... countryAndOrders) {
        var orders = new HashMap<String, String>();
        for (int i = 0; i < countryAndOrders.length; i += 2) {
            orders.put(countryAndOrders[i], countryAndOrders[i + 1]);
        }
        assertThat(play().season().stage()).isEqualTo(CampaignStage.ORDERS);
        for (var country : Campaigns.KIND.awaited(play())) {
            send(country.value(), "{type:'submit-orders',orders:[" + orders.getOrDefault(country.value(), "") + "]}");
        }
        return this;
    }

    public TestCampaign holdUntil(int year) {
        while (play().year() < year) {
            round();
        }
        return this;
    }

    public static String march(String army, String... route) {
        return "{type:'march',army:'army-" + army + "',route:['" + String.join("','", route) + "']}";
    }

    public static String sacking(String order) {
        return order.replaceFirst("}$", ",sack:true}");
    }

    public TestCampaign amend(String change) {
        send("umpire", "{type:'amend',reason:'For the test',change:" + change + "}");
        return this;
    }

    public TestCampaign put(String army, String place) {
        return amend("{type:'move-army',army:'army-" + army + "',to:'" + place + "'}");
    }

    /** The game of this round's battle in a place. */
    public TestGame<Battle> battleAt(String place) {
        return battles.get(play().battles().current().stream()
                .filter(battle -> battle.clash().place().value().equals(place))
                .findFirst()
                .orElseThrow()
                .key());
    }

    public TestGame<Battle> gameOf(BattleKey battle) {
        return battles.get(battle);
    }

    /** The umpire reports it. With no winner it is a draw, and with no losses nobody fell. */
    public TestCampaign settle(String place, String winner, String given) {
        var losses = given.isEmpty() ? battleAt(place).play().sides().get(0).id() + ":0" : given;
        send(
                battleAt(place),
                "umpire",
                "{type:'report-result',winner:" + (winner == null ? "null" : "'" + winner + "'") + ",losses:{" + losses
                        + "}}");
        return this;
    }

    /** As the route for tokens does. */
    public TestCampaign reassign(String country) {
        submit(
                game,
                CLERK.request(new Submission(Seat.UMPIRE, Seat.UMPIRE, new ChangeSeat(new Seat(country)), List.of())));
        return this;
    }

    /** Lets time pass, and does what the deadline scheduler then would. */
    public TestCampaign after(Duration time) {
        games().forEach(each -> each.time = each.time.plus(time));
        var deadline = game.game().desk().halt().runningDeadline();
        if (deadline != null && !deadline.isAfter(game.time)) {
            submit(game, CLERK.request(new Submission(Seat.SERVER, Seat.DEADLINE, new PassDeadline(), List.of())));
        }
        new FollowUps(this).run(Integer.MAX_VALUE);
        return this;
    }

    public JsonNode army(String army) {
        return Quoted.byId(game.knowledge(Seat.UMPIRE).get("armies"), "army-" + army);
    }

    /** Where an army stands, or the empty text if it is no more. */
    public String at(String army) {
        return army(army).path("at").asText();
    }

    public JsonNode country(String id) {
        return Quoted.byId(game.knowledge(Seat.UMPIRE).get("countries"), id);
    }

    public JsonNode place(String id) {
        return Quoted.byId(game.knowledge(Seat.UMPIRE).get("places"), id);
    }

    /** The places of a country's {@code armies} or {@code fleets}, oldest first. */
    public List<String> places(String forces, String country) {
        return Quoted.each(
                game.knowledge(Seat.UMPIRE)
                        .get(forces)
                        .valueStream()
                        .filter(force -> force.get("country").asText().equals(country))
                        .toList(),
                "at");
    }

    /** A system's part of a seat's view. */
    public JsonNode system(String seat, String id) {
        return game.knowledge(new Seat(seat)).get("systems").get(id);
    }

    public String code(String seat, String command) {
        return refusal(seat, command).code();
    }

    /** Lets the deadline give every open question its default. */
    public TestCampaign defaults() {
        while (play().stop() != null && !game.over()) {
            send("umpire", "{type:'force-deadline'}");
        }
        return this;
    }

    public TestCampaign ally(String one, String other) {
        return amend("{type:'set-alliance',between:['" + one + "','" + other + "'],allied:true}");
    }

    public int strength(String army) {
        return army(army).path("strength").asInt();
    }

    public String owner(String place) {
        return place(place).get("owner").asText();
    }
}
