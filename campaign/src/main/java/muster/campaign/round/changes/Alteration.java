package muster.campaign.round.changes;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import muster.campaign.state.Campaign;
import muster.campaign.state.CampaignEvent;
import muster.campaign.state.Edit;
import muster.campaign.state.PendingChange;
import muster.campaign.state.queries.Turns;
import muster.game.Draft;
import muster.game.Outside;
import muster.game.Seat;
import muster.game.form.Id;

/** A change to the map, the countries or the rules. It may have to wait for its time, and is checked again then. */
public interface Alteration extends Edit {
    /** What it does to this campaign, or a refusal. It must depend on nothing that fog hides, and its summary be in the present tense. */
    CampaignEvent event(Campaign campaign);

    /** {@link #event} takes army lists only in the form that this gives them. */
    @Override
    default Alteration read(Outside outside) {
        return this;
    }

    /** What it waits for, if it can't be made now. */
    default Optional<PendingChange.ChangeDue> waits(Campaign campaign) {
        return Turns.ordersOpen(campaign) ? Optional.empty() : Optional.of(PendingChange.ChangeDue.ROUND);
    }

    /** Its parts, where they have different times. */
    default List<Alteration> parts() {
        return List.of(this);
    }

    /** The seat that it needs, which is added at once even if the change waits. */
    default Optional<Seat> newSeat(Campaign campaign) {
        return Optional.empty();
    }

    /** The ids that it gives to new armies and units. */
    default Stream<Id> idsChosen() {
        return Stream.empty();
    }

    /** Emits its event, with whatever goes before or follows. */
    default void carryOut(Draft<Campaign> draft, CampaignEvent event) {
        draft.emit(event);
    }

    @Override
    default void make(Draft<Campaign> draft) {
        Alterations.make(draft, List.of(this));
    }
}
