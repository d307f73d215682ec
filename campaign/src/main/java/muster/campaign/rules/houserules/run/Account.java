package muster.campaign.rules.houserules.run;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.function.LongUnaryOperator;
import muster.campaign.round.corrections.BookChanges;
import muster.campaign.rules.houserules.book.HouseCounter;
import muster.campaign.rules.houserules.book.RuleBook;
import muster.campaign.rules.houserules.book.ValueKind;
import muster.campaign.rules.houserules.counters.HeldCounter;
import muster.campaign.rules.houserules.formulas.RuleFault;
import muster.campaign.rules.houserules.state.Value;
import muster.campaign.state.Campaign;
import muster.campaign.state.countries.Country;
import muster.campaign.state.hooks.InForce;
import muster.game.Audience;
import muster.game.Seat;
import muster.game.form.Range;
import org.jspecify.annotations.Nullable;

/** What {@code add} and {@code set} change: a counter on some thing, or a country's pool or prestige. */
record Account(String counter, Value holder) {
    /** @param to null for the thing that has its usual name there */
    static Account find(Context context, String counter, @Nullable String to) {
        Campaign campaign = context.campaign();
        ValueKind kind = RuleBook.of(campaign)
                .counter(counter)
                .map(HouseCounter::holderKind)
                .orElse(ValueKind.COUNTRY);
        if (kind == ValueKind.CAMPAIGN) {
            return new Account(counter, Value.CAMPAIGN);
        }
        Optional<Value> holder = to == null
                ? context.names().get(kind)
                : context.names()
                        .all()
                        .filter(named -> named.kind() == kind && named.id().equals(to))
                        .findFirst();
        if (holder.isEmpty() && to != null) {
            context.spend(kind == ValueKind.UNIT ? campaign.forces().armies().size() : 0);
            holder = context.view().find(kind, to);
        }
        return new Account(
                counter,
                holder.orElseThrow(() -> RuleFault.of("There is no " + kind.word() + " '" + requireNonNullElse(to, "")
                        + "' for the counter '" + counter + "'.")));
    }

    boolean is(Account other) {
        return counter.equals(other.counter) && holder.id().equals(other.holder.id());
    }

    void change(Context context, LongUnaryOperator change) {
        Campaign campaign = context.campaign();
        HouseCounter kept = RuleBook.of(campaign).counter(counter).orElse(null);
        if (kept != null) {
            change(context, HeldCounter.of(campaign, kept, holder), change);
            return;
        }
        Country country = campaign.country(new Seat(holder.id()));
        boolean pool = counter.equals(HouseCounter.POOL);
        LongUnaryOperator bounded = was -> Math.max(0, Math.min(pool ? 10_000 : Range.MOST, change.applyAsLong(was)));
        boolean mayBeOwed = !pool && !campaign.charter().fog();
        int was = pool ? country.pool() : country.prestige();
        int value = mayBeOwed && !context.knowers().equals(Audience.ALL) ? was : (int) bounded.applyAsLong(was);
        if (value != was) {
            Amendments.makeOpenly(
                    context,
                    pool
                            ? InForce.economy(campaign)
                                    .settingPool(country.id(), value)
                                    .orElseThrow()
                            : new BookChanges.SetPrestige(country.id(), value));
        }
        if (mayBeOwed && country.active()) {
            change(
                    context,
                    HeldCounter.of(HouseCounter.OWED_PRESTIGE, country),
                    owed -> bounded.applyAsLong(was + owed) - value);
        }
    }

    private static void change(Context context, HeldCounter held, LongUnaryOperator change) {
        held.change(context.draft(), context.knowers(), (seats, was) -> change.applyAsLong(was), context.title());
    }
}
