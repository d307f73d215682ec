package muster.game.desk;

import java.util.ArrayList;
import java.util.List;
import muster.game.Action;
import muster.game.Game;
import muster.game.Kind;
import muster.game.Refusal;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.UmpireCommand;
import muster.game.form.Choice;
import muster.game.form.Form;
import muster.game.form.Frozen;

/** What a seat may do at the desk. */
public final class DeskActions {
    private DeskActions() {}

    public static <P> List<Action> of(Kind<P> kind, Game<P> game, Sight sight) {
        Desk desk = game.desk();
        Seat seat = sight.seat();
        List<Action> actions = new ArrayList<>();
        actions.add(Action.of("Write a note", new Note("A fine day for it.", false)));
        if (Refusal.passes(() -> RaiseDispute.check(kind, game.play(), desk, seat))) {
            Form form = Form.of(new RaiseDispute(game.head(), "Please look at this entry.", null));
            actions.add(Action.of("Dispute an entry", form.between("entry", 1, game.head())));
        }
        Rolling.offer(kind, game, seat).ifPresent(actions::add);
        if (Refusal.passes(() -> TakeBack.check(desk, seat))) {
            actions.add(Action.of("Take back your last entry", new TakeBack()));
        }
        if (seat.equals(Seat.UMPIRE)) {
            actions.addAll(umpires(kind, game, sight));
        }
        if (Refusal.passes(() -> Propose.check(kind, game.play(), desk, seat))) {
            List<Form> forms = Frozen.concat(umpires(kind, game, sight), kind.proposable(game.play(), seat)).stream()
                    .map(action -> action.form().titled(action.label()))
                    .toList();
            Form form = Form.of(new Propose((UmpireCommand) forms.get(0).example()));
            actions.add(Action.of("Propose an umpire's command", form.variants("command", forms)));
        }
        if (kind.voters(game.play()).contains(seat)) {
            for (Docket.Proposal open : desk.docket().proposals()) {
                String title = open.command().type();
                if (!open.agreed().contains(seat)) {
                    Form form = Form.of(new Agree(open.id())).only("proposal", open.id(), title);
                    actions.add(Action.of("Agree to proposal " + open.id() + ": " + title, form));
                }
                if (desk.uses(RuleChange.PROPOSALS_ARE_REVIEWED)) {
                    Form form = Form.of(new ObjectTo(open.id())).only("proposal", open.id(), title);
                    String deed = open.seat().equals(seat) ? "Withdraw" : "Object to";
                    actions.add(Action.of(deed + " proposal " + open.id() + ": " + title, form));
                }
            }
        }
        return actions.stream().map(action -> action.in(Action.Group.DESK)).toList();
    }

    private static <P> List<Action> umpires(Kind<P> kind, Game<P> game, Sight sight) {
        Desk desk = game.desk();
        List<Action> actions = new ArrayList<>();
        actions.add(
                desk.halt().byUmpire() ? Action.of("Resume", new Halt.Resume()) : Action.of("Pause", new Halt.Pause()));
        List<Docket.Dispute> open = desk.docket().open();
        if (!open.isEmpty()) {
            Form form = Form.of(new RuleOnDispute(open.get(0).id(), false, "The log shows nothing amiss.", null));
            actions.add(Action.of(
                    "Rule on a dispute",
                    form.oneOf("dispute", Choice.of(open, Docket.Dispute::id, Docket.Dispute::text))));
        }
        Rewind.offer(kind, game).ifPresent(actions::add);
        Rerun.offer(kind, game, sight).ifPresent(actions::add);
        Amend.offer(kind, game.play(), sight).ifPresent(actions::add);
        actions.addAll(kind.umpireActions(game, sight));
        if (!kind.over(game.play())) {
            actions.add(Action.of("End the game", new EndGame("The players can't go on.")));
        }
        return actions;
    }
}
