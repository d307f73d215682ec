package muster.infra.questions;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import muster.campaign.state.Campaign;
import muster.game.Refusal;
import muster.game.Seat;
import muster.game.Subject;
import muster.infra.archive.ArchiveLogs;
import muster.infra.games.GameRef;
import muster.infra.reads.LogFilter;
import muster.infra.reads.Reads;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.Mixes;
import muster.testing.RemotePlayer;
import muster.testing.Soak;
import muster.testing.TestCampaign;
import muster.wire.Json;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** In seeded random play, the events route says what the seat's own logs say, and each filter takes from that what it should. */
class EventLawsTest {
    private static final LocalServer SERVER = LocalServer.fresh();
    private static final EventFilter ALL = new EventFilter(List.of(), List.of(), "", 0, null, null, null, true);

    private record Place(String game, int entry) {}

    @TempDir
    Path temp;

    @AfterAll
    static void stop() {
        SERVER.close();
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Soak.ON ? 40 : 3);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void theEventsAreThoseOfTheSeatsOwnLogs(int seed) throws IOException {
        var setup = TestCampaign.smallSetup("years:9,fog:" + (seed % 3 != 0));
        var war = SERVER.seeded(seed).create(GameRef.CAMPAIGNS, seed % 3 == 1 ? setup : Mixes.drawn(setup, seed));
        var player = new RemotePlayer(seed).weighing("send-letter", 1).weighing("submit-orders", 6);
        var random = new Random(seed);
        var had = new HashSet<String>();

        for (int stage = 0; stage < 3; stage++) {
            player.play(war, 25);
            if (stage == 1) {
                war.attempt("umpire", "{type:'rewind',reason:'r',to:" + Math.max(1, war.head() - 8) + "}");
            }
            if (stage == 2) {
                war.entriesWith("umpire", "submit-orders").stream()
                        .filter(entry -> entry.get("voidedBy").isNull())
                        .findFirst()
                        .ifPresent(entry -> war.attempt(
                                "umpire",
                                "{type:'rerun',reason:'r',newBattles:'dice',edits:[{type:'replace',entry:"
                                        + entry.get("n") + ",command:{type:'submit-orders',orders:[]}}]}"));
                requireTheSameOfItsArchive(war);
            }
            for (var seat : List.of("umpire", "spectator", "rome", "carthage")) {
                var all = read(asker(war, seat), ALL, false, 1_000);
                requireAsLogged(war, seat, all);
                for (int i = 0; i < 6; i++) {
                    requireFiltered(asker(war, seat), all, random);
                }
                all.forEach(item -> had.add(item.voided() ? "voided" : item.battle() == null ? "own" : "battle"));
            }
        }

        assertThat(had).contains("own", "voided");
    }

    private void requireTheSameOfItsArchive(LocalGame war) throws IOException {
        try (var archive = ArchiveLogs.open(Files.writeString(temp.resolve("war.jsonl"), war.export("umpire")))) {
            // An archive has only the letters that its exporter may read, and ids of its own.
            var filter =
                    new EventFilter(List.of(new Subject("country:rome")), List.of(), "", 1, null, null, null, false);
            assertThat(read(Asker.holding(archive, archive.root(), null), filter, true, 50)
                            .toString())
                    .isEqualTo(read(asker(war, "umpire"), filter, true, 50)
                            .toString()
                            .replace(war.id(), archive.root().id()));
        }
    }

    private static Asker<?> asker(LocalGame war, String seat) {
        return Asker.of(SERVER.services.store, war.caller(seat), war.ref(), null);
    }

    private static List<EventItem> read(Asker<?> asker, EventFilter filter, boolean newestFirst, int limit) {
        var items = new ArrayList<EventItem>();
        EventCursor after = null;
        do {
            var page = new Events(asker).page(filter, after, newestFirst, limit);
            assertThat(page.items().isEmpty() && after != null)
                    .as("a next page that is empty")
                    .isFalse();
            items.addAll(page.items());
            after = page.next() == null ? null : EventCursor.parse(page.next());
        } while (after != null);
        return items;
    }

