package muster.campaign.round.changes;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import muster.campaign.setup.ForcesCheck;
import muster.campaign.setup.KnownTraits;
import muster.campaign.setup.Soundness;
import muster.campaign.setup.TypedList;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Charter;
import muster.campaign.state.Edit;
import muster.campaign.state.PendingChange;
import muster.game.Change;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.News;
import muster.game.Outside;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.Topics;
import muster.game.desk.Seating;
import muster.game.form.ByteCount;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import muster.game.form.Range;
import muster.game.form.Words;

/** Makes changes now, or keeps them until they are due. */
public final class Alterations {
    static final int MOST_PENDING = 200;

    /** Every view carries those that wait, and one entry makes them all. */
    private static final int MOST_PENDING_BYTES = 4_000_000;

    private Alterations() {}

    /** They are judged together, by what the campaign will be once all that waits has been made. */
    static void make(Draft<Campaign> draft, List<? extends Edit> edits) {
        KnownTraits traits = knownTo(draft.sight(), draft.play());
        List<Refusal.Fault> known = faultsAhead(traits.in(draft.play()), draft);
        int kept = draft.play().changesKept();
        for (Edit edit : edits) {
            if (edit instanceof Alteration alteration) {
                draft.play().requireRunning();
                alteration.parts().forEach(part -> makeOrKeep(draft, declared(part, traits, draft.play())));
            } else {
                edit.make(draft);
            }
        }
        if (draft.play().changesKept() > kept && draft.uses(RuleChange.WRITING_HAS_LIMITS)) {
            List<CampaignEvent> coming = new ArrayList<>();
            ahead(draft.play(), PendingChange.ChangeDue.YEAR, draft, coming::add);
            Refusal.unless(
                    Math.max(ByteCount.of(coming), ByteCount.of(draft.play().pending())) <= MOST_PENDING_BYTES,
                    "too-many-changes",
                    "The changes that wait may have 4 MB in all, and each 'set-rules' counts as the whole of the rules.");
        }
        Faults faults = new Faults();
        Frozen.without(faultsAhead(traits.in(draft.play()), draft), known::contains)
                .forEach(fault -> faults.add(
                        "/change" + (fault.pointer().startsWith("/systems") ? fault.pointer() : ""), fault.detail()));
        faults.refuseIfAny("faulty-setup");
    }

    public static KnownTraits knownTo(Sight sight, Campaign campaign) {
        return KnownTraits.anyHidden(campaign, sight)
                ? KnownTraits.to(sight, campaign, ahead(campaign, PendingChange.ChangeDue.YEAR))
                : KnownTraits.ALL;
    }

    private static Alteration declared(Alteration change, KnownTraits traits, Campaign campaign) {
        return change instanceof SetRules rules && !traits.equals(KnownTraits.ALL)
                ? rules.declaring(traits.in(ahead(campaign, PendingChange.ChangeDue.ROUND)))
                : change;
    }

    private static void makeOrKeep(Draft<Campaign> draft, Alteration typed) {
        Alteration change = typed.read(draft);
        ForcesCheck.requireNoIdsUnderFog(draft, change.idsChosen());
        Optional<PendingChange.ChangeDue> due = change.waits(draft.play());
        Campaign then = due.isEmpty() ? draft.play() : ahead(draft.play(), due.get());
        CampaignEvent event = change.event(then);
        // A seat that a rerun adds again keeps its player's token.
        change.newSeat(then)
                .filter(seat -> !draft.rerunning() || !draft.desk().seating().isPlayer(seat))
                .ifPresent(seat -> draft.emit(new Seating.SeatAdded(seat)));
        if (due.isEmpty()) {
            change.carryOut(draft, event);
            return;
        }
        List<PendingChange> pending = draft.play().pending();
        Refusal.unless(
                pending.size() < MOST_PENDING,
                "too-many-changes",
                "Only " + MOST_PENDING + " changes may wait at once.");
        // A number that no earlier change has had, so that a late 'cancel-change' can't withdraw another.
        int id = draft.play().changesKept() + 1;
        Alteration kept = draft.uses(RuleChange.OUTSIDE_FACTS_ARE_RECORDED) ? change : typed;
        String what = event instanceof SetRules.RulesSet rules ? rules.recorded() : event.summary(then);
        draft.emit(new ChangeScheduled(new PendingChange(id, kept, due.get(), what)));
    }

    /** The campaign as it will be once all that is due by then has been made, but for new countries' army lists. */
    public static Campaign ahead(Campaign campaign, PendingChange.ChangeDue by) {
        return ahead(campaign, by, TypedList.UNREAD, event -> {});
    }

    private static Campaign ahead(
            Campaign campaign, PendingChange.ChangeDue by, Outside outside, Consumer<CampaignEvent> made) {
        Campaign then = campaign;
        for (PendingChange pending : inOrder(campaign, by == PendingChange.ChangeDue.YEAR)) {
            CampaignEvent event;
            try {
                event = ((Alteration) pending.change()).read(outside).event(then);
            } catch (Refusal willBeDropped) {
                continue;
            }
            made.accept(event);
            then = event.apply(then);
        }
        return then;
    }

    private static List<PendingChange> inOrder(Campaign campaign, boolean newYear) {
        return campaign.pending().stream()
                .filter(pending -> newYear || pending.due() == PendingChange.ChangeDue.ROUND)
                .sorted(Comparator.comparing(PendingChange::due))
                .toList();
    }

