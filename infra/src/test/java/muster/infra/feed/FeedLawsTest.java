package muster.infra.feed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.battle.RuleSystems;
import muster.game.Seat;
import muster.game.form.Frozen;
import muster.infra.bulletins.BulletinType;
import muster.infra.games.GameRef;
import muster.infra.questions.Asker;
import muster.infra.questions.EventFilter;
import muster.infra.questions.EventItem;
import muster.infra.questions.Events;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.Mixes;
import muster.testing.Quoted;
import muster.testing.RemotePlayer;
import muster.testing.Soak;
import muster.testing.TestCampaign;
import muster.wire.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In seeded random play with rewinds and reruns, every poller gets the same items once, and only what a spectator knows by then. */
class FeedLawsTest {
    private static final LocalServer SERVER = LocalServer.fresh();
    private static final GameFeed FEED = new GameFeed(SERVER.services.store);
    private static final LocalServer SECOND = SERVER.twin();
    private static final EventFilter ALL = new EventFilter(List.of(), List.of(), "", 0, null, null, null, true);
    private static final Pattern PLACE = Pattern.compile("\\b(Milan|Po|Roma|Capua|Cannae|Zama|Carthago|Utica)\\b");
    private static final String SEALED = "Burn this";

    private static final class Poller {
        final List<FeedItem> got = new ArrayList<>();
        final GameFeed feed;
        String next;

        Poller(LocalServer server) {
            feed = new GameFeed(server.services.store);
        }

        List<FeedItem> poll(LocalGame war, int limit) {
            var page = feed.after(war.ref(), next, limit);
            assertThat(page.items()).hasSizeLessThanOrEqualTo(limit);
            next = page.next();
            got.addAll(page.items());
            return page.items();
        }
    }