    private static void requireFiltered(Asker<?> asker, List<EventItem> all, Random random) {
        var model = all.get(random.nextInt(all.size()));
        var words = List.of(model.summary().split("[^A-Za-z]+"));
        var word = random.nextInt(3) == 0 ? words.get(random.nextInt(words.size())) : "";
        var start = word.substring(0, Math.min(word.length(), 2 + random.nextInt(6)));
        var filter = new EventFilter(
                model.about().stream()
                        .filter(any -> random.nextInt(2 * model.about().size()) < 2)
                        .limit(3)
                        .toList(),
                random.nextInt(4) == 0 ? List.of(model.type(), "armymoved") : List.of(),
                start.toUpperCase(Locale.ROOT),
                random.nextInt(4) == 0 ? random.nextInt(4) : 0,
                random.nextInt(3) == 0
                                && !model.voided()
                                && model.when().year()
                                        <= ((Campaign) asker.game().play()).year()
                        ? model.when().year()
                        : null,
                random.nextInt(4) == 0 ? model.when().round() : null,
                random.nextInt(6) == 0 ? model.when().turn() : null,
                random.nextBoolean());
        var text = Pattern.compile("(?i)(?<![\\p{L}\\p{N}])" + start);
        var expected = new ArrayList<>(all.stream()
                .filter(item -> item.about().containsAll(filter.about()))
                .filter(item -> filter.types().isEmpty()
                        || List.of(model.type(), "ArmyMoved").contains(item.type()))
                .filter(item -> start.isEmpty() || text.matcher(item.summary()).find())
                .filter(item -> item.weight() >= filter.minWeight() && (filter.voided() || !item.voided()))
                .filter(item -> filter.year() == null
                        || filter.year().equals(item.when().year()))
                .filter(item -> filter.round() == null
                        || filter.round().equals(item.when().round()))
                .filter(item -> filter.turn() == null
                        || filter.turn().equals(item.when().turn()))
                .toList());
        boolean newestFirst = random.nextBoolean();
        if (newestFirst) {
            Collections.reverse(expected);
        }
        assertThat(read(asker, filter, newestFirst, 1 + expected.size() / (1 + random.nextInt(5))))
                .as("%s", filter)
                .isEqualTo(expected);
    }

    private static void requireAsLogged(LocalGame war, String seat, List<EventItem> items) {
        var order = new ArrayList<Place>();
        SERVER.services
                .store
                .log()
                .readWithBattles(
                        war.ref(),
                        Integer.MAX_VALUE,
                        Long.MAX_VALUE,
                        (game, entry) -> order.add(new Place(game, entry.n())));
        var own = new HashMap<Place, JsonNode>();
        var whole = new HashMap<Place, JsonNode>();
        order.stream().map(Place::game).distinct().forEach(game -> {
            logged(war.battle(game), seat, null, 0)
                    .forEach(entry -> own.put(new Place(game, entry.get("n").asInt()), entry));
            opened(war.battle(game), seat)
                    .forEach(entry -> whole.put(new Place(game, entry.get("n").asInt()), entry));
        });
        var standing = war.entriesWith("umpire", "BattleOpened", "ChallengeOpened").stream()
                .filter(entry -> entry.get("voidedBy").isNull())
                .flatMap(entry -> entry.get("events").valueStream())
                .filter(event -> event.get("type").asText().matches("(Battle|Challenge)Opened"))
                .map(event -> event.get("battle").asText())
                .collect(Collectors.toSet());

        var expected = new ArrayList<String>();
        var weighed = new ArrayList<String>();
        for (var place : order) {
            var entry = whole.getOrDefault(place, own.getOrDefault(place, Json.object()));
            boolean voided = entry.path("voidedBy").isInt()
                    || !(place.game().equals(war.id()) || standing.contains(place.game()));
            for (var event : entry.path("events")) {
                expected.add(line(
                        place,
                        event.get("type").asText(),
                        event.get("summary").asText(),
                        entry.get("time").asText(),
                        event.get("about").valueStream().map(JsonNode::asText).toList(),
                        voided));
            }
            own.getOrDefault(place, Json.object())
                    .path("events")
                    .forEach(event -> weighed.add(line(
                            place,
                            event.get("summary").asText(),
                            event.get("weight").asInt())));
        }

        Function<EventItem, Place> place = item -> new Place(requireNonNullElse(item.battle(), war.id()), item.entry());
        assertThat(items.stream()
                        .map(item -> line(
                                place.apply(item),
                                item.type(),
                                item.summary(),
                                item.time(),
                                item.about(),
                                item.voided()))
                        .toList())
                .as(seat)
                .isEqualTo(expected);
        assertThat(items.stream()
                        .map(item -> line(place.apply(item), item.summary(), item.weight()))
                        .toList())
                .as(seat)
                .containsSubsequence(weighed);
    }

    private static String line(Object... parts) {
        return List.of(parts).toString();
    }

    /** What has opened needn't be one run of entries, and a page with borrowed eyes ends where a run does. */
    private static List<JsonNode> opened(LocalGame game, String seat) {
        var entries = new ArrayList<JsonNode>();
        for (int after = 0, head = game.head(); after < head; ) {
            var run = logged(game, seat, Seat.UMPIRE, after);
            entries.addAll(run);
            after += Math.max(1, run.size());
        }
        return entries;
    }

    /** None of a hidden battle, or with borrowed eyes where the game hasn't opened. */
    private static List<JsonNode> logged(LocalGame game, String seat, Seat as, int after) {
        try {
            return game.log(seat, new Reads.Span(after, null, Integer.MAX_VALUE), as, LogFilter.NONE);
        } catch (Refusal refusal) {
            assertThat(refusal.code()).isIn("no-such-game", "not-opened");
            return List.of();
        }
    }
}
