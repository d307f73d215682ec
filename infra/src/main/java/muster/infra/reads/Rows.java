package muster.infra.reads;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import muster.battle.result.Result;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.events.Booked;
import muster.campaign.state.queries.Secrets;
import muster.game.Seat;
import muster.game.desk.Desk;
import muster.game.form.Doc;
import muster.game.form.Words;
import muster.infra.db.Database;
import muster.infra.games.CampaignRef;
import muster.infra.games.GameRef;
import muster.infra.logs.Search;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.Store;
import org.jspecify.annotations.Nullable;

/** Reads a campaign's projections, leaving out what fog still hides from the seat. */
public final class Rows {
    @Doc("A country's pool in one year: `opening + recycled + amended - spent = balance`.")
    public record PoolRow(int year, Seat country, int opening, int recycled, int amended, int spent, int balance) {}

    @Doc("What one country lost in one battle, and got back.")
    public record RecyclingRow(
            int year,
            String round,
            String battle,
            Seat country,
            @Doc("`won`, `lost` or `drew`.") String outcome,
            int destroyed,
            int recycled,
            @Doc("The campaign's entry that settled it.") int entry,

            @Doc(
                    "The entry of the `correct-result` that gave these figures. If that was in the battle's own year, the difference is under its `amended`.")
            @Nullable
            Integer correctedBy) {}

    @Doc("A battle's state and result.")
    public record BattleRow(
            String id,
            String name,
            int year,
            String round,
            String place,
            String kind,
            Seat attacker,
            Seat defender,
            @Doc("`setup`, `fighting` or `ended`.") String stage,
            int turn,
            @JsonInclude @Nullable Seat inPlay,
            @JsonInclude @Nullable String phase,
            @Doc("Whether the campaign holds its result.") boolean settled,

            @Doc("Whether it counts for nothing: a rewind, the year's end or `correct-result` struck it out.")
            boolean annulled,

            @JsonInclude @Nullable Seat winner,
            @JsonInclude @Nullable Integer attackerLosses,
            @JsonInclude @Nullable Integer defenderLosses,
            @JsonInclude @Nullable RowResult result,

            @Doc("The entry of the `correct-result` that gave this result.") @Nullable
            Integer correctedBy,

            @Doc("The battle's last entry.") int head) {}

    @Doc("`winner` is null for a draw.")
    public record RowResult(@JsonInclude @Nullable Seat winner, String how, SortedMap<Seat, Integer> losses) {}

    private static final String OF_YEAR =
            " where campaign = ? and year between coalesce(?::int, 0) and coalesce(?::int, 2147483647) order by ";
    private static final String BATTLES = """
            select battles.*, fix.entry as corrected_by, fix.winner as true_winner, fix.annulled as struck_out,
                   coalesce(fix.attacker_losses, battles.attacker_losses) as attacker_lost,
                   coalesce(fix.defender_losses, battles.defender_losses) as defender_lost
            from battles left join battle_corrections as fix on fix.campaign = battles.campaign and fix.battle = battles.id
            where battles.campaign = ? and\s""";

    private final Store store;
    private final Database database;

    public Rows(Store store, Database database) {
        this.store = store;
        this.database = database;
    }

    public List<PoolRow> pools(Caller caller, GameRef<Campaign> game, @Nullable Integer year) {
        GameAccess<Campaign> access = GameAccess.of(store, caller, game);
        List<PoolRow> rows = database.list(
                "select * from pools" + OF_YEAR + "year, listed",
                row -> new PoolRow(
                        row.getInt("year"),
                        new Seat(row.getString("country")),
                        row.getInt("opening"),
                        row.getInt("recycled"),
                        row.getInt("amended"),
                        row.getInt("spent"),
                        row.getInt("balance")),
                game.id(),
                year,
                year);
        return rows.stream()
                .filter(row -> shows(access, row.country(), row.year()))
                .toList();
    }

    public List<RecyclingRow> recycling(Caller caller, GameRef<Campaign> game, @Nullable Integer year) {
        GameAccess<Campaign> access = GameAccess.of(store, caller, game);
        List<RecyclingRow> rows = database.list(
                "select * from recycling" + OF_YEAR + "entry, listed",
                row -> new RecyclingRow(
                        row.getInt("year"),
                        row.getString("round"),
                        new BattleKey(row.getString("battle")).within(game.id()),
                        new Seat(row.getString("country")),
                        row.getString("outcome"),
                        row.getInt("destroyed"),
                        row.getInt("recycled"),
                        row.getInt("entry"),
                        row.getObject("corrected_by", Integer.class)),
                game.id(),
                year,
                year);
        return rows.stream()
                .filter(row -> shows(access, row.country(), row.year()))
                .toList();
    }