    @AfterAll
    static void stop() {
        SECOND.close();
        SERVER.close();
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("games", Soak.ON ? 40 : 4));
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void theFeedOnlyGrowsAndKeepsEverySecret(int seed) {
        var setup = TestCampaign.namedSetup("years:4,fog:" + (seed % 4 != 0));
        var war = SERVER.seeded(seed).create(GameRef.CAMPAIGNS, seed % 3 == 1 ? setup : Mixes.drawn(setup, seed));
        var player = new RemotePlayer(seed).weighing("submit-orders", 20).weighing("rewind", 0);
        var random = new Random(seed);
        var prompt = new Poller(SERVER);
        var slow = new Poller(SECOND);
        for (int step = 0; step < 130; step++) {
            SERVER.clock.advance(Duration.ofSeconds(1));
            if (random.nextInt(3) == 0) {
                meddle(war, random, step);
            } else {
                player.step(war);
            }
            Quoted.each(war.view("umpire").get("seats"), "id")
                    .forEach(seat -> war.tokens().computeIfAbsent(seat, added -> war.newToken("umpire", added)));
            requireKnown(war, prompt.poll(war, 1_000));
            if (random.nextInt(4) == 0) {
                slow.poll(war, 1 + random.nextInt(3));
            }
        }
        if (seed % 2 == 0) {
            war.attempt("umpire", "{type:'end-game',reason:'Enough'}");
            requireKnown(war, prompt.poll(war, 1_000));
        }
        while (!slow.poll(war, 1 + random.nextInt(3)).isEmpty()) {}

        var all = prompt.got;
        assertThat(slow.got).isEqualTo(all);
        assertThat(all).extracting(FeedItem::id).doesNotHaveDuplicates();
        assertThat(all).extracting(FeedItem::time).isSorted();
        assertThat(all).extracting(FeedItem::type).contains(BulletinType.ROUND, BulletinType.CORRECTION);
        assertThat(FEED.end(war.ref())).isEqualTo(prompt.next);
        int newest = 1 + random.nextInt(all.size());
        assertThat(FEED.newest(war.ref(), newest).items()).isEqualTo(all.subList(all.size() - newest, all.size()));
        requireComplete(war, all);

        SERVER.services.store.rebuildProjections(war.ref());
        assertThat(new Poller(SERVER).poll(war, 1_000)).isEqualTo(all);

        requireSameWhenImported(war, all);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void aLoneBattlesFeedOnlyGrowsAndSaysNothingThatASpectatorCannotRead(int seed) {
        var system = RuleSystems.all().get(seed % RuleSystems.all().size());
        var battle = SERVER.seeded(seed).create(GameRef.BATTLES, Json.resource(system.getClass(), "example.json"));
        var player = new RemotePlayer(seed).weighing("rewind", 1).weighing("take-back", 2);
        var poller = new Poller(SECOND);
        for (int step = 0; step < 50; step++) {
            player.step(battle);
            requireNoSecretWords(battle, poller.poll(battle, 1));
        }
        battle.attempt("umpire", "{type:'file-report',text:'Well fought'}");
        while (!poller.poll(battle, 1).isEmpty()) {}

        assertThat(poller.got).isNotEmpty().isEqualTo(new Poller(SERVER).poll(battle, 1_000));
        requireSameWhenImported(battle, poller.got);
    }

    private static void requireSameWhenImported(LocalGame war, List<FeedItem> all) {
        var copy = SERVER.importArchive(war.export("umpire"));
        assertThat(FEED.after(copy.ref(), null, 1_000).items().toString().replace(copy.id(), war.id()))
                .isEqualTo(all.toString());
    }

    /** What random play seldom does of itself. The rules may refuse any of it. */
    private static void meddle(LocalGame war, Random random, int step) {
        var battles = war.rows("umpire", "battles");
        var battle = battles.isEmpty()
                ? war
                : war.battle(
                        battles.get(random.nextInt(battles.size())).get("id").asText());
        switch (random.nextInt(12)) {
            case 0 ->
                war.attempt(
                        "umpire", "{type:'rewind',reason:'r',to:" + Math.max(1, war.head() - random.nextInt(12)) + "}");
            case 1 -> {
                var orders = Frozen.without(
                        war.entriesWith("umpire", "submit-orders"),
                        entry -> entry.get("voidedBy").isInt());
                if (!orders.isEmpty()) {
                    war.attempt(
                            "umpire",
                            "{type:'rerun',reason:'r',newBattles:'" + (random.nextBoolean() ? "dice" : "stop")
                                    + "',edits:[{type:'replace',entry:"
                                    + orders.get(random.nextInt(orders.size())).get("n")
                                    + ",command:{type:'submit-orders',orders:[]}}]}");
                }
            }
            case 2, 3, 4 ->
                battle.attempt("umpire", "{type:'file-report',title:'No. " + step + ".',text:'Well fought'}");
            case 5 -> war.attempt("rome", "{type:'send-letter',to:['gauls'],text:'" + SEALED + "'}");
            case 6 ->
                war.attempt(
                        "umpire",
                        "{type:'amend',reason:'r',change:{type:'set-prestige',country:'rome',prestige:" + step + "}}");
            case 7, 8 -> {
                war.attempt(
                        "gauls",
                        "{type:'submit-orders',orders:[{type:'march',army:'army-1-milan',route:['po','capua']}]}");
                List.of("rome", "carthage").forEach(seat -> war.attempt(seat, "{type:'submit-orders',orders:[]}"));
            }
            default ->
                war.battles().stream()
                        .limit(1)
                        .forEach(open -> open.attempt("umpire", "{type:'report-result',winner:'rome'}"));
        }
    }

    private static List<EventItem> events(LocalGame war, String seat) {
        var events = new ArrayList<EventItem>();
        new Events(Asker.of(SERVER.services.store, war.caller(seat), war.ref(), null))
                .each(ALL, 1, Integer.MAX_VALUE, events::add);
        return events;
    }

    private static int entryOf(FeedItem item) {
        return FeedCursor.parse(item.id()).entry();
    }

    /** Gives the events that the spectator can read just now. */
    private static List<EventItem> requireNoSecretWords(LocalGame game, List<FeedItem> fresh) {
        if (fresh.isEmpty()) {
            return List.of();
        }
        var known = events(game, "spectator");
        var secret = new ArrayList<>(summaries(events(game, "umpire")));
        secret.removeAll(Set.copyOf(summaries(known)));
        secret.add(SEALED);
        assertThat(fresh)
                .allSatisfy(item -> assertThat(item.text()).doesNotContainIgnoringCase(secret.toArray(String[]::new)));
        return known;
    }

    /** Each new item must rest on events that the spectator can read just now. */
    private static void requireKnown(LocalGame war, List<FeedItem> fresh) {
        var known = requireNoSecretWords(war, fresh);
        for (var item : fresh) {
            var sources = summaries(Frozen.without(known, event -> !couldBeSource(event, item)));
            switch (item.type()) {
                case RESULT -> assertThat(known).as("%s", item).anyMatch(event -> decides(event, item));
                case REPORT, RULING, END -> assertThat(sources).as("%s", item).anyMatch(item.text()::startsWith);
                case ROUND, TURN -> requireAwaited(war, item);
                case CITY, FORCE, DIPLOMACY, COUNTRY -> {
                    assertThat(sources).as("%s", item).isNotEmpty();
                    PLACE.matcher(item.text())
                            .results()
                            .forEach(place -> assertThat(String.join(" ", sources))
                                    .as("%s", item)
                                    .contains(place.group()));
                }
                default -> {}
            }
            if (item.battle() != null && !item.text().contains("annulled")) {
                assertThat(war.battle(item.battle()).tryView("spectator").problem())
                        .as("%s", item)
                        .isEqualTo("none");
            }
        }
    }

    private static boolean decides(EventItem event, FeedItem item) {
        return Set.of("BattleSettled", "BattleAnnulled").contains(event.type())
                && item.type() == BulletinType.RESULT
                && Frozen.any(event.about(), subject -> subject.id().equals(item.battle()));
    }

    private static boolean couldBeSource(EventItem event, FeedItem item) {
        if (event.battle() != null) {
            return event.battle().equals(item.battle());
        }
        return item.revealed() == null
                ? event.entry() == entryOf(item)
                : Objects.equals(event.when().round(), item.when().round());
    }

    private static List<String> summaries(List<EventItem> events) {
        return events.stream().map(EventItem::summary).toList();
    }

    private static void requireAwaited(LocalGame war, FeedItem item) {
        Set<String> shown = war.view("spectator", entryOf(item), null)
                .get("waitingFor")
                .valueStream()
                .map(JsonNode::asText)
                .collect(Collectors.toSet());
        assertThat(shown)
                .as("%s", item)
                .containsAll(item.awaited().stream().map(Seat::value).toList());
    }

    /** Rounds, results and reports are there if the spectator knows of them, and no oftener than they were really played. */
    private static void requireComplete(LocalGame war, List<FeedItem> items) {
        var played = Frozen.without(events(war, "umpire"), event -> event.rerun() != null);
        assertThat(items)
                .filteredOn(item -> item.type() == BulletinType.ROUND)
                .extracting(FeedLawsTest::entryOf)
                .isEqualTo(played.stream()
                        .filter(event -> event.type().equals("RoundStarted"))
                        .map(EventItem::entry)
                        .toList());
        assertThat(items)
                .filteredOn(item -> item.text().contains("No. "))
                .extracting(FeedItem::text)
                .doesNotHaveDuplicates();
        for (var event : Frozen.without(events(war, "spectator"), EventItem::voided)) {
            if (event.type().equals("BattleSettled") || event.summary().contains("No. ")) {
                boolean report = event.battle() != null;
                var times = items.stream()
                        .filter(item -> report ? item.text().startsWith(event.summary() + "\n") : decides(event, item))
                        .filter(item -> !item.text().contains("annulled"))
                        .count();
                var most = played.stream()
                        .filter(other -> other.type().equals(event.type())
                                && (report
                                        ? other.summary().equals(event.summary())
                                        : other.about().equals(event.about())))
                        .count();
                assertThat(times).as("%s", event).isBetween(event.rerun() == null ? 1L : 0L, Math.max(1, most));
            }
        }
    }
}
