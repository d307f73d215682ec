package muster.infra.rows;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import muster.battle.Battle;
import muster.campaign.state.Campaign;
import muster.campaign.state.Engagement;
import muster.campaign.state.battles.BattleKey;
import muster.campaign.state.hooks.ClubRules;
import muster.game.Entry;
import muster.game.Kind;
import muster.game.Roll;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Subject;
import muster.game.When;
import muster.game.desk.Rolling;
import muster.game.form.Words;
import muster.infra.logs.Period;
import muster.infra.logs.Search;
import muster.infra.questions.Asker;
import muster.infra.rows.DiceReport.DieRow;
import muster.wire.Written;
import org.jspecify.annotations.Nullable;

/** Reads the rolls that stand, and that a seat may see. */
final class DiceRows {
    private final Consumer<DieRow> reader;

    DiceRows(Consumer<DieRow> reader) {
        this.reader = reader;
    }

    /** It may give some rolls of other years too. */
    void readYear(Asker<Campaign> asker, int year) {
        Period period = asker.periods().get(year, null);
        if (!asker.game().desk().timeline().cuts().isEmpty()) {
            // A seat's own rolls stand through a rewind, so some may be from when the year was played before.
            List<Integer> earlier = new ArrayList<>();
            Search search = Search.in(asker.ref())
                    .types(List.of(Words.tag(Rolling.RollMade.class)))
                    .when(year, null, null);
            asker.logs().search(search, entry -> entry.n() < period.first() && earlier.add(entry.n()));
            earlier.forEach(entry -> readCampaign(asker, new Period(entry, entry)));
        }
        readCampaign(asker, period);
    }

    /** With those of the battles that it opens. */
    void readCampaign(Asker<Campaign> asker, Period period) {
        Set<BattleKey> met = new HashSet<>();
        Entries.read(asker, period, written -> {
            Campaign campaign = written.after().play();
            // Under older rules, a club's own could roll in the open for a country that it kept secret.
            read(
                    asker,
                    written,
                    null,
                    roll -> ClubRules.of(campaign)
                            .filter(club -> club.rollsFor(campaign, roll.purpose()))
                            .isPresent());
            for (Engagement battle : campaign.battles().current()) {
                if (battle.year() == campaign.year()
                        && asker.counts(written.entry().n())
                        && met.add(battle.key())) {
                    asker.battle(battle.key()).ifPresent(inBattle -> readBattle(inBattle, battle));
                }
            }
        });
    }

    /** @param battle the same as its campaign knows it, if the rows are the campaign's */
    void readBattle(Asker<Battle> asker, @Nullable Engagement battle) {
        Entries.read(asker, Entries.all(asker), written -> read(asker, written, battle, roll -> false));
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
                reader.accept(new DieRow(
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
}
