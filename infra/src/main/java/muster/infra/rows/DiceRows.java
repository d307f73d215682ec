package muster.infra.rows;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import muster.battle.Battle;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.hooks.ClubRules;
import muster.game.Entry;
import muster.game.Kind;
import muster.game.Referee;
import muster.game.Roll;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.When;
import muster.game.desk.Rolling;
import muster.game.rows.DiceTally;
import muster.infra.questions.Asker;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/** Reads the rolls that stand, and that a seat may see. */
public final class DiceRows {
    private final @Nullable Seat country;
    private final Paging paging;
    private final DiceTally tally = new DiceTally();
    private final List<DiceReport.DieRow> rows = new ArrayList<>();
    private int count;

    private DiceRows(@Nullable Seat country, Paging paging) {
        this.country = country;
        this.paging = paging;
    }

    public static DiceReport ofBattle(Asker<Battle> asker, @Nullable Seat side, Paging paging) {
        DiceRows dice = new DiceRows(Players.require(asker, side), paging);
        dice.readBattle(asker, null);
        return dice.report(asker);
    }

    /** With its battles' dice. */
    public static DiceReport ofCampaign(
            Asker<Campaign> asker, @Nullable Seat country, @Nullable Integer year, Paging paging) {
        DiceRows dice = new DiceRows(Players.require(asker, country), paging);
        Set<BattleKey> met = new HashSet<>();
        Entries.withFreeRolls(asker, year, written -> {
            Campaign campaign = written.after().play();
            if (year == null || year.equals(written.entry().when().year())) {
                // Older rules may have rolled openly for a country that they kept secret.
                dice.read(
                        asker,
                        written,
                        null,
                        roll -> ClubRules.of(campaign)
                                .filter(club -> club.rollsFor(campaign, roll.purpose()))
                                .isPresent());
            }
            for (Engagement battle : campaign.battles().current()) {
                if (asker.counts(written.entry().n())
                        && (year == null || year == battle.year())
                        && met.add(battle.key())) {
                    asker.battle(battle.key()).ifPresent(inBattle -> dice.readBattle(inBattle, battle));
                }
            }
        });
        return dice.report(asker);
    }

    private void readBattle(Asker<Battle> asker, @Nullable Engagement battle) {
        Entries.all(asker, written -> read(asker, written, battle, roll -> false));
    }

    /** @param delicate the rolls whose subjects, if they weren't written down, may be a secret */
    private <P> void read(Asker<P> asker, Written<P> written, @Nullable Engagement battle, Predicate<Roll> delicate) {
        Entry entry = written.entry();
        if (entry.rolls().isEmpty() || asker.game().desk().timeline().voidedBy(entry) != null) {
            return;
        }
        Sight sight = Entries.eyes(asker, entry.n());
        Kind<P> kind = asker.ref().kind();
        boolean free = !entry.eventsOf(Rolling.RollMade.class).isEmpty();
        List<List<Subject>> subjects = subjects(asker, written);
        for (Roll roll : entry.rolls()) {
            if (sight.sees(roll.audience())) {
                boolean told = roll.about() != null || sight.all() || !delicate.test(roll);
                When when = requireNonNullElse(roll.when(), entry.when());
                add(new DiceReport.DieRow(
                        battle == null ? when.year() : Integer.valueOf(battle.year()),
                        battle == null ? when.round() : battle.round().value(),
                        battle == null ? null : battle.key(),
                        when.turn(),
                        entry.n(),
                        told ? countryAmong(subjects.get(roll.k())) : null,
                        roll.purpose(),
                        roll.die(),
                        roll.face(),
                        roll.source(),
                        free
                                ? null
                                : kind.better(written.after().play(), roll.purpose())
                                        .orElse(null),
                        requireNonNullElse(roll.about(), List.of())));
            }
        }
    }

    private static <P> List<List<Subject>> subjects(Asker<P> asker, Written<P> written) {
        return RuleChange.ROLLS_HAVE_SUBJECTS.holdsIn(written.entry().rules())
                ? written.entry().rolls().stream()
                        .map(roll -> requireNonNullElse(roll.about(), List.<Subject>of()))
                        .toList()
                : FormerSubjects.of(
                        asker.ref().clerk(),
                        written,
                        entry -> asker.logs().at(asker.ref(), entry).play());
    }

    private static @Nullable Seat countryAmong(List<Subject> subjects) {
        return subjects.stream()
                .filter(subject -> subject.is(Subject.Type.COUNTRY))
                .map(subject -> new Seat(subject.id()))
                .findFirst()
                .orElse(null);
    }

    /** Everyone's are added up, since a verdict must know among how many someone had to be the unluckiest. */
    private void add(DiceReport.DieRow row) {
        Seat whose = row.country();
        if (whose != null) {
            tally.add(whose, row.die(), row.face(), row.better());
        }
        if ((country == null || country.equals(whose)) && paging.has(count++)) {
            rows.add(row);
        }
    }

    private <P> DiceReport report(Asker<P> asker) {
        return new DiceReport(
                rows,
                tally.totals(
                        country, Referee.names(asker.ref().kind(), asker.game().play())),
                count,
                paging.next(count));
    }
}