    private static List<Refusal.Fault> faultsAhead(Campaign campaign, Outside outside) {
        return Soundness.faultsOf(
                ahead(campaign, PendingChange.ChangeDue.YEAR, outside, event -> {}), List.of(campaign.calendar()));
    }

    /** As a round opens, and before a new year's muster. */
    public static void makeDue(Draft<Campaign> draft, boolean newYear) {
        for (PendingChange pending : inOrder(draft.play(), newYear)) {
            Campaign campaign = draft.play();
            try {
                Alteration change = ((Alteration) pending.change()).read(draft);
                CampaignEvent event = change.event(campaign);
                // Everyone reads why it was dropped.
                requireSound(knownTo(Sight.of(Seat.SPECTATOR), campaign).in(campaign), event, pending, draft);
                draft.emit(new ChangeMade(pending.id()));
                change.carryOut(draft, event);
            } catch (Refusal faulty) {
                draft.emit(new ChangeDropped(pending.id(), faulty.detail()));
            }
        }
    }

    /** A fault that a later change mends is none, as when a place is made a port after its lane is added. */
    private static void requireSound(Campaign campaign, CampaignEvent event, PendingChange pending, Outside outside) {
        Campaign rest = without(campaign, pending.id());
        List<Refusal.Fault> known = Frozen.concat(faultsAhead(rest, outside), Soundness.faultsOf(campaign, List.of()));
        Frozen.without(faultsAhead(event.apply(rest), outside), known::contains).stream()
                .findFirst()
                .ifPresent(fault -> {
                    throw Refusal.of("faulty-setup", fault.detail());
                });
    }

    private static Campaign without(Campaign campaign, int change) {
        return campaign.withPending(Frozen.without(campaign.pending(), pending -> pending.id() == change));
    }

    /** The changes that wait, as people read them. */
    public static List<PendingChange> told(Campaign campaign) {
        return campaign.pending().stream()
                .map(pending ->
                        new PendingChange(pending.id(), pending.change(), pending.due(), what(campaign, pending)))
                .toList();
    }

    /** A change of rules is told against the rules as the changes before it will leave them. */
    private static String what(Campaign campaign, PendingChange change) {
        if (!(change.change() instanceof SetRules rules)) {
            return change.what();
        }
        Charter then = campaign.charter();
        for (PendingChange earlier : inOrder(campaign, change.due() == PendingChange.ChangeDue.YEAR)) {
            if (earlier.id() == change.id()) {
                break;
            }
            then = earlier.change() instanceof SetRules before ? before.applyTo(then) : then;
        }
        return RulesTold.between(then, rules.applyTo(then), campaign);
    }

    private static PendingChange waiting(Campaign campaign, int change) {
        return Frozen.first(campaign.pending(), pending -> pending.id() == change)
                .orElseThrow(() -> Refusal.of("no-such-change", "No change " + change + " is waiting."));
    }

    @Doc("Makes several changes as one, in this order. They are all made or kept for their time, or else none is.")
    public record EditCampaign(
            @Range(min = 1, max = MOST_PENDING) List<Edit> changes) implements Change<Campaign> {
        @Override
        public void make(Draft<Campaign> draft) {
            Alterations.make(draft, changes);
        }

        @Override
        public EditCampaign read(Outside outside) {
            return new EditCampaign(
                    changes.stream().map(change -> change.read(outside)).toList());
        }
    }

    @Doc("Withdraws one of the view's `pendingChanges`.")
    public record CancelChange(
            @Doc("Its `id`.") @Range(min = 1, max = Integer.MAX_VALUE)
            int change) implements Change<Campaign> {
        @Override
        public void make(Draft<Campaign> draft) {
            waiting(draft.play(), change);
            draft.emit(new ChangeCancelled(change));
        }
    }

    @Doc("A change waits for the next round or the next year.")
    @News(2)
    public record ChangeScheduled(PendingChange pending) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return campaign.keeping(pending);
        }

        @Override
        public Topics topics() {
            return Topics.until(Topics.of("change", pending.id()));
        }

        @Override
        public String summary(Campaign campaign) {
            return "From the next " + Words.of(pending.due()) + ": " + what(campaign, pending);
        }
    }

    @Doc("A change that waited is now due. The events after this one make it.")
    @News(0)
    public record ChangeMade(int change) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return without(campaign, change);
        }

        @Override
        public Topics topics() {
            return Topics.closing(Topics.of("change", change));
        }

        @Override
        public String summary(Campaign campaign) {
            return "Change " + change + " came due.";
        }
    }

    @Doc("A change that waited was withdrawn.")
    @News(2)
    public record ChangeCancelled(int change) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return without(campaign, change);
        }

        @Override
        public Topics topics() {
            return Topics.closing(Topics.of("change", change));
        }

        @Override
        public String summary(Campaign campaign) {
            return "This change was withdrawn: " + what(campaign, waiting(campaign, change));
        }
    }

    @Doc("A change that waited had become faulty by the time that it was due.")
    @News(3)
    public record ChangeDropped(int change, String reason) implements CampaignEvent {
        @Override
        public Campaign apply(Campaign campaign) {
            return without(campaign, change);
        }

        @Override
        public Topics topics() {
            return Topics.closing(Topics.of("change", change));
        }

        @Override
        public String summary(Campaign campaign) {
            return "This change was dropped: " + what(campaign, waiting(campaign, change)) + " " + reason;
        }
    }
}
