package muster.campaign.rules.houserules.counters;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import muster.campaign.rules.houserules.book.EffectVisitor;
import muster.campaign.rules.houserules.book.HouseCounter;
import muster.campaign.rules.houserules.book.RuleBook;
import muster.campaign.rules.houserules.book.ValueKind;
import muster.campaign.rules.houserules.reading.Viewpoint;
import muster.campaign.rules.houserules.state.Value;
import muster.campaign.state.Campaign;
import muster.campaign.state.hooks.Holder.CounterOn;
import muster.game.Audience;
import muster.game.Change;
import muster.game.Draft;
import muster.game.Refusal;
import muster.game.Sight;
import muster.game.form.Choice;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Words;
import org.jspecify.annotations.Nullable;

@Doc("Sets one of the house rules' counters.")
public record SetHouseCounter(
        String counter,

        @Doc("The id of what it is on. It is left out for the campaign's.") @Nullable
        String to,

        int value)
        implements Change<Campaign>, EffectVisitor.Visitable {

    public static List<Form> forms(Campaign campaign, Sight sight) {
        Viewpoint view = Viewpoint.of(campaign, sight);
        List<Form> forms = new ArrayList<>();
        for (CounterOn on : CounterOn.values()) {
            List<HouseCounter> counters = RuleBook.of(campaign).countersOn(on);
            List<Value> holders = counters.isEmpty() ? List.of() : view.all(ValueKind.of(on));
            if (!holders.isEmpty()) {
                HouseCounter first = counters.get(0);
                boolean own = on == CounterOn.CAMPAIGN;
                forms.add(Form.of(new SetHouseCounter(
                                first.id(), own ? null : holders.get(0).id(), first.start()))
                        .titled("A counter on " + (own ? "the " : on == CounterOn.ARMY ? "an " : "a ") + Words.of(on))
                        .oneOf("counter", Choice.of(counters, HouseCounter::id, HouseCounter::title))
                        .oneOf("to", own ? List.of() : Choice.of(holders, Value::id, view::nameOf)));
            }
        }
        return forms;
    }

    /** It never takes its holder from the names around it. */
    @Override
    public void accept(EffectVisitor visitor) {
        visitor.changesCounter(counter, "");
    }

    @Override
    public void make(Draft<Campaign> draft) {
        make(draft, Audience.ALL);
    }

    public void make(Draft<Campaign> draft, Audience knowers) {
        RuleBook book = RuleBook.of(draft.play());
        HouseCounter kept = book.counter(counter)
                .orElseThrow(
                        () -> Refusal.of("no-such-house-rule", "The house rules have no counter '" + counter + "'."));
        String which = to == null ? ". Say which with 'to'." : ", and you know of none called '" + to + "'.";
        Value holder = Viewpoint.of(draft.play(), draft.sight())
                .find(kept.holderKind(), requireNonNullElse(to, Value.CAMPAIGN.id()))
                .orElseThrow(() -> Refusal.of(
                        "no-such-house-rule", kept.title() + " is kept on the " + Words.of(kept.on()) + which));
        Refusal.unless(
                kept.within(value) == value,
                "illegal-choice",
                kept.title() + " runs from " + kept.within(Integer.MIN_VALUE) + " to " + kept.within(Integer.MAX_VALUE)
                        + ".");
        String reason = draft.rule().map(book::titleOf).orElse("Amended");
        HeldCounter.of(draft.play(), kept, holder).change(draft, knowers, (seats, was) -> value, reason);
    }
}
