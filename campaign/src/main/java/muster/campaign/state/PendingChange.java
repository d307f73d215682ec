package muster.campaign.state;

import muster.game.Change;
import muster.game.form.Doc;

@Doc("A change that waits for its time.")
public record PendingChange(
        @Doc("For `cancel-change`.") int id,
        Change<?> change,
        ChangeDue due,
        @Doc("What it will do.") String what) {
    @Doc("A change is made as the next `round` opens, or the next `year`.")
    public enum ChangeDue {
        ROUND,
        YEAR
    }
}
