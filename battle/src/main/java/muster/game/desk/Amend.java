package muster.game.desk;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import muster.game.Action;
import muster.game.Change;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Kind;
import muster.game.News;
import muster.game.Outside;
import muster.game.Refusal;
import muster.game.Repeatable;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.UmpireCommand;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;

@Doc("Sets one fact right. The reason is public, and the change is seen by those who may see that fact.")
public record Amend(Change<?> change, @Range(min = 1) String reason) implements DeskCommand, UmpireCommand, Repeatable {
    /** A kind's vocabulary can read no other kind's changes. */
    @SuppressWarnings("unchecked")
    @Override
    public String deed(Function<Seat, String> names) {
        return UmpireCommand.because("amend the game", reason);
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        draft.kind().requireCorrectable(draft.play());
        draft.kind().requireInUse(draft.play(), change);
        draft.emit(new Amended(reason));
        ((Change<P>) change).make(draft);
        draft.requireModestSize();
    }

    @Override
    public Amend read(Outside outside) {
        return new Amend(change.read(outside), reason);
    }

    @Override
    public boolean previewable() {
        return true;
    }

    static <P> Optional<Action> offer(Kind<P> kind, P play, Sight sight) {
        if (!Refusal.passes(() -> kind.requireCorrectable(play))) {
            return Optional.empty();
        }
        List<Form> changes = kind.amendments(play, sight);
        return changes.stream()
                .findFirst()
                .map(first -> Form.of(new Amend((Change<?>) first.example(), "It was booked wrongly.")))
                .map(form -> Action.of("Set a fact right", form.variants("change", changes)));
    }

    @Doc("The umpire set a fact right. The events after this one say which, to those who may know.")
    @News(2)
    public record Amended(String reason) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk;
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The game was amended: " + reason;
        }
    }
}
