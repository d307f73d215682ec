package muster.game.desk;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import muster.game.Action;
import muster.game.Audience;
import muster.game.DeskCommand;
import muster.game.DeskEvent;
import muster.game.Draft;
import muster.game.Faults;
import muster.game.Game;
import muster.game.Kind;
import muster.game.News;
import muster.game.Refusal;
import muster.game.RerunEdit;
import muster.game.RuleChange;
import muster.game.Seat;
import muster.game.Sight;
import muster.game.UmpireCommand;
import muster.game.When;
import muster.game.form.Default;
import muster.game.form.Doc;
import muster.game.form.Form;
import muster.game.form.Range;
import muster.game.form.Words;

@Doc(
        "Goes back to just before the first edit, and plays everything since again, with the edits and the same dice and results. All of it is stored, or none.")
public record Rerun(
        @Range(min = 1) String reason,
        @Range(min = 1, max = 100) List<RerunEdit> edits,

        @Doc("What becomes of a battle that nobody has fought: the rerun `stop`s there, or the `dice` settle it.")
        @Default("stop")
        NewBattles newBattles)
        implements DeskCommand, UmpireCommand {
    public static final String FAULTY_EDIT = "faulty-edit";

    /** Voided entries count, since they are read too. */
    public static final int MOST_ENTRIES = 20_000;

    public enum NewBattles {
        STOP,
        DICE
    }

    /** This is only its first entry. The server writes the rest in the same transaction. */
    @Override
    public String deed(Function<Seat, String> names) {
        return UmpireCommand.because("play the past again with a fix", reason);
    }

    @Override
    public <P> void decide(Draft<P> draft) {
        Refusal.unless(draft.uses(RuleChange.RERUNS), "older-rules", "These rules have no rerun.");
        draft.kind().requireCorrectable(draft.play());
        int to = start(draft);
        Refusal.unlessWithin(draft.n() - 1 - to <= MOST_ENTRIES, "A rerun can go back 20,000 entries at most.");
        if (draft.rehearsing()) {
            return;
        }
        When reached = draft.kind().when(draft.play()).withoutPhase();
        boolean over = draft.kind().over(draft.play());
        draft.emit(new Rewound(to, reason, reached));
        draft.emit(new RerunPlanned(edits, newBattles), Audience.NOBODY);
        if (!over && reached.year() != null) {
            draft.emit(new Secrets.SecretsHeld(to, reached.year()));
        }
        if (draft.desk().secrets().commitment() == null) {
            draft.replaceSeed();
        }
        draft.requireModestSize();
    }

    /** The entry to go back to. */
    private <P> int start(Draft<P> draft) {
        Timeline timeline = draft.desk().timeline();
        Faults faults = new Faults();
        List<Integer> entries = new ArrayList<>();
        Set<Integer> changed = new HashSet<>();
        for (int i = 0; i < edits.size(); i++) {
            RerunEdit edit = edits.get(i);
            faults.trying("/edits/" + i, () -> {
                int entry = edit.firstEntry(draft.kind(), draft.game(), draft.sight());
                Refusal.unless(
                        entry < draft.n(),
                        FAULTY_EDIT,
                        "There is no entry " + entry + ": the last is " + (draft.n() - 1) + ".");
                Refusal.unless(
                        timeline.before(entry) > 0,
                        FAULTY_EDIT,
                        "Entry " + entry + " set the game up, and can't be played again.");
                timeline.cutBy(entry).ifPresent(by -> {
                    throw Refusal.of(
                            FAULTY_EDIT,
                            "Entry " + entry + " lies in the play that entry " + by + " voided. Name one that stands.");
                });
                Refusal.unless(
                        edit instanceof RerunEdit.Insert || changed.add(entry),
                        FAULTY_EDIT,
                        "An earlier edit changes the same entry.");
                entries.add(entry);
            });
        }
        faults.refuseIfAny(FAULTY_EDIT);
        return timeline.before(Collections.min(entries));
    }

    @Override
    public boolean previewable() {
        return true;
    }

    /** It lists the edits whose forms are small. The others hold any command, as the API's description says. */
    static <P> Optional<Action> offer(Kind<P> kind, Game<P> game, Sight sight) {
        if (!game.desk().uses(RuleChange.RERUNS) || !Refusal.passes(() -> kind.requireCorrectable(game.play()))) {
            return Optional.empty();
        }
        List<Form> forms = new ArrayList<>(kind.rerunEdits(game.play(), sight));
        int lastMove = game.desk().timeline().lastMove();
        if (lastMove > 0) {
            forms.add(Form.of(new RerunEdit.Drop(lastMove))
                    .between("entry", 2, game.head())
                    .titled("Leave an entry out"));
        }
        return forms.stream()
                .findFirst()
                .map(first -> Form.of(
                        new Rerun("It was entered wrongly.", List.of((RerunEdit) first.example()), NewBattles.STOP)))
                .map(form -> Action.of("Play the past again with a fix", form.variants("edits/*", forms)));
    }

    @Doc("A rerun's edits. They may hold orders, so they are secret until their entry opens.")
    @News(0)
    public record RerunPlanned(List<RerunEdit> edits, NewBattles newBattles) implements DeskEvent {
        @Override
        public Desk apply(Desk desk, int entry) {
            return desk;
        }

        @Override
        public String summary(Function<Seat, String> names) {
            return "The rerun has " + Words.count(edits.size(), "edit") + ".";
        }
    }
}
