package muster.game.desk;

import java.util.ArrayList;
import java.util.List;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.form.Doc;
import muster.game.form.Frozen;
import org.jspecify.annotations.Nullable;

@Doc("The last 50 rulings before some entry.")
public record RulingsPage(
        @Doc("In the order in which their disputes were raised.")
        List<DeskView.RulingView> rulings,

        @Doc("If there are older rulings, pass this as `before` to read them.") @Nullable
        Integer rulingsBefore) {
    private static final int SIZE = 50;

    public static RulingsPage of(Desk desk, Sight sight, int before) {
        List<DeskView.RulingView> rulings = new ArrayList<>();
        for (Docket.Dispute dispute : desk.docket().disputes()) {
            Docket.Ruling ruling = dispute.ruling();
            if (ruling != null && ruling.entry() < before) {
                // Borrowed eyes may be used on an entry that has opened while an earlier one is held shut.
                boolean held = sight.borrower() != null && desk.secrets().hold() != null;
                boolean readable =
                        (sight.knows(Seat.UMPIRE) && !held) || desk.secrets().opened(ruling.entry());
                rulings.add(new DeskView.RulingView(
                        DeskView.view(dispute, sight),
                        ruling.entry(),
                        ruling.upheld(),
                        ruling.text(),
                        readable ? ruling.secretText() : null));
            }
        }
        if (rulings.size() <= SIZE) {
            return new RulingsPage(rulings, null);
        }
        int first =
                rulings.stream().mapToInt(DeskView.RulingView::entry).sorted().toArray()[rulings.size() - SIZE];
        return new RulingsPage(Frozen.without(rulings, ruling -> ruling.entry() < first), first);
    }
}