    /** Rows that are read from the events that still count, so they need no table. */
    public <R extends Booked.Row> List<R> booked(
            Caller caller, GameRef<Campaign> game, Class<? extends Booked<R>> book, @Nullable Integer year) {
        GameAccess<Campaign> access = GameAccess.of(store, caller, game);
        Desk desk = access.game().desk();
        List<String> names = game.kind().vocabulary().tagged().stream()
                .filter(book::isAssignableFrom)
                .map(Words::tag)
                .toList();
        IntPredicate whole = entry -> access.sight().all() || access.opened(entry);
        return store
                .index()
                .events(
                        Search.in(game).when(year, null, null),
                        names,
                        access.game().head())
                .stream()
                .filter(found -> desk.timeline().cutBy(found.entry()).isEmpty())
                .filter(found -> whole.test(found.entry()) || access.sight().sees(found.audience()))
                .flatMap(found -> {
                    Booked<R> event = book.cast(game.clerk().event(found.event()));
                    return event.standsIn() && whole.test(found.entry())
                            ? Stream.empty()
                            : event.rows(game.id(), found.entry()).stream();
                })
                .filter(row -> year == null || row.year() == year)
                .toList();
    }

    /** The rows are read after the state, so a year that began between the two must count as not yet open. */
    private static boolean shows(GameAccess<Campaign> access, Seat country, int year) {
        Campaign campaign = access.game().play();
        return Secrets.plainTo(campaign, access.sight(), country)
                || (year <= campaign.year() && campaign.season().hasOpened(year));
    }

    public List<BattleRow> battles(Caller caller, GameRef<Campaign> game, @Nullable Integer year) {
        return visible(
                GameAccess.of(store, caller, game),
                BATTLES + "year between coalesce(?::int, 0) and coalesce(?::int, 2147483647)",
                game.id(),
                year,
                year);
    }

    /** Of those that the seat can see, the battles that run and these others. */
    List<BattleRow> runningOrAmong(GameAccess<Campaign> access, Collection<String> ids) {
        return visible(
                access,
                BATTLES + "(stage <> 'ended' or id = any (string_to_array(?, ',')))",
                access.ref().id(),
                String.join(",", ids));
    }

    /** In the order of play, which a rerun may have made another than that of their keys. */
    private List<BattleRow> visible(GameAccess<Campaign> access, String sql, @Nullable Object... values) {
        return database.list(sql, Rows::battle, values).stream()
                .filter(row -> row.attacker().equals(access.seat())
                        || row.defender().equals(access.seat())
                        || CampaignRef.shows(access.game(), keyOf(row), access.seat()))
                .sorted(Comparator.comparing(
                        Rows::keyOf, access.game().play().battles().asOpened()))
                .toList();
    }

    static BattleKey keyOf(BattleRow row) {
        return requireNonNull(GameRef.parse(GameRef.BATTLES, row.id()).key());
    }

    private static BattleRow battle(ResultSet row) throws SQLException {
        Seat attacker = new Seat(row.getString("attacker"));
        Seat defender = new Seat(row.getString("defender"));
        Integer correctedBy = row.getObject("corrected_by", Integer.class);
        Seat winner = seat(row.getString(correctedBy == null ? "winner" : "true_winner"));
        String how = row.getString("how");
        boolean annulled = Words.of(Result.How.ANNULLED).equals(how) || row.getBoolean("struck_out");
        boolean settled = how != null && !annulled;
        int attackerLost = row.getInt("attacker_lost");
        int defenderLost = row.getInt("defender_lost");
        return new BattleRow(
                row.getString("id"),
                row.getString("name"),
                row.getInt("year"),
                row.getString("round"),
                row.getString("place"),
                row.getString("kind"),
                attacker,
                defender,
                row.getString("stage"),
                row.getInt("turn"),
                seat(row.getString("in_play")),
                row.getString("phase"),
                settled,
                annulled,
                winner,
                settled ? attackerLost : null,
                settled ? defenderLost : null,
                settled
                        ? new RowResult(
                                winner, how, new TreeMap<>(Map.of(attacker, attackerLost, defender, defenderLost)))
                        : null,
                correctedBy,
                row.getInt("head"));
    }

    private static @Nullable Seat seat(@Nullable String id) {
        return id == null ? null : new Seat(id);
    }
}
