package muster.infra.news;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.result.AnswerResult;
import muster.battle.result.ReportResult;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.campaign.state.battles.BattleKey;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.desk.BattleReports;
import muster.game.desk.RaiseDispute;
import muster.game.desk.RuleOnDispute;
import muster.game.form.Words;
import muster.infra.games.GameRef;
import muster.infra.logs.IndexedEntry;
import muster.infra.logs.Search;
import muster.infra.news.NewsEntry.NewsLine;
import muster.infra.store.LogIndex;
import muster.infra.store.Store;

/** What was done in a campaign's battles that matters beyond the table, for one reader. It serves one request. */
final class BattleNews {
    private static final List<String> AT_ANY_TIME = tags(
            BattleReports.ReportFiled.class,
            BattleReports.ReportWithdrawn.class,
            RaiseDispute.DisputeRaised.class,
            RuleOnDispute.DisputeRuled.class);

    /** Once the battle is settled, the campaign's own entry gives the result. */
    private static final List<String> UNTIL_SETTLED = tags(
            ReportResult.ResultReported.class, ReportResult.ResultWithdrawn.class, AnswerResult.ResultRejected.class);

    record Found(LogIndex.Position position, NewsEntry news) {}

    private final Store store;
    private final GameRef<Campaign> ref;
    private final Campaign campaign;
    private final Sight sight;

    BattleNews(Store store, GameRef<Campaign> ref, Campaign campaign, Sight sight) {
        this.store = store;
        this.ref = ref;
        this.campaign = campaign;
        this.sight = sight;
    }

    private static List<String> tags(Class<?>... events) {
        return Stream.of(events).map(Words::tag).toList();
    }

    /** Newest first: what came after the cursor, and before any entry that follows the campaign's {@code last}. */
    List<Found> after(NewsCursor cursor, int last) {
        int first = Math.max(1, cursor.entry());
        if (first > last) {
            return List.of();
        }
        List<Found> found = search(AT_ANY_TIME, first, battle -> true);
        campaign.battles().unsettled().stream()
                .mapToInt(battle -> campaign.battles().openedIn(battle.key()))
                .min()
                .ifPresent(opened ->
                        found.addAll(search(UNTIL_SETTLED, Math.max(first, opened), battle -> !battle.settled())));

        int read = Optional.ofNullable(cursor.battle())
                .flatMap(this::known)
                .flatMap(battle -> store.index().positionOf(ref.battle(battle.key()), cursor.battleEntry()))
                .map(LogIndex.Position::ordinal)
                .orElse(-1);
        found.removeIf(one -> one.position().ordinal() <= read || one.position().follows() > last);
        found.sort(Comparator.comparingInt(one -> -one.position().ordinal()));
        return found;
    }

    private List<Found> search(List<String> types, int first, Predicate<Engagement> wanted) {
        List<Found> found = new ArrayList<>();
        Map<BattleKey, Teller> tellers = new HashMap<>();
        Search search = Search.withBattles(ref)
                .types(types)
                .from(new Search.EntryRef(ref, first))
                .newestFirst();
        store.index().search(search, entry -> {
            Optional.ofNullable(entry.battle())
                    .flatMap(this::known)
                    .filter(wanted)
                    .filter(battle -> stands(ref.battle(battle.key()), entry))
                    .flatMap(battle ->
                            tell(entry, types, battle, tellers.computeIfAbsent(battle.key(), any -> new Teller(sight))))
                    .ifPresent(found::add);
            return true;
        });
        return found;
    }

    /** Borrowed eyes aren't enough, since a battle may outlast the part of the game that has opened. */
    private Optional<Engagement> known(BattleKey key) {
        return campaign.battles()
                .find(key)
                .filter(battle -> battle.visibleTo(campaign, sight)
                        && (sight.borrower() == null || battle.visibleTo(campaign, sight.borrower())));
    }

    private boolean stands(GameRef<Battle> battle, IndexedEntry entry) {
        return entry.rerun() == null
                && (!entry.voidable()
                        || store.history()
                                .lastUnbroken(battle)
                                .desk()
                                .timeline()
                                .cutBy(entry.n())
                                .isEmpty());
    }

    private Optional<Found> tell(IndexedEntry entry, List<String> types, Engagement battle, Teller teller) {
        int weight = weight(entry.seat(), battle);
        List<NewsLine> lines = teller.tell(entry.events(), event -> types.contains(event.type()) ? weight : 0, 1);
        if (lines.isEmpty()) {
            return Optional.empty();
        }
        GameRef<Battle> log = ref.battle(requireNonNull(entry.battle()));
        return store.index()
                .positionOf(log, entry.n())
                .map(position -> new Found(
                        position,
                        new NewsEntry(
                                entry.n(),
                                log.id(),
                                battle.name(campaign),
                                entry.when(),
                                weight,
                                lines,
                                new NewsCursor(position.follows(), battle.key(), entry.n()).text())));
    }

    private int weight(Seat sender, Engagement battle) {
        Seat seat = sight.seat();
        return seat.equals(sender) ? 1 : battle.involves(seat) ? 3 : 2;
    }
}
