package muster.infra.gazette;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import muster.battle.Battle;
import muster.battle.Battles;
import muster.campaign.play.gazette.BattleReport;
import muster.campaign.play.gazette.Edition;
import muster.campaign.play.gazette.Gazette;
import muster.campaign.play.gazette.YearNotes;
import muster.campaign.state.Campaign;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.queries.Turns;
import muster.campaign.state.time.Round;
import muster.campaign.state.time.Season;
import muster.game.Event;
import muster.game.Seat;
import muster.game.desk.BattleReports;
import muster.game.form.Doc;
import muster.game.form.Words;
import muster.infra.axon.EventLog;
import muster.infra.games.GameRef;
import muster.infra.logs.Period;
import muster.infra.logs.Periods;
import muster.infra.logs.Search;
import muster.infra.markdown.ReportText;
import muster.infra.seats.Caller;
import muster.infra.seats.GameAccess;
import muster.infra.store.Store;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/** Gazettes and battle reports, through a seat's eyes. */
public record Gazettes(Store store) {
    private static final List<String> REPORT_EVENTS =
            List.of(Words.tag(BattleReports.ReportFiled.class), Words.tag(BattleReports.ReportWithdrawn.class));

    @Doc("The reports that stand, in the order in which they were filed.")
    public record BattleReportList(List<BattleReport> reports) {}

    /** With no year it is the present one, or the one before until a round of this has been carried out. */
    public Gazette read(Caller caller, GameRef<Campaign> game, @Nullable Integer year, @Nullable Round round) {
        GameAccess<Campaign> access = GameAccess.of(store, caller, game);
        Periods periods = new Periods(store.index(), game, access.game());
        int firstYear = periods.firstYear();
        Campaign now = access.game().play();
        boolean fresh = Turns.inFirstRound(now)
                && now.season().is(Season.CampaignStage.ORDERS)
                && now.battles().since(now.year()).findAny().isEmpty();
        int wanted = requireNonNullElse(year, Math.max(firstYear, now.year() - (fresh ? 1 : 0)));
        Period period = periods.get(wanted, null);
        YearNotes notes = new YearNotes(access.game(), access.sight(), wanted);
        store.history().between(game, period.first() - 1, period.last(), notes::read);
        Set<BattleKey> reported = new HashSet<>();
        store.index().search(Search.withBattles(game).types(REPORT_EVENTS).when(wanted, null, null), entry -> {
            Stream.ofNullable(entry.battle()).forEach(reported::add);
            return true;
        });
        ReportAllowance allowance = new ReportAllowance();
        return Edition.of(
                notes,
                round,
                firstYear,
                key -> reported.contains(key)
                        ? standing(game.battle(key)).stream()
                                .map(allowance::fit)
                                .toList()
                        : List.of());
    }

    public BattleReportList reports(Caller caller, GameRef<Battle> battle) {
        GameAccess.of(store, caller, battle);
        return new BattleReportList(standing(battle));
    }

    private List<BattleReport> standing(GameRef<Battle> battle) {
        Map<Seat, Integer> entries = new LinkedHashMap<>();
        for (EventLog.Found found : store.index()
                .events(battle, REPORT_EVENTS, store.history().head(battle).head())) {
            Event event = battle.clerk().event(found.event());
            if (event instanceof BattleReports.ReportFiled filed) {
                entries.put(filed.seat(), found.entry());
            } else if (event instanceof BattleReports.ReportWithdrawn withdrawn) {
                entries.remove(withdrawn.seat());
            }
        }
        List<BattleReport> reports = new ArrayList<>();
        entries.values()
                .forEach(n -> store.history().between(battle, n - 1, n, written -> reports.add(report(written))));
        return reports;
    }

    private static BattleReport report(Written<Battle> written) {
        BattleReports.ReportFiled filed =
                written.entry().eventsOf(BattleReports.ReportFiled.class).get(0);
        String seat = Battles.KIND
                .nameOf(written.after().play(), filed.seat())
                .orElse("the " + filed.seat())
                .replaceFirst("^The ", "the ");
        String person = written.stored().body().path("person").textValue();
        return new BattleReport(
                filed.seat(),
                person == null ? seat : person + ", for " + seat,
                written.entry().n(),
                filed.title(),
                filed.text(),
                ReportText.read(filed.text()),
                filed.pictures(),
                null);
    }
}
