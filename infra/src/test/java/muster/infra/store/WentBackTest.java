package muster.infra.store;

import static muster.testing.Quoted.each;
import static muster.testing.TestCampaign.march;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import muster.game.Seat;
import muster.infra.Failures;
import muster.infra.logs.Search;
import muster.infra.questions.Asker;
import muster.infra.questions.EventFilter;
import muster.infra.questions.EventItem;
import muster.infra.questions.Events;
import muster.infra.reads.LogFilter;
import muster.testing.LocalGame;
import muster.testing.LocalServer;
import muster.testing.Snapshot;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The database goes back under two running servers, as in a failover or a restore. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WentBackTest {
    private static LocalServer first;
    private static LocalServer second;

    private final LocalGame here = first.small("");
    private final LocalGame there = here.on(second);

    @BeforeAll
    static void start() {
        first = LocalServer.fresh();
        second = first.twin();
    }

    @AfterAll
    static void stop() {
        second.close();
        first.close();
    }

    private static Snapshot snapshot() {
        return Snapshot.of(first.services.database.url());
    }

    private static JsonNode note(LocalGame game, String text) {
        return game.send("rome", "{type:'note',text:'" + text + "'}");
    }

    private static void notes(LocalGame game, String text, int count) {
        IntStream.range(0, count).forEach(i -> note(game, text));
    }

    private static void isSound(LocalGame game, int head) {
        assertThat(each(game.log("umpire"), "n"))
                .isEqualTo(
                        IntStream.rangeClosed(1, head).mapToObj(String::valueOf).toList());
        assertThat(game.audit("umpire").get("verdict").asText()).isEqualTo("sound");
    }

    /** With three, the other server takes the lock as often as this one had, and leaves a log of the same length. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3, 5})
    void theNextCommandFollowsWhatIsStored(int storedSince) {
        notes(here, "Kept.", 2);
        var earlier = snapshot();
        notes(here, "Lost.", 3);
        earlier.restore();
        notes(there, "Other.", storedSince);

        assertThat(note(here, "Next.").get("n").asInt()).isEqualTo(4 + storedSince);
        isSound(here, 4 + storedSince);
    }

    @Test
    void aWriteUnderTheLockFollowsWhatIsStored() {
        var earlier = snapshot();
        notes(here, "Lost.", 3);
        earlier.restore();
        notes(there, "Other.", 3);

        here.newToken("umpire", "gauls");
        isSound(here, 5);
    }

    @Test
    void aBattleGoesBackThoughItsCampaignDoesNot() {
        var battle =
                here.round("gauls", march("1-milan", "po", "capua")).battles().get(0);
        var earlier = snapshot();
        notes(battle, "Lost.", 2);
        earlier.restore();

        assertThat(note(battle, "Next.").get("n").asInt()).isEqualTo(2);
        assertThat(here.rows("umpire", "battles").at("/0/head").asInt()).isEqualTo(2);
        isSound(here, 4);
    }

    @Test
    void aLostBattleIsOpenedAndSettledAgainUnderTheSameId() {
        var result = "{type:'report-result',winner:'%s',losses:{gauls:4}}";
        var earlier = snapshot();
        var battle =
                here.round("gauls", march("1-milan", "po", "capua")).battles().get(0);
        note(battle, "Lost.");
        battle.send("umpire", result.formatted("gauls"));
        earlier.restore();

        here.round("gauls", march("1-milan", "po", "capua"));
        assertThat(battle.send("umpire", result.formatted("rome")).get("n").asInt())
                .isEqualTo(2);
        assertThat(each(here.rows("umpire", "battles"), "winner")).containsExactly("rome");
        isSound(here, there.head());
    }

    @Test
    void aLostGameIsGoneAndComesBackWithItsRows() {
        var earlier = snapshot();
        var lost = first.small("");
        notes(lost, "Away.", 2);
        var later = snapshot();
        earlier.restore();

        assertThat(lost.attempt("rome", "{type:'note',text:'Late.'}").problem()).isEqualTo("NOT_FOUND no-such-game");
        assertThat(lost.tryView("rome").problem()).isEqualTo("UNKNOWN_TOKEN unknown-token");
        assertThat(first.count("events where game = '" + lost.id() + "'")).isZero();

        later.restore();
        note(lost, "Back.");
        isSound(lost, 4);
    }

    @Test
    void aKeyIsHonouredIfItsEntryIsKeptAndDecidedAgainIfThatIsLost() {
        var note = "{type:'note',text:'Once.'}";
        var kept = here.attemptOnce("rome", note, "kept").ok();
        var earlier = snapshot();
        note(here, "Lost.");
        here.attemptOnce("rome", note, "lost").ok();
        earlier.restore();

        assertThat(here.attemptOnce("rome", note, "kept").ok()).isEqualTo(kept);
        assertThat(here.attemptOnce("rome", note, "lost").ok())
                .isEqualTo(here.log("rome").get(2));
        isSound(here, 3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aClaimThatIsUnfinishedAgainIsFinishedByTheNextUse(boolean byACommand) {
        here.tokens().put("claimed", here.newToken("rome", "rome"));
        var earlier = snapshot();
        here.view("claimed");
        earlier.restore();

        (byACommand ? here.attempt("claimed", "{type:'note',text:'Mine.'}") : here.tryView("claimed")).ok();
        assertThat(here.tryView("rome").problem()).isEqualTo("UNKNOWN_TOKEN unknown-token");
    }

    @Test
    void aCacheThatIsAddedLaterLosesWhatItHeldOfThatGameAlone() {
        Cache<String, String> added = first.services.store.caches().create(Caffeine.newBuilder(), (key, root) -> root);
        added.putAll(
                Map.of("of this game", here.id(), "of another", first.small("").id()));
        var earlier = snapshot();
        note(here, "Lost.");

        earlier.restore();
        here.view("rome");

        assertThat(added.asMap()).containsOnlyKeys("of another");
    }

    /** As when a search, or the background's indexer, is overtaken by a failover. */
    @Test
    void lostEntriesAreNotTakenToBeIndexed() {
        var campaign = here.ref();
        var byRome = Search.in(campaign).sentBy(new Seat("rome"));
        assertThatThrownBy(() -> first.services.store.index().numbers(byRome, 0, 20, found -> true))
                .matches(Failures::passing);

        notes(here, "Later.", 20);
        assertThat(here.log("rome", new LogFilter(null, null, null, new Seat("rome"), List.of())))
                .hasSize(20);
    }

    @Test
    void theEventsOfLostEntriesAreNoLongerFound() {
        Function<String, List<String>> found = word -> new Events(
                        Asker.of(first.services.store, here.caller("rome"), here.ref(), null))
                        .page(new EventFilter(List.of(), List.of(), word, 0, null, null, null, true), null, false, 100)
                        .items()
                        .stream()
                        .map(EventItem::type)
                        .toList();
        var earlier = snapshot();
        notes(here, "Vanished.", 2);
        assertThat(found.apply("vanished")).hasSize(2);

        earlier.restore();
        notes(here, "Later.", 3);

        assertThat(found.apply("vanished")).isEmpty();
        assertThat(found.apply("later")).hasSize(3);
    }

    /** As when a read saves it just after a failover. */
    @Test
    void aCheckpointOfALostEntryIsPassedOver() {
        var database = first.services.database;
        note(here, "Kept.");
        var earlier = snapshot();
        here.send("umpire", "{type:'rewind',to:1,reason:'Lost.'}");
        var saved = snapshot().schema() + ".checkpoints where game = ?";
        earlier.restore();
        assertThat(database.update("insert into checkpoints select * from " + saved, here.id()))
                .isOne();

        note(there, "Other.");
        assertThat(here.view("umpire").toString()).doesNotContain("Lost.");
        isSound(here, 3);
    }

    /** Nothing delivers them here. */
    @Test
    void aNewNoticeDoesNotPassForARepeatOfALostOne() {
        here.putWebhook("gauls", "{url:'" + LocalServer.PUBLIC_URL + "/hook'}").ok();
        var earlier = snapshot();
        var ids = new ArrayList<String>();
        for (var text : List.of("Lost.", "Other.")) {
            earlier.restore();
            here.send("rome", "{type:'send-letter',to:['gauls'],text:'" + text + "'}");
            ids.addAll(first.services.database.list(
                    "select id from notices where game = ?", row -> row.getString(1), here.id()));
        }

        assertThat(ids).hasSize(2).doesNotHaveDuplicates();
    }
}
